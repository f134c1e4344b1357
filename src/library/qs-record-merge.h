/* Makes one record of two copies of a game. */
#pragma once

#include "qs-go-node.h"

/* Gives @root the comments, marks, information and variations that only @other has. Where their
 * information differs, that of @root stays. Both must show the board the same way round. */
void qs_record_merge (QsGoNode *root, const QsGoNode *other);

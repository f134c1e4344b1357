/* Finds the stones of a handicap that a record names but does not place. */
#pragma once

#include "qs-record.h"

/* Puts them in the root, unless the moves rule out every customary arrangement. */
void qs_sgf_repair_handicap (QsRecord *record, const QsGoSetup *setup);

/* How many solutions others have counted, from the On-Line Encyclopedia of Integer Sequences.
 * Whatever shows such a figure must say that it is published: it is no result of our counter. */
#pragma once

#include "qs-queens-subtree-counts.h"

/* @size is from 1 to QS_QUEENS_MAX_SIZE. */
guint64 qs_queens_get_published_count (int size, QsQueensList list);

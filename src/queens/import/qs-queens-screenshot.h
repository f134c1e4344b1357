/* Reads a board's regions from the colours in a picture of it. */
#pragma once

#include "qs-queens-lattice.h"
#include "qs-queens-puzzle.h"

/* The board must be upright and seen from the front. Someone should check the result, which has
 * fewer regions than rows if colours could not be told apart. It takes up to a second. */
gboolean qs_queens_read_screenshot (QsQueensPuzzle *puzzle, const QsImage *image,
                                    GCancellable *cancellable, GError **error);

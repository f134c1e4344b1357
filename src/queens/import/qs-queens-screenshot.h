/* Reads a board's regions from the colours in a picture of it. */
#pragma once

#include "qs-queens-lattice.h"
#include "qs-queens-puzzle.h"

/* The board must be upright and seen from the front. Someone should check the result, which has
 * fewer regions than rows if colours could not be told apart. Each region gets the number of
 * the nearest colour in @palette, which has a 0xRRGGBB for each that there can be. */
gboolean qs_queens_read_screenshot (QsQueensPuzzle *puzzle, const QsImage *image,
                                    const guint32 *palette, GCancellable *cancellable,
                                    GError **error);

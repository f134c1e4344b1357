/* Stands in for the board where there are too many solutions to list: it offers to find one, and
 * shows that with the controls to explore it. It owns its QsQueensFinder.
 *
 * Properties:
 *
 *   report    how the solution was found, how long that took and what its check said; or the empty
 *             text (read-only)
 */
#pragma once

#include "qs-queens-picture.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_LARGE_BOARD (qs_queens_large_board_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensLargeBoard, qs_queens_large_board, QS, QUEENS_LARGE_BOARD, AdwBin)

/* Forgets the solution. */
void qs_queens_large_board_set_size (QsQueensLargeBoard *self, int size);

/* Starts the search for a random solution. */
void qs_queens_large_board_find (QsQueensLargeBoard *self);

/* Gives @picture the part that is shown, and a reference to the columns. Fails if there is no
 * solution yet. */
gboolean qs_queens_large_board_take_picture (QsQueensLargeBoard *self, QsQueensPicture *picture);

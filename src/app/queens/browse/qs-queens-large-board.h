/* Stands in for the board where there are too many solutions to list: it offers to find one, and
 * shows that with the controls to explore it. */
#pragma once

#include "qs-queens-picture.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_LARGE_BOARD (qs_queens_large_board_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensLargeBoard, qs_queens_large_board, QS, QUEENS_LARGE_BOARD, AdwBin)

/* Forgets the solution. */
void qs_queens_large_board_set_size (QsQueensLargeBoard *self, int size);

void qs_queens_large_board_find (QsQueensLargeBoard *self);
gboolean qs_queens_large_board_take_picture (QsQueensLargeBoard *self, QsQueensPicture *picture);

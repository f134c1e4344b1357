/* Only for tests/app/monkey-moves.c, until that calls qs_board_view_get_shape(). */
#pragma once

#include "qs-board-view.h"

typedef struct {
  QsBoardShape shape;
} QsBoardViewShape;

#define qs_board_view_get_private(board) (&(QsBoardViewShape){ qs_board_view_get_shape (board) })

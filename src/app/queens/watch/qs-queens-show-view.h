/* Shows the board of a QsQueensShow, and acts out its last step. */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-show.h"

#define QS_TYPE_QUEENS_SHOW_VIEW (qs_queens_show_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensShowView, qs_queens_show_view, QS, QUEENS_SHOW_VIEW, QsChessView)

/* Call it once. */
void qs_queens_show_view_set_show (QsQueensShowView *self, QsQueensShow *show);

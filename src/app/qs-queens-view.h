/* Shows the current solution of a QsQueensModel, and the lines of the queen that is pointed at.
 * Activating a queen keeps her lines on. */
#pragma once

#include "qs-board-view.h"
#include "qs-queens-model.h"

#define QS_TYPE_QUEENS_VIEW (qs_queens_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensView, qs_queens_view, QS, QUEENS_VIEW, QsBoardView)

/* Call it once. */
void qs_queens_view_set_model (QsQueensView *self, QsQueensModel *model);

/* Shows the current solution of a QsQueensModel with its pins, and the lines of the queen that is
 * pointed at. Activating a square pins it.
 *
 * Properties:
 *
 *   shows-heat-map    whether each square shows how many solutions have a queen on it
 */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-model.h"

#define QS_TYPE_QUEENS_VIEW (qs_queens_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensView, qs_queens_view, QS, QUEENS_VIEW, QsChessView)

/* Call it once. It holds a reference to @model. */
void qs_queens_view_set_model (QsQueensView *self, QsQueensModel *model);

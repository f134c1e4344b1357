/* The board of a QsQueensDesign. A click, a drag or Enter paints. If there are several solutions,
 * it frames the squares on which two of them differ. */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-design.h"

#define QS_TYPE_QUEENS_DESIGN_VIEW (qs_queens_design_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensDesignView, qs_queens_design_view, QS, QUEENS_DESIGN_VIEW,
                      QsChessView)

/* Call it once. It holds a reference to @design. */
void qs_queens_design_view_set_design (QsQueensDesignView *self, QsQueensDesign *design);

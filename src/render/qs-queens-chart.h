/* Draws a part of a large board: as queens on squares from close by, as dots from further off, and
 * as a haze where there are more queens than pixels. */
#pragma once

#include "qs-paint.h"
#include "qs-queens-viewport.h"

/* Fills the board of @layout. */
void qs_queens_chart_draw (cairo_t *cr, const QsQueensViewport *viewport,
                           const QsBoardLayout *layout, const QsBoardStyle *style);

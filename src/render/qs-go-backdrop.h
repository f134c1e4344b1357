/* The empty Go board: wood, lines, star points and coordinates. */
#pragma once

#include "qs-go-point.h"
#include "qs-paint.h"

/* The shape of a board of @width × @height lines, with a rim that has room for any @coordinates. */
QsBoardShape qs_go_backdrop_get_shape (int width, int height, gboolean coordinates);

/* Like qs_board_layout_get_cell(), but for a point of the whole board, of which the layout may
 * show a crop. */
cairo_rectangle_int_t qs_go_backdrop_get_cell (const QsBoardLayout *layout, QsGoPoint point);

/* Where the lines cross. That is half a pixel off the cell's middle if a crisp line demands it. */
QsSpot qs_go_backdrop_locate (const QsBoardLayout *layout, QsGoPoint point);

void qs_go_backdrop_draw (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style);

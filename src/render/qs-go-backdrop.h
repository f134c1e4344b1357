/* The empty Go board: wood, lines, star points and coordinates. */
#pragma once

#include "qs-go-board.h"
#include "qs-paint.h"

/* The shape of the @view of @board, with a rim that has room for any @coordinates. */
QsBoardShape qs_go_backdrop_get_shape (const QsGoBoard *board, QsGoRectangle view,
                                       gboolean coordinates);

/* For a layout that shows a part of the board. The second keeps later drawing within that part. */
gboolean qs_go_backdrop_shows (const QsBoardLayout *layout, QsGoPoint point);
void qs_go_backdrop_clip (cairo_t *cr, const QsBoardLayout *layout);

/* Like qs_board_layout_get_cell(), but for a point of the whole board, of which the layout may
 * show a crop. */
cairo_rectangle_int_t qs_go_backdrop_get_cell (const QsBoardLayout *layout, QsGoPoint point);

/* Where the lines cross. That is half a pixel off the cell's middle if a crisp line demands it. */
QsSpot qs_go_backdrop_locate (const QsBoardLayout *layout, QsGoPoint point);

void qs_go_backdrop_draw (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style);

/* What lies on top of the stones: markup, move numbers and the ring on the last move. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

/* Draws nothing on @bare_point, for a caller that has something of its own to show there. It may
 * be QS_GO_NO_POINT. */
void qs_go_marks_draw (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                       const QsBoardStyle *style, QsGoPoint bare_point);

/* Strokes one mark with the current colour and line width. @size is that of a cell. */
void qs_go_marks_draw_shape (cairo_t *cr, QsGoMark mark, QsSpot centre, double size);

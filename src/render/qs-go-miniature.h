/* A Go position in a few dozen pixels, where lines, grain and shadows would hide the stones. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

/* Of @scene it takes the board and the last move. A unit of @cr is a device pixel. */
void qs_go_miniature_draw (cairo_t *cr, const QsGoScene *scene, double width, double height,
                           const QsBoardStyle *style);

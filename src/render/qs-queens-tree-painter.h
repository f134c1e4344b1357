/* Draws the search tree as far as it has grown, squeezed to fit, with the path to the current node
 * and a dot for each solution. */
#pragma once

#include "qs-paint.h"
#include "qs-queens-trace.h"

/* @width and @height are device pixels, and @scale of them make a logical one. */
void qs_queens_tree_draw (cairo_t *cr, const QsQueensTrace *trace, const QsQueensReplay *replay,
                          int width, int height, double scale, gboolean dark);

/* Draws the part of a variation tree that is in view. */
#pragma once

#include "qs-go-cursor.h"
#include "qs-go-tree-map.h"
#include "qs-paint.h"

#define QS_GO_TREE_PITCH 30 /* From one node to the next, in logical pixels. */

/* A unit of @cr is a logical pixel, and its origin is the corner of @view. */
void qs_go_tree_draw (cairo_t *cr, const QsGoTreeMap *map, const QsGoCursor *cursor,
                      cairo_rectangle_t view, const QsBoardStyle *style);

/* A square part of a large solved board, measured in squares from its bottom left corner. */
#pragma once

#include "qs-queens-solution.h"

typedef struct {
  int size;
  const guint32 *columns; /* Of each row's queen. Borrowed. */
  double left;
  double bottom;
  double span; /* Its width and height. */
} QsQueensViewport;

/* All of these keep it on the board. Distances and places are shares of the span. */
void qs_queens_viewport_pan (QsQueensViewport *self, double right, double up);

/* What is at (@x, @y) stays there, unless that would leave no queen in sight. */
void qs_queens_viewport_zoom (QsQueensViewport *self, double factor, double x, double y);

/* Closes in on the queen of @row. */
void qs_queens_viewport_zoom_to_row (QsQueensViewport *self, int row);

/* The row of the queen that is nearest to a place. */
int qs_queens_viewport_find_nearest (const QsQueensViewport *self, double x, double y);

/* The squares at the bottom left and the top right that can be seen, at least in part. */
void qs_queens_viewport_get_corners (const QsQueensViewport *self, QsQueensSquare *first,
                                     QsQueensSquare *last);

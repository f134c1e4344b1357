/* Our chess queen: a coronet of five pearls over a gold band. */
#pragma once

#include "qs-paint.h"

/* Fills the square from (0, 0) to (@size, @size). */
void qs_queen_shape_draw (cairo_t *cr, double size);

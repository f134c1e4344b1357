/* The confetti for a solved puzzle. Each frame is computed from the time alone. */
#pragma once

#include "qs-paint.h"

/* A burst from the lower corners of @box. @time runs from 0 to 1. */
void qs_confetti_draw (cairo_t *cr, cairo_rectangle_int_t box, double time);

/* Go stones, lit from the top left. */
#pragma once

#include "qs-go-point.h"
#include "qs-paint.h"

/* How far from its centre a stone's shadow reaches, in radii. */
#define QS_STONE_REACH 1.32

void qs_stone_draw_shadow (cairo_t *cr, QsSpot centre, double radius);

/* Each @variant of a clamshell has its own grain. */
void qs_stone_draw (cairo_t *cr, QsStones stones, QsGoColor color, int variant, QsSpot centre,
                    double radius);

/* For an unknown background: a hairline sets a black stone off from a dark one, and a white
 * stone from a light one. */
void qs_stone_draw_outlined (cairo_t *cr, QsGoColor color, QsSpot centre, double radius);

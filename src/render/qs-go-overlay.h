/* An engine's analysis, over a Go board. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

/* Draws a square on each point, sized by how surely it is owned. @scene must have an ownership. */
void qs_go_overlay_draw_ownership (cairo_t *cr, const QsGoScene *scene,
                                   const QsBoardLayout *layout);

/* Draws a disc on each candidate, with the points that it loses. @scene must have candidates. */
void qs_go_overlay_draw_candidates (cairo_t *cr, const QsGoScene *scene,
                                    const QsBoardLayout *layout, const QsBoardStyle *style);

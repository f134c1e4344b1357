/* An engine's analysis, over a Go board. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

void qs_go_overlay_draw_ownership (cairo_t *cr, const QsGoScene *scene,
                                   const QsBoardLayout *layout);
void qs_go_overlay_draw_candidates (cairo_t *cr, const QsGoScene *scene,
                                    const QsBoardLayout *layout, const QsBoardStyle *style);

/* An engine's analysis, over a Go board. */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

/* From green to red, wherever a move is shown with what it lost. Dark text can be read on each. */
guint32 qs_go_overlay_get_loss_color (float loss);

/* These two need an ownership in @scene. The first shades each point by how surely it is owned, and
 * belongs under the stones; the second marks the stones that are likelier to die than to live. */
void qs_go_overlay_draw_ownership (cairo_t *cr, const QsGoScene *scene,
                                   const QsBoardLayout *layout);
void qs_go_overlay_draw_dying_stones (cairo_t *cr, const QsGoScene *scene,
                                      const QsBoardLayout *layout);

/* Draws whichever @scene has of the candidates, the losses of played moves and the region. */
void qs_go_overlay_draw_moves (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                               const QsBoardStyle *style);

/* A cached image of the empty board, kept for as long as the layout and the style stay the same.
 * A QsBackdrop starts as all zero, and owns its image until it is cleared. */
#pragma once

#include "qs-paint.h"

typedef struct {
  QsBoardLayout layout;
  QsBoardStyle style;
  cairo_surface_t *image;
} QsBackdrop;

typedef void (*QsBackdropFunc) (cairo_t *cr, const QsBoardLayout *layout,
                                const QsBoardStyle *style);

/* Paints the board's shadow, and what @draw puts on top of it. Returns TRUE if that had to be
 * drawn anew, in which case the caller's other cached images are stale too. */
gboolean qs_backdrop_paint (QsBackdrop *self, cairo_t *cr, const QsBoardLayout *layout,
                            const QsBoardStyle *style, QsBackdropFunc draw);

void qs_backdrop_clear (QsBackdrop *self);

/* An image of what lies under the pieces, kept for as long as the layout and the style stay. */
#pragma once

#include "qs-paint.h"

typedef struct {
  QsBoardLayout layout;
  QsBoardStyle style;
  cairo_surface_t *image;
} QsBackdrop;

typedef void (*QsBackdropFunc) (cairo_t *cr, const QsBoardLayout *layout,
                                const QsBoardStyle *style);

/* Paints the board's shadow, and what @draw puts on top of it. Returns TRUE if that
 * had to be drawn anew, which is when other images of the old size are due as well. */
gboolean qs_backdrop_paint (QsBackdrop *self, cairo_t *cr, const QsBoardLayout *layout,
                            const QsBoardStyle *style, QsBackdropFunc draw);
void qs_backdrop_clear (QsBackdrop *self);

/* Straight-grained wood, computed rather than photographed. */
#pragma once

#include "qs-paint.h"

/* The same plank at every size, with finer detail on a larger one.
 * Returns: (transfer full) */
cairo_surface_t *qs_wood_new (int width, int height, const QsBoardStyle *style);

/* The wood's average colour, as 0xRRGGBB. */
guint32 qs_wood_get_color (const QsBoardStyle *style);

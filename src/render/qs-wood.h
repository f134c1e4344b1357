/* Straight-grained kaya, computed rather than photographed. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The same plank at every size, with finer detail on a larger one. */
cairo_surface_t *qs_wood_new (int width, int height, gboolean dark);

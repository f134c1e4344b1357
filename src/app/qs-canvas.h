/* Lets a widget draw with cairo in device pixels. The picture reaches GTK as a texture, which is
 * cheaper than a cairo node: those are recorded, played back and copied. */
#pragma once

#include <gtk/gtk.h>

cairo_t *qs_canvas_begin (GtkWidget *widget);

/* Releases @cr. */
void qs_canvas_end (cairo_t *cr, GtkWidget *widget, GtkSnapshot *snapshot);

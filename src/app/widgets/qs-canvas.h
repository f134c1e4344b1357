/* Lets a widget draw with cairo in device pixels. The picture reaches GTK as a texture, which is
 * cheaper than a cairo node: those are recorded, played back and copied. */
#pragma once

#include "qs-paint.h"

#include <gtk/gtk.h>

/* The system's style, and the widget's font. */
QsBoardStyle qs_canvas_get_style (GtkWidget *widget);

/* Redraws @widget whenever that style changes. */
void qs_canvas_follow_style (GtkWidget *widget);

/* The largest board of @shape that fits in @widget. */
QsBoardLayout qs_canvas_fit_board (GtkWidget *widget, QsBoardShape shape);

/* Returns: (transfer full): a context on a clear image of the widget's size, for qs_canvas_end() */
cairo_t *qs_canvas_begin (GtkWidget *widget);

/* Appends the image to @snapshot.
 * @cr: (transfer full) */
void qs_canvas_end (cairo_t *cr, GtkWidget *widget, GtkSnapshot *snapshot);

/* Short forms of calls that many widgets make. */
#pragma once

#include <gtk/gtk.h>

/* What a screen reader calls it, and what it adds. */
void qs_widget_set_accessible_name (gpointer widget, const char *name);
void qs_widget_set_accessible_description (gpointer widget, const char *description);

void qs_widget_toggle_css_class (gpointer widget, const char *css_class, gboolean present);

/* Helpers for GtkButton. */
#pragma once

#include <gtk/gtk.h>

/* Gives a button that starts and pauses something the icon for @playing, and @name as its
 * tooltip and its accessible name. */
void qs_button_show_playing (GtkButton *button, gboolean playing, const char *name);

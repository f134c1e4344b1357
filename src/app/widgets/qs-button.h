#pragma once

#include <gtk/gtk.h>

/* Gives a button that starts and pauses something its icon and its name. */
void qs_button_show_playing (GtkButton *button, gboolean playing, const char *name);

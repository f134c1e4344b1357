/* Numbers as people type them, for spin buttons and entries. */
#pragma once

#include <gtk/gtk.h>

/* Makes a spin button forgiving: it takes a decimal comma or point, or grouped digits, keeps its
 * value when what was typed is no number, and passes Enter on to the window's default button. */
void qs_spin_make_lenient (GtkSpinButton *button);

/* Reads a whole number, whose digits may be grouped in threes in any country's way. Anything
 * else gives 0, and the result is at most G_MAXINT. */
guint qs_spin_parse_whole (const char *text);

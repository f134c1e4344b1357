/* Numbers as people type them, for spin buttons and entries; and a guard against the wheel. */
#pragma once

#include <gtk/gtk.h>

/* Makes a spin button forgiving: it takes a decimal comma or point, or grouped digits, keeps its
 * value when what was typed is no number, and passes Enter on to the window's default button.
 * It also ignores the wheel. */
void qs_spin_make_lenient (GtkSpinButton *button);

/* Makes a spin button or a slider leave the wheel to the panel around it, which then scrolls. */
void qs_spin_ignore_wheel (GtkWidget *control);

/* Reads a whole number, whose digits may be grouped in threes in any country's way. Anything
 * else gives 0, and the result is at most G_MAXINT. */
guint qs_spin_parse_whole (const char *text);

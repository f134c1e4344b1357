/* Helpers for GtkLabel. */
#pragma once

#include <gtk/gtk.h>

/* Sets the text, without a new layout if it is unchanged.
 * @text: (transfer full) */
void qs_label_take_text (GtkLabel *label, char *text);

/* Sets the text, and has a screen reader speak it if it is new. */
void qs_label_set_and_announce (GtkLabel *label, const char *text);

/* Adds three labels to @table: @title, and one for a figure in the column of each player's
 * QsGoColor. In row 0 those two name the colours.
 * @style: (nullable): a CSS class for all three */
void qs_label_add_color_row (GtkGrid *table, int row, const char *title, const char *style);

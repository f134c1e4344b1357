#pragma once

#include <gtk/gtk.h>

/* Frees @text. An unchanged text costs no new layout. */
void qs_label_take_text (GtkLabel *label, char *text);

/* A screen reader speaks @text if it is new. */
void qs_label_set_and_announce (GtkLabel *label, const char *text);

/* A row of a table that has a title, and then a figure in the column of each QsGoColor. Row 0 names
 * the colours. @style may be NULL. */
void qs_label_add_color_row (GtkGrid *table, int row, const char *title, const char *style);

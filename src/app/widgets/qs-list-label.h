/* A line of text in an item of a GtkListView or a GtkGridView.
 *
 * Those make and measure hundreds of items, of which few are in sight. Unlike a GtkLabel or a
 * GtkInscription, this lays its text out only to draw it. So it asks for no room but what the style
 * sheet gives to "listlabel", and ends in an ellipsis if that is too little. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_LIST_LABEL (qs_list_label_get_type ())
G_DECLARE_FINAL_TYPE (QsListLabel, qs_list_label, QS, LIST_LABEL, GtkWidget)

/* @xalign: as a GtkLabel's
 * @style: (nullable): a CSS class */
GtkWidget *qs_list_label_new (double xalign, const char *style);

void qs_list_label_set_text (QsListLabel *self, const char *text);

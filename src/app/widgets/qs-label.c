#include "qs-label.h"

#include "qs-announcer.h"
#include "qs-go-point.h"

#include <glib/gi18n.h>

void
qs_label_take_text (GtkLabel *label, char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));
  g_return_if_fail (text != NULL);

  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

void
qs_label_set_and_announce (GtkLabel *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));
  g_return_if_fail (text != NULL);

  if (g_str_equal (text, gtk_label_get_text (label)))
    return;
  qs_announce_retract (GTK_WIDGET (label), gtk_label_get_text (label));
  gtk_label_set_text (label, text);
  qs_announce (GTK_WIDGET (label), text);
}

static GtkWidget *
attach_label (GtkGrid *table, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_widget_set_hexpand (label, FALSE);
  gtk_widget_add_css_class (label, row == 0 ? "dim-label" : "numeric");
  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_grid_attach (table, label, column, row, 1, 1);
  return label;
}

void
qs_label_add_color_row (GtkGrid *table, int row, const char *title, const char *style)
{
  g_return_if_fail (GTK_IS_GRID (table));

  GtkWidget *title_label = attach_label (table, 0, row, title, style);

  gtk_label_set_xalign (GTK_LABEL (title_label), 0);
  gtk_widget_set_hexpand (title_label, TRUE);
  attach_label (table, QS_GO_BLACK, row, row == 0 ? _ ("Black") : "", style);
  attach_label (table, QS_GO_WHITE, row, row == 0 ? _ ("White") : "", style);
}

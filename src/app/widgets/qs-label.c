#include "qs-label.h"

#include "qs-announcer.h"

#include <glib/gi18n.h>

void
qs_label_take_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

void
qs_label_set_and_announce (GtkLabel *label, const char *text)
{
  if (g_str_equal (text, gtk_label_get_text (label)))
    return;
  qs_announce_retract (label, gtk_label_get_text (label));
  gtk_label_set_text (label, text);
  qs_announce (label, text);
}

void
qs_label_add_color_row (GtkGrid *table, int row, const char *title, const char *style)
{
  const char *texts[] = { title, row == 0 ? _ ("Black") : "", row == 0 ? _ ("White") : "" };

  for (int column = 0; column < (int) G_N_ELEMENTS (texts); column++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", texts[column], "xalign",
                                     column == 0 ? 0.0 : 1.0, "hexpand", column == 0, NULL);

    gtk_widget_set_css_classes (
        label, (const char *[]){ row == 0 ? "dim-label" : "numeric", style, NULL });
    gtk_grid_attach (table, label, column, row, 1, 1);
  }
}

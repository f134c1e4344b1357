#pragma once

#include <gtk/gtk.h>

/* Frees @text. An unchanged text costs no new layout. */
static inline void
qs_label_take_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

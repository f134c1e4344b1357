#include "qs-dialog.h"

#include <adwaita.h>

#define HEADER_HEIGHT 48

/* A dialog that cannot be resized is as high as its form, which scrolls beyond a limit. */
static void
limit_form (GtkWindow *dialog, int height)
{
  GtkWidget *form = gtk_widget_get_last_child (adw_window_get_content (ADW_WINDOW (dialog)));

  if (GTK_IS_SCROLLED_WINDOW (form))
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (form),
                                                MAX (height - HEADER_HEIGHT, 1));
}

void
qs_dialog_present (gpointer dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int parent_width = gtk_widget_get_width (parent);
  int parent_height = gtk_widget_get_height (parent);
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (dialog, &width, &height);
  if (parent_width > 0)
    gtk_window_set_default_size (dialog, MIN (width, parent_width), MIN (height, parent_height));
  if (parent_width > 0 && !gtk_window_get_resizable (dialog))
    limit_form (dialog, parent_height);
  gtk_window_present (dialog);
}

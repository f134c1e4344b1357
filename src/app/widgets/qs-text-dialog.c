#include "qs-text-dialog.h"

#include "qs-prose-buffer.h"
#include "qs-widget.h"

#include <adwaita.h>

#define MARGIN 14

GtkWidget *
qs_text_dialog_new (const char *title, const char *text)
{
  g_return_val_if_fail (title != NULL && text != NULL, NULL);

  g_autoptr (GtkTextBuffer) buffer = g_object_new (QS_TYPE_PROSE_BUFFER, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "buffer", buffer, "editable", FALSE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", MARGIN,
                                  "right-margin", MARGIN, "top-margin", MARGIN, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "destroy-with-parent", TRUE,
                    "default-width", 560, "default-height", 420, "content", box, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_text_buffer_set_text (buffer, valid, -1);
  qs_prose_keep_breaks_off_clipboard (GTK_TEXT_VIEW (view));
  qs_widget_set_accessible_name (view, title);
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  return dialog;
}

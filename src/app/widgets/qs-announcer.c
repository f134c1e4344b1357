#include "qs-announcer.h"

#include "qs-compat.h"

#define WAITING_KEY "waiting-announcements"

static gboolean
speak_cb (gpointer user_data)
{
  GtkWindow *window = user_data;
  g_autoptr (GPtrArray) waiting = g_object_steal_data (G_OBJECT (window), WAITING_KEY);

  g_ptr_array_add (waiting, NULL);
  g_autofree char *text = g_strjoinv ("\n", (GStrv) waiting->pdata);
  if (text[0] != '\0' && gtk_widget_get_mapped (GTK_WIDGET (window)))
    qs_compat_announce (window, text);
  return G_SOURCE_REMOVE;
}

void
qs_announce (GtkWidget *widget, const char *message)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (message != NULL);

  GObject *window = G_OBJECT (gtk_widget_get_root (widget));

  if (window == NULL || message[0] == '\0')
    return;

  GPtrArray *waiting = g_object_get_data (window, WAITING_KEY);
  if (waiting == NULL) {
    waiting = g_ptr_array_new_with_free_func (g_free);
    g_object_set_data (window, WAITING_KEY, waiting);
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, speak_cb, g_object_ref (window), g_object_unref);
  }
  if (!g_ptr_array_find_with_equal_func (waiting, message, g_str_equal, NULL))
    g_ptr_array_add (waiting, g_strdup (message));
}

void
qs_announce_retract (GtkWidget *widget, const char *message)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (message != NULL);

  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  GPtrArray *waiting = window != NULL ? g_object_get_data (window, WAITING_KEY) : NULL;
  guint index = 0;

  if (waiting != NULL && g_ptr_array_find_with_equal_func (waiting, message, g_str_equal, &index))
    g_ptr_array_remove_index (waiting, index);
}

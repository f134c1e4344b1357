#include "qs-button.h"

#include "qs-widget.h"

void
qs_button_show_playing (GtkButton *button, gboolean playing, const char *name)
{
  g_return_if_fail (GTK_IS_BUTTON (button));

  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (button), icon) == 0)
    return;
  gtk_button_set_icon_name (button, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  qs_widget_set_accessible_name (GTK_WIDGET (button), name);
}

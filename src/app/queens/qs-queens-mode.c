#include "qs-queens-mode.h"

#include "qs-board-pane.h"
#include "qs-board-view.h"
#include "qs-queens-mode-bar.h"
#include "qs-stepper.h"

G_DEFINE_ABSTRACT_TYPE (QsQueensMode, qs_queens_mode, ADW_TYPE_BIN)

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *rightward, gpointer user_data)
{
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  return gtk_widget_activate_action (widget, "queens.step", "i",
                                     g_variant_get_boolean (rightward) != rtl ? 1 : -1);
}

static void
qs_queens_mode_class_init (QsQueensModeClass *klass)
{
  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_QUEENS_MODE_BAR);
  g_type_ensure (QS_TYPE_STEPPER);
}

static void
qs_queens_mode_init (QsQueensMode *self)
{
}

void
qs_queens_mode_follow_settings (GSettings *settings, gpointer board, gpointer sidebar)
{
  qs_board_view_set_settings (board, settings);
  g_settings_bind (settings, "show-coordinates", board, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", sidebar, "visible", G_SETTINGS_BIND_GET);
}

void
qs_queens_mode_class_bind_arrows (gpointer klass)
{
  gtk_widget_class_add_binding (klass, GDK_KEY_Left, 0, arrow_key_cb, "b", FALSE);
  gtk_widget_class_add_binding (klass, GDK_KEY_Right, 0, arrow_key_cb, "b", TRUE);
}

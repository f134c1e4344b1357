#include "qs-queens-mode.h"

#include "qs-board-pane.h"
#include "qs-stepper.h"
#include "qs-widget.h"

G_DEFINE_ABSTRACT_TYPE (QsQueensMode, qs_queens_mode, ADW_TYPE_BIN)

static void
qs_queens_mode_class_init (QsQueensModeClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = qs_widget_focus_child;

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_STEPPER);
}

static void
qs_queens_mode_init (QsQueensMode *self)
{
}

void
qs_queens_mode_follow_settings (GSettings *settings, QsChessView *board, GtkWidget *sidebar)
{
  g_return_if_fail (G_IS_SETTINGS (settings));
  g_return_if_fail (QS_IS_CHESS_VIEW (board));
  g_return_if_fail (GTK_IS_WIDGET (sidebar));

  qs_board_view_set_settings (QS_BOARD_VIEW (board), settings);
  g_settings_bind (settings, "show-coordinates", board, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", sidebar, "visible", G_SETTINGS_BIND_GET);
}

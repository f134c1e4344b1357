/* Puts the "sidebar" beside the "content", or below it where the window is narrow. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_BOARD_PANE (qs_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (QsBoardPane, qs_board_pane, QS, BOARD_PANE, GtkWidget)

/* Puts a sidebar beside a board, or below it where the window is narrow.
 *
 * Properties, which must both be set once, and make the pane their widget's parent:
 *   content    the board with its controls
 *   sidebar    hiding it gives all the room to the content
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_BOARD_PANE (qs_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (QsBoardPane, qs_board_pane, QS, BOARD_PANE, GtkWidget)

/* Puts a sidebar beside a board, or below it where the window is narrow. The board takes the
 * height, and the sidebar the width that is left, unless the user drags their edge. The window's
 * notices stand above the sidebar.
 *
 * Properties; the first two must be set once, and make the pane their widget's parent:
 *   content              the board with its controls
 *   sidebar              hiding it gives all the room to the content
 *   max-sidebar-width    the most that the sidebar gets unasked
 *   sidebar-share        the least that it gets unasked, as a share of the width
 *   sidebar-width        what the user has chosen, or 0
 *   wide                 the sidebar has room for two columns
 */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_BOARD_PANE (qs_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (QsBoardPane, qs_board_pane, QS, BOARD_PANE, GtkWidget)

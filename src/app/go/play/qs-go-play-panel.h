/* The sidebar of Play. It shows the panel that is due: the welcome, the match with its result, or
 * the count. It shares the session. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_PLAY_PANEL (qs_go_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlayPanel, qs_go_play_panel, QS, GO_PLAY_PANEL, GtkBox)

/* Returns: (transfer floating). */
GtkWidget *qs_go_play_panel_new (QsGoSession *session);

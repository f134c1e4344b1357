/* The sidebar during a game: the players, its controls, who is ahead, and what was agreed. It
 * shares the session.
 *
 * Properties:
 *   session
 */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_MATCH_PANEL (qs_go_match_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMatchPanel, qs_go_match_panel, QS, GO_MATCH_PANEL, GtkBox)

/* Returns: (transfer floating). */
GtkWidget *qs_go_match_panel_new (QsGoSession *session);

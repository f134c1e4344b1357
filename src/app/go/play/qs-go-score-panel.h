/* The sidebar while a game is counted: the result, its arithmetic, and the ways out. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_SCORE_PANEL (qs_go_score_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoScorePanel, qs_go_score_panel, QS, GO_SCORE_PANEL, GtkBox)

/* It follows the scorer of @session, which it shares, from its next count on.
 * Returns: (transfer floating). */
GtkWidget *qs_go_score_panel_new (QsGoSession *session);

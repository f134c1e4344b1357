/* The top of the sidebar when a game has ended: the result, and the ways to go on from it. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_RESULT_PANEL (qs_go_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoResultPanel, qs_go_result_panel, QS, GO_RESULT_PANEL, GtkBox)

/* It shares @session, and follows each match as that ends.
 * Returns: (transfer floating). */
GtkWidget *qs_go_result_panel_new (QsGoSession *session);

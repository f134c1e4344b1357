/* The sidebar in Review mode: what the analyst and the reviewer of a session have found. It shares
 * the session.
 *
 * Properties:
 *   session
 */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_REVIEW_PANEL (qs_go_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoReviewPanel, qs_go_review_panel, QS, GO_REVIEW_PANEL, GtkBox)

/* Returns: (transfer floating). */
GtkWidget *qs_go_review_panel_new (QsGoSession *session);

/* The sidebar of Study: the players, the verdict on the move, the analysis, the tree, the tools,
 * the comment, the mistakes and the candidates.
 *
 * Properties:
 *   wide    it has two columns, and needs no tabs
 *   tab     "comment", "mistakes", "candidates" or "report"
 */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_STUDY_PANEL (qs_go_study_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoStudyPanel, qs_go_study_panel, QS, GO_STUDY_PANEL, GtkBox)

/* It shares @session. Returns: (transfer floating). */
GtkWidget *qs_go_study_panel_new (QsGoSession *session);

/* It fails while the panel is hidden. */
gboolean qs_go_study_panel_focus_tree (QsGoStudyPanel *self);

void qs_go_study_panel_focus_comment (QsGoStudyPanel *self);

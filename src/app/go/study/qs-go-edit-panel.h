/* The sidebar in Edit mode: the tools, the variation tree and the comment. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_EDIT_PANEL (qs_go_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoEditPanel, qs_go_edit_panel, QS, GO_EDIT_PANEL, GtkBox)

/* It shares @session. Returns: (transfer floating). */
GtkWidget *qs_go_edit_panel_new (QsGoSession *session);

/* Both fail while the panel is hidden. */
gboolean qs_go_edit_panel_focus_tree (QsGoEditPanel *self);
gboolean qs_go_edit_panel_focus_comment (QsGoEditPanel *self);

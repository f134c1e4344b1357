/* What the library has to say of a pattern: how many games have it, what was played next, how its
 * popularity changed, and the games. It takes the place of Study's panel.
 *
 * Properties:
 *   wide    write-only: it has room for two columns
 */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_PATTERN_PANEL (qs_go_pattern_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPatternPanel, qs_go_pattern_panel, QS, GO_PATTERN_PANEL, GtkBox)

/* It shares @session. */
GtkWidget *qs_go_pattern_panel_new (QsGoSession *session);

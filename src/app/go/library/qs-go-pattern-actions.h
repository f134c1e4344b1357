/* The ways to ask for a pattern: the actions "find-pattern", "pattern-scope" and "mark-wildcards",
 * and a drag over the board in Study that no tool wants. The Go page owns it. */
#pragma once

#include "qs-go-view.h"

#define QS_TYPE_GO_PATTERN_ACTIONS (qs_go_pattern_actions_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPatternActions, qs_go_pattern_actions, QS, GO_PATTERN_ACTIONS, GObject)

/* It shares @session, and borrows @board. Returns: (transfer full). */
QsGoPatternActions *qs_go_pattern_actions_new (QsGoSession *session, QsGoView *board,
                                               GActionMap *map);

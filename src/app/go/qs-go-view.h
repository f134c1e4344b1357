/* The board of a session, which it shares: the current position, and whatever the editor, the
 * scorer, the adviser, the teacher and the analyst have to show on it. It follows the settings for
 * what to show. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-session.h"

#define QS_TYPE_GO_VIEW (qs_go_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoView, qs_go_view, QS, GO_VIEW, QsBoardView)

/* Call it once, before the view is shown. */
void qs_go_view_set_session (QsGoView *self, QsGoSession *session);

/* The point in a column and a row of the part of the board that is shown. */
QsGoPoint qs_go_view_get_point (QsGoView *self, int column, int row);

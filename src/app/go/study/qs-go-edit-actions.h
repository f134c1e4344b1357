/* The actions "go.…" that browse and edit a record. They keep themselves enabled and checked as the
 * session stands; those that change the tree's shape work only in Study. They also hand the editor
 * the drags on the board. The Go page owns them. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-session.h"

#define QS_TYPE_GO_EDIT_ACTIONS (qs_go_edit_actions_get_type ())
G_DECLARE_FINAL_TYPE (QsGoEditActions, qs_go_edit_actions, QS, GO_EDIT_ACTIONS, GObject)

/* Adds them to @map. They speak in notes on @board, a QsGoView. All three arguments must outlive
 * them. Returns: (transfer full). */
QsGoEditActions *qs_go_edit_actions_new (QsGoSession *session, QsBoardView *board, GActionMap *map);

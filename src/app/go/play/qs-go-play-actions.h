/* The actions "go.…" with which a game is played, counted, taken back and redone. They keep
 * themselves enabled as the session stands. The Go page owns them. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-session.h"

#define QS_TYPE_GO_PLAY_ACTIONS (qs_go_play_actions_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPlayActions, qs_go_play_actions, QS, GO_PLAY_ACTIONS, GObject)

/* Adds them to @map. They speak in notes on @board. All three arguments must outlive them.
 * Returns: (transfer full). */
QsGoPlayActions *qs_go_play_actions_new (QsGoSession *session, QsBoardView *board, GActionMap *map);

/* The actions "go.…" that play, browse and edit the editor's game. They keep themselves enabled and
 * checked as the game stands, and say what they have to say in notes on the board. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-adviser.h"
#include "qs-go-editor.h"
#include "qs-go-scorer.h"

#define QS_TYPE_GO_ACTIONS (qs_go_actions_get_type ())
G_DECLARE_FINAL_TYPE (QsGoActions, qs_go_actions, QS, GO_ACTIONS, GSimpleActionGroup)

/* @board must outlive them. */
QsGoActions *qs_go_actions_new (QsGoEditor *editor, QsGoAdviser *adviser, QsGoScorer *count,
                                QsBoardView *board);

/* Call it whenever the position, the match or the advice is another. */
void qs_go_actions_update (QsGoActions *self);

/* Those that change the record's shape or marks work only while this is set. */
void qs_go_actions_set_editing (QsGoActions *self, gboolean editing);

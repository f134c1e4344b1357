/* Shows a QsGoGame, with the property "show-liberties". */
#pragma once

#include "qs-board-view.h"
#include "qs-go-game.h"

#define QS_TYPE_GO_VIEW (qs_go_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoView, qs_go_view, QS, GO_VIEW, QsBoardView)

void qs_go_view_set_game (QsGoView *self, QsGoGame *game);

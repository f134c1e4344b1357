/* The board of a QsQueensGame, with its conflicts and the hint of its coach. A click or Enter puts
 * a queen or takes her off. The other button, or X, does the same for a mark, and can be dragged.
 *
 * Properties:
 *
 *   pencil           whether a click marks too
 *   shade-attacks    whether the squares that are not free are shaded
 */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-coach.h"

#define QS_TYPE_QUEENS_GAME_VIEW (qs_queens_game_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensGameView, qs_queens_game_view, QS, QUEENS_GAME_VIEW, QsChessView)

/* Call it once. It holds a reference to each. */
void qs_queens_game_view_set_game (QsQueensGameView *self, QsQueensGame *game,
                                   QsQueensCoach *coach);

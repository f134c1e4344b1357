/* The board of a QsQueensGame, with its conflicts, the hint of its coach and the step of its
 * walkthrough. Enter puts a queen or takes her off, and so does a click unless it cycles. X, the
 * other button and a drag do the same for crosses.
 *
 * Properties:
 *
 *   cycle            whether clicks go from empty to a cross to a queen
 *   pencil           whether a click or Enter only crosses out
 *   auto-cross       whether the squares that the queens rule out have crosses, which are not kept
 *   shade-attacks    whether those squares are shaded
 */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-coach.h"
#include "qs-queens-walkthrough.h"

#define QS_TYPE_QUEENS_GAME_VIEW (qs_queens_game_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensGameView, qs_queens_game_view, QS, QUEENS_GAME_VIEW, QsChessView)

/* Call it once. It holds a reference to each. */
void qs_queens_game_view_set_game (QsQueensGameView *self, QsQueensGame *game, QsQueensCoach *coach,
                                   QsQueensWalkthrough *walkthrough);

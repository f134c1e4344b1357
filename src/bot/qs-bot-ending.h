/* Ends a game as a person does. Once a game is decided, all moves are much the same to a
 * network, and it would as soon fill its own territory or throw stones into the other side's. */
#pragma once

#include "qs-bot-evaluator.h"

/* Whether it is late enough to speak of territory, and of passing. */
gboolean qs_bot_ending_is_near (const QsBotGame *game, const QsBotEvaluation *evaluation);

/* Whether an empty point is surely one side's, with no living stone of the other beside it. */
gboolean qs_bot_ending_is_territory (const QsBotGame *game, const QsBotEvaluation *evaluation,
                                     QsGoPoint point);

/* Returns @wanted if it gains something, or else a move that does, or QS_GO_PASS if there is
 * none. With @captures_dead, it does not pass while dead stones would count under area rules. */
QsGoPoint qs_bot_ending_choose_move (QsBotWorkspace *workspace, const QsBotGame *game,
                                     const QsBotEvaluation *evaluation, QsGoPoint wanted,
                                     gboolean captures_dead);

/* Ends a game as a person does. Once a game is decided, all moves are much the same to a
 * network, and it would as soon fill its own territory or throw stones into the other side's. */
#pragma once

#include "qs-bot-evaluator.h"
#include "qs-go-score.h"

/* Whether it is late enough to speak of territory, and of passing. */
gboolean qs_bot_ending_is_near (const QsBotGame *game, const QsBotEvaluation *evaluation);

/* Whether the network gives the point of a @stone to its opponent. */
gboolean qs_bot_ending_is_dead (const QsBotGame *game, const QsBotEvaluation *evaluation,
                                QsGoPoint stone);

/* Whether an empty point is surely one side's, with no living stone of the other beside it. */
gboolean qs_bot_ending_is_territory (const QsBotGame *game, const QsBotEvaluation *evaluation,
                                     QsGoPoint point);

/* Returns @wanted if it gains something, or else a move that does, or QS_GO_PASS if there is
 * none. With @captures_dead, it does not pass while dead stones would count under area rules. */
QsGoPoint qs_bot_ending_choose_move (QsBotWorkspace *workspace, const QsBotGame *game,
                                     const QsBotEvaluation *evaluation, QsGoPoint wanted,
                                     gboolean captures_dead);

/* For when the players disagree on what is dead. Returns a move toward taking the opponent's @dead
 * stones off the board, or QS_GO_PASS if there are none, or if every such move would do harm. */
QsGoPoint qs_bot_ending_choose_capture (QsBotWorkspace *workspace, const QsBotGame *game,
                                        const QsGoDead *dead);

/* Finishing as a person does. Once a game is decided, all moves are much the same to a network, and
 * it would as soon fill its own territory or throw stones into the other side's. */
#pragma once

#include "qs-bot-evaluator.h"

/* Whether it is late enough to speak of settled points, and of passing. */
gboolean qs_bot_ending_is_near (const QsBotGame *game, const QsBotOpinion *opinion);

/* Whether an empty point is surely one side's, with no living stone of the other beside it. */
gboolean qs_bot_ending_is_settled (const QsBotGame *game, const QsBotOpinion *opinion,
                                   QsGoPoint point);

/* Returns @wanted if it does something, or else a move that does, or a pass if there is none. */
QsGoPoint qs_bot_ending_review (QsBotWorkspace *workspace, const QsBotGame *game,
                                const QsBotOpinion *opinion, QsGoPoint wanted,
                                gboolean captures_dead);

/* What the human network thinks that people would play. Each @workspace here runs that network. */
#pragma once

#include "qs-bot-evaluator.h"

/* In reading order, and then the pass. Negative for an illegal move. */
typedef struct {
  float chances[QS_BOT_MAX_AREA + 1];
} QsBotPolicy;

/* The chance of a point or a pass; 0 for anything else. */
float qs_bot_policy_get (const QsBotPolicy *self, const QsGoSetup *setup, QsGoPoint point);

/* Gives a policy for each of @count profiles. Returns FALSE if @workspace has given up. */
gboolean qs_bot_imitation_predict (QsBotWorkspace *workspace, const QsBotGame *game,
                                   const QsBotProfile *profiles, int count, QsBotPolicy *policies);

/* Draws a move as a player of @profile would, among those that are legal in @allowed. It leaves
 * passing to an ordinary network, and gives QS_GO_PASS only if there is no other move.
 * Returns QS_GO_NO_POINT if @workspace has given up. */
QsGoPoint qs_bot_imitation_choose (QsBotWorkspace *workspace, const QsBotGame *game,
                                   QsBotProfile profile, const QsBotEvaluation *allowed,
                                   GRand *random);

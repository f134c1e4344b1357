/* How the weak levels choose. They go down the network's list of moves and play the first that they
 * notice, so that their mistakes are a person's: a fair move, while a better one was overlooked. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct {
  double attention; /* The chance to notice a quiet move that is far from the last. */
  double max_lead;  /* With a greater lead, it goes up the list from the bottom instead. */
} QsBotWeakPolicy;

/* Returns a legal move for the side to move. @evaluation is the network's evaluation of @game. */
QsGoPoint qs_bot_weak_policy_choose (const QsBotGame *game, const QsBotEvaluation *evaluation,
                                     QsBotWeakPolicy weakness, GRand *random);

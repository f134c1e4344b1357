/* How the weak levels choose. They go down the network's list of moves and play the first that they
 * notice, so that their mistakes are a person's: a fair move, while a better one was overlooked. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct {
  double attention;    /* The chance to notice a quiet move that is far from the last. */
  double content_lead; /* With more points than this, it looks at the list from the bottom. */
} QsBotSight;

QsGoPoint qs_bot_weak_policy_choose (const QsBotGame *game, const QsBotOpinion *opinion,
                                     QsBotSight sight, GRand *random);

/* Moves that a search must leave out, so that one can ask what else there is, or what a certain
 * move is worth. Restrictions are a GArray of QsBotRestriction, and NULL stands for none. */
#pragma once

#include "qs-bot-evaluator.h"

typedef enum {
  QS_BOT_AVOID, /* The listed moves are left out. */
  QS_BOT_ALLOW, /* All others are, unless another such restriction lists them. */
} QsBotRestrictionKind;

typedef struct {
  QsBotRestrictionKind kind;
  QsGoColor color;
  int depth;                          /* It holds for this many moves, counting both colours'. */
  guint8 listed[QS_BOT_MAX_AREA + 1]; /* In reading order; a pass follows the points. */
} QsBotRestriction;

gboolean qs_bot_restrictions_equal (const GArray *a, const GArray *b);

/* Makes the moves that are left out look illegal in @evaluation, and shares their probability among
 * the rest. If no move would remain, the pass does. @game is @depth moves into the search. */
void qs_bot_restrictions_apply (const GArray *restrictions, const QsBotGame *game, int depth,
                                QsBotEvaluation *evaluation);

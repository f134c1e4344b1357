/* A cache of evaluations, so that a position reached by another order of moves costs nothing. It
 * has a fixed size, keeps copies, and may be used by several threads at once. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct _QsBotCache QsBotCache;

/* Returns: (transfer full) */
QsBotCache *qs_bot_cache_new (void);

void qs_bot_cache_free (QsBotCache *self);

/* As qs_bot_evaluate(). A cached evaluation may have been made under another symmetry. */
void qs_bot_cache_evaluate (QsBotCache *self, QsBotWorkspace *workspace, const QsBotGame *game,
                            int symmetry, QsBotEvaluation *evaluation);

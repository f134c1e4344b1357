/* A cache of evaluations, so that a position reached by another order of moves costs nothing. It
 * has a fixed size, keeps copies, and may be used by several threads at once. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct _QsBotCache QsBotCache;

/* Returns: (transfer full) */
QsBotCache *qs_bot_cache_new (void);

void qs_bot_cache_free (QsBotCache *self);

/* As qs_bot_answer(), for up to QS_BOT_MAX_BATCH queries. It ignores their symmetries if it knows
 * the answers. */
gboolean qs_bot_cache_answer (QsBotCache *self, QsBotWorkspace *workspace,
                              QsBotQuery *const *queries, int count);

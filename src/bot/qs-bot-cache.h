/* Opinions that have been worked out, so that a position reached in another order costs nothing. It
 * has a fixed size, and any thread may use it. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct _QsBotCache QsBotCache;

QsBotCache *qs_bot_cache_new (void);
void qs_bot_cache_free (QsBotCache *self);

/* As qs_bot_evaluate(), unless the position is known. */
void qs_bot_cache_evaluate (QsBotCache *self, QsBotWorkspace *workspace, const QsBotGame *game,
                            int symmetry, QsBotOpinion *opinion);

/* Runs a network. A workspace owns the memory for one forward pass, so each thread needs its own.
 * It borrows its network, which must outlive it. */
#pragma once

#include "qs-bot-network.h"

/* What a network is given. Points are in reading order. */
typedef struct {
  int width;
  int height;
  guint32 planes[QS_BOT_MAX_AREA]; /* A bit for each plane. */
  float globals[QS_BOT_N_GLOBALS];
} QsBotInputs;

/* What it answers, all for the side to move. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Logits; that of a pass follows the last point's. */
  float outcomes[3];                 /* Logits of a win, a loss and no result. */
  float score;
  float score_deviation;
  float lead;
  float ownership[QS_BOT_MAX_AREA];
} QsBotOutputs;

typedef struct _QsBotWorkspace QsBotWorkspace;

/* Returns: (transfer full) */
QsBotWorkspace *qs_bot_workspace_new (const QsBotNetwork *network);
void qs_bot_workspace_free (QsBotWorkspace *self);

void qs_bot_workspace_run (QsBotWorkspace *self, const QsBotInputs *inputs, QsBotOutputs *outputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotWorkspace, qs_bot_workspace_free)

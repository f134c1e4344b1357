/* Runs a network. A workspace owns the memory for one forward pass, so only one thread may call it
 * at a time. It borrows its network, which must outlive it. */
#pragma once

#include "qs-bot-network.h"

#define QS_BOT_MAX_BATCH 4

typedef struct _QsBotWorkspace QsBotWorkspace;

/* How a pass is run. */
typedef struct {
  guint n_threads; /* They are started for each pass, which pays only with a large network. */

  /* It gives up between two blocks at this monotonic time, unless that is 0, or when cancelled. */
  gint64 deadline;
  GCancellable *cancellable;
} QsBotEffort;

/* The monotonic time that is @seconds from now. */
static inline gint64
qs_bot_get_time_in (double seconds)
{
  return g_get_monotonic_time () + (gint64) (MIN (seconds, G_MAXINT) * G_USEC_PER_SEC);
}

/* At first it uses the caller's thread alone, and never gives up.
 * Returns: (transfer full) */
QsBotWorkspace *qs_bot_workspace_new (const QsBotNetwork *network);
void qs_bot_workspace_free (QsBotWorkspace *self);

/* Returns: (transfer none) */
const QsBotNetwork *qs_bot_workspace_get_network (const QsBotWorkspace *self);

/* It borrows the cancellable. */
void qs_bot_workspace_set_effort (QsBotWorkspace *self, QsBotEffort effort);

/* How many boards of a size can share a pass, and so the reading of the weights from memory. */
int qs_bot_count_batch (int width, int height);

/* Runs @count positions on boards of one size, in as few passes as it can. Returns FALSE if it has
 * given up. */
gboolean qs_bot_workspace_run (QsBotWorkspace *self, const QsBotInputs *inputs, int count,
                               QsBotOutputs *outputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotWorkspace, qs_bot_workspace_free)

/* The weights of a KataGo network, of model versions 8 to 17: a stem, a trunk of blocks, a head for
 * the policy and one for the value. A network owns its weights and never changes once it is loaded,
 * so any number of threads may run it, each with a QsBotWorkspace of its own. */
#pragma once

#include "qs-bot-block.h"
#include "qs-bot-policy-head.h"
#include "qs-bot-stem.h"
#include "qs-bot-value-head.h"

/* What the first lines of a file say. */
typedef struct {
  char name[100];
  int version;
  QsBotUnits units;
  gboolean is_human;        /* It imitates players, whom its metadata describes. */
  gboolean assumes_suicide; /* In finding the area that can never be lost. */
} QsBotHeader;

typedef struct {
  QsBotHeader header;
  QsBotParts parts;

  QsBotStem stem;
  int n_blocks;
  const QsBotBlock *blocks;
  QsBotNorm trunk_norm;
  QsBotPolicyHead policy;
  QsBotValueHead value;
} QsBotNetwork;

/* These two set the parts of @reader, and take its error. qs-bot-network-loader.h opens files. */
gboolean qs_bot_header_read (QsBotHeader *header, QsBotReader *reader, GError **error);

/* Returns: (transfer full) (nullable) */
QsBotNetwork *qs_bot_network_read (QsBotReader *reader, const QsBotKernel *kernel, GError **error);

void qs_bot_network_free (QsBotNetwork *self);

/* Whether it is too slow to give an answer at once: anything above b10c128. */
gboolean qs_bot_network_is_large (const QsBotNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotNetwork, qs_bot_network_free)

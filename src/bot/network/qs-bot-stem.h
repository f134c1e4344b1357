/* The start of a network, which turns its inputs into the first image of the trunk. The network
 * owns what it points to. */
#pragma once

#include "qs-bot-exchange.h"
#include "qs-bot-pass.h"

typedef struct {
  QsBotSparseLayer planes;
  QsBotLayer globals;

  gboolean reads_metadata;
  QsBotDense encoder[2];
  QsBotLayer metadata;
} QsBotStem;

QsBotStem qs_bot_read_stem (QsBotReader *reader, int width, gboolean reads_metadata);

/* There are @inputs for each board of the pass. */
QsBotImage qs_bot_stem_run (const QsBotStem *self, QsBotPass *pass, const QsBotInputs *inputs);

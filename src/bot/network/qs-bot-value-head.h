/* The end of a network that says who will win, by how much, and where. The network owns what it
 * points to. */
#pragma once

#include "qs-bot-exchange.h"
#include "qs-bot-pass.h"

/* What the raw scores are multiplied by. */
typedef struct {
  float score;
  float score_deviation;
  float lead;
  float outcome_error;
  float score_error;
} QsBotUnits;

typedef struct {
  int version;
  QsBotUnits units;
  QsBotLayer first;
  QsBotNorm norm;
  QsBotDense hidden;
  QsBotDense outcomes;
  QsBotDense scores;
  QsBotLayer ownership;
} QsBotValueHead;

/* They stand in the header of the file. */
QsBotUnits qs_bot_read_units (QsBotReader *reader);

QsBotValueHead qs_bot_read_value_head (QsBotReader *reader, int width, QsBotUnits units);

static inline gboolean
qs_bot_value_head_knows_its_errors (const QsBotValueHead *self)
{
  return self->version >= 9;
}

/* There are @outputs for each board of @trunk. */
void qs_bot_value_head_run (const QsBotValueHead *self, QsBotPass *pass, QsBotImage trunk,
                            QsBotOutputs *outputs);

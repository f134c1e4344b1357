/* The end of a network that says which moves are likely. The network owns what it points to. */
#pragma once

#include "qs-bot-exchange.h"
#include "qs-bot-pass.h"

typedef struct {
  QsBotLayer first;
  QsBotPooling pooling;
  QsBotNorm norm;
  QsBotLayer points;
  gboolean has_pass_hidden;
  QsBotDense pass_hidden;
  QsBotLayer pass;
} QsBotPolicyHead;

QsBotPolicyHead qs_bot_read_policy_head (QsBotReader *reader, int width);

/* There are @inputs and @outputs for each board of @trunk. */
void qs_bot_policy_head_run (const QsBotPolicyHead *self, QsBotPass *pass, QsBotImage trunk,
                             const QsBotInputs *inputs, QsBotOutputs *outputs);

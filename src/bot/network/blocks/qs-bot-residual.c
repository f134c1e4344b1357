/* Two convolutions, with or without global pooling between them. */
#include "qs-bot-block.h"

typedef struct {
  QsBotNorm first_norm;
  QsBotLayer first;
  gboolean pools;
  QsBotPooling pooling;
  QsBotNorm second_norm;
  QsBotLayer second;
} Residual;

static gconstpointer
read_residual (QsBotReader *reader, int width, gboolean pools)
{
  Residual self = { .pools = pools };

  self.first_norm = qs_bot_read_batch_norm (reader, width);
  self.first = qs_bot_read_convolution (reader, width, QS_BOT_ANY);
  if (pools)
    self.pooling = qs_bot_read_pooling (reader, &self.first);
  self.second_norm = qs_bot_read_batch_norm (reader, self.first.n_outputs);
  self.second = qs_bot_read_convolution (reader, self.first.n_outputs, width);
  return qs_bot_reader_keep (reader, &self, sizeof self);
}

static gconstpointer
read_ordinary (QsBotReader *reader, int width)
{
  return read_residual (reader, width, FALSE);
}

static gconstpointer
read_with_pooling (QsBotReader *reader, int width)
{
  return read_residual (reader, width, TRUE);
}

static void
run (gconstpointer weights, QsBotPass *pass, QsBotImage trunk)
{
  const Residual *self = weights;
  QsBotImage input = qs_bot_pass_normalise (pass, &self->first_norm, trunk);
  QsBotImage middle = qs_bot_pass_apply (pass, &self->first, input);

  if (self->pools) {
    QsBotImage side = qs_bot_pass_prepare_pooling (pass, &self->pooling, input);

    qs_bot_pass_normalise_pooled (pass, &self->pooling, side, &self->second_norm, middle);
  } else {
    qs_bot_pass_normalise_in_place (pass, &self->second_norm, middle);
  }
  qs_bot_pass_apply_to (pass, &self->second, middle, trunk, QS_BOT_OUTPUT_ADD);
}

const QsBotBlockKind qs_bot_ordinary_block = {
  .keyword = "ordinary_block",
  .read = read_ordinary,
  .run = run,
};

const QsBotBlockKind qs_bot_pooling_block = {
  .keyword = "gpool_block",
  .read = read_with_pooling,
  .run = run,
};

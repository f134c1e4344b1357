/* A nested bottleneck: blocks of any kinds, on fewer channels than the trunk has. */
#include "qs-bot-block.h"

typedef struct {
  QsBotNorm first_norm;
  QsBotLayer narrowing;
  int n_blocks;
  const QsBotBlock *blocks;
  QsBotNorm last_norm;
  QsBotLayer widening;
} Bottleneck;

static gconstpointer
read_bottleneck (QsBotReader *reader, int width)
{
  Bottleneck self = { .n_blocks = qs_bot_reader_read_count (reader, QS_BOT_ANY) };

  self.first_norm = qs_bot_read_batch_norm (reader, width);
  self.narrowing = qs_bot_read_convolution (reader, width, QS_BOT_ANY);
  self.blocks = qs_bot_read_blocks (reader, self.n_blocks, self.narrowing.n_outputs);
  self.last_norm = qs_bot_read_batch_norm (reader, self.narrowing.n_outputs);
  self.widening = qs_bot_read_convolution (reader, self.narrowing.n_outputs, width);
  return qs_bot_reader_keep (reader, &self, sizeof self);
}

static void
run (gconstpointer weights, QsBotPass *pass, QsBotImage trunk)
{
  const Bottleneck *self = weights;
  QsBotImage neck = qs_bot_pass_new_image (pass, self->narrowing.stride);
  QsBotImage top = pass->top;

  qs_bot_pass_apply_to (pass, &self->narrowing,
                        qs_bot_pass_normalise (pass, &self->first_norm, trunk), neck,
                        QS_BOT_OUTPUT_SET);
  pass->top = top;

  for (int i = 0; i < self->n_blocks; i++)
    qs_bot_block_run (&self->blocks[i], pass, neck);

  qs_bot_pass_normalise_in_place (pass, &self->last_norm, neck);
  qs_bot_pass_apply_to (pass, &self->widening, neck, trunk, QS_BOT_OUTPUT_ADD);
}

const QsBotBlockKind qs_bot_bottleneck_block = {
  .keyword = "nested_bottleneck_block",
  .read = read_bottleneck,
  .run = run,
};

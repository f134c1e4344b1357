/* The feed-forward half of a transformer, with a gate of SiLU. */
#include "qs-bot-block.h"

typedef struct {
  QsBotNorm norm;
  QsBotLayer gated;
  QsBotLayer back;
} FeedForward;

static gconstpointer
read_feed_forward (QsBotReader *reader, int width)
{
  FeedForward self = { 0 };

  qs_bot_reader_read_count (reader, width);

  int n_hidden = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  if (!qs_bot_reader_read_option (reader, "useSwiGLU"))
    qs_bot_reader_refuse (reader, "useSwiGLU = 0");
  self.norm = qs_bot_read_rms_norm (reader, width);

  g_auto (QsBotWeights) activated = qs_bot_read_matrix_weights (reader, width, n_hidden);
  g_auto (QsBotWeights) gate = qs_bot_read_matrix_weights (reader, width, n_hidden);
  self.gated = qs_bot_layer_interleave (reader, &activated, &gate);
  self.back = qs_bot_read_matrix (reader, n_hidden, width);
  return qs_bot_reader_keep (reader, &self, sizeof self);
}

static void
run (gconstpointer weights, QsBotPass *pass, QsBotImage trunk)
{
  const FeedForward *self = weights;
  QsBotImage input = qs_bot_pass_normalise (pass, &self->norm, trunk);
  QsBotImage hidden = qs_bot_pass_new_image (pass, self->gated.stride / 2);

  qs_bot_pass_apply_to (pass, &self->gated, input, hidden, QS_BOT_OUTPUT_GATE);
  qs_bot_pass_apply_to (pass, &self->back, hidden, trunk, QS_BOT_OUTPUT_ADD);
}

const QsBotBlockKind qs_bot_feed_forward_block = {
  .keyword = "transformer_ffn_block",
  .read = read_feed_forward,
  .run = run,
};

#include "qs-bot-policy-head.h"

/* The first is the plain policy and the second the optimistic one. The rest are for training. */
static int
read_n_channels (QsBotReader *reader)
{
  int version = reader->parts->version;

  if (version < 12)
    return 1;
  if (version < 16)
    return 2;
  if (version == 16)
    return 4;

  int count = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  if (count != 2 && count != 4) {
    g_autofree char *feature = g_strdup_printf ("policyOutChannels = %d", count);

    qs_bot_reader_refuse (reader, feature);
  }
  qs_bot_reader_read_spare_options (reader, "policy head", 3);
  return count;
}

QsBotPolicyHead
qs_bot_read_policy_head (QsBotReader *reader, int width)
{
  QsBotPolicyHead self = { .has_pass_hidden = reader->parts->version >= 15 };

  qs_bot_reader_skip_name (reader);

  int n_channels = read_n_channels (reader);
  self.first = qs_bot_read_convolution (reader, width, QS_BOT_ANY);
  self.pooling = qs_bot_read_pooling (reader, &self.first);
  self.norm = qs_bot_read_batch_norm (reader, self.first.n_outputs);
  self.points = qs_bot_read_convolution (reader, self.first.n_outputs, n_channels);

  int n_pass_inputs = self.pooling.to_bias.n_inputs;
  if (self.has_pass_hidden) {
    self.pass_hidden = qs_bot_read_dense (reader, n_pass_inputs, QS_BOT_ANY);
    self.pass_hidden.bias.activation = qs_bot_read_activation (reader);
    n_pass_inputs = self.pass_hidden.matrix.n_outputs;
  }
  self.pass = qs_bot_read_matrix (reader, n_pass_inputs, n_channels);
  return self;
}

static float
mix_channels (const QsBotPolicyHead *self, const float *channels, float optimism)
{
  if (self->points.n_outputs == 1)
    return channels[0];
  return channels[0] + optimism * (channels[1] - channels[0]);
}

static float
find_pass_logit (const QsBotPolicyHead *self, QsBotPass *pass, QsBotImage side, float optimism)
{
  QsBotVector pooled;
  QsBotVector hidden;
  QsBotVector logits;

  qs_bot_pass_pool (pass, side, self->pooling.layer.n_outputs, FALSE, &pooled);
  if (self->has_pass_hidden)
    qs_bot_pass_apply_dense (pass, &self->pass_hidden, pooled.values, &hidden);
  qs_bot_pass_multiply_vector (pass, &self->pass,
                               self->has_pass_hidden ? hidden.values : pooled.values, &logits);
  return mix_channels (self, logits.values, optimism);
}

void
qs_bot_policy_head_run (const QsBotPolicyHead *self, QsBotPass *pass, QsBotImage trunk,
                        const QsBotInputs *inputs, QsBotOutputs *outputs)
{
  QsBotImage middle = qs_bot_pass_apply (pass, &self->first, trunk);
  QsBotImage side = qs_bot_pass_prepare_pooling (pass, &self->pooling, trunk);
  int area = trunk.width * trunk.height;

  qs_bot_pass_normalise_pooled (pass, &self->pooling, side, &self->norm, middle);

  QsBotImage logits = qs_bot_pass_apply (pass, &self->points, middle);
  for (int i = pass->share.index; i < trunk.n_boards; i += pass->share.count) {
    const float *channels = qs_bot_image_get_board (logits, i).values;

    for (int point = 0; point < area; point++)
      outputs[i].policy[point] =
          mix_channels (self, channels + point * logits.stride, inputs[i].optimism);
    outputs[i].policy[area] =
        find_pass_logit (self, pass, qs_bot_image_get_board (side, i), inputs[i].optimism);
  }
}

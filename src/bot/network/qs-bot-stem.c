#include "qs-bot-stem.h"

QsBotStem
qs_bot_read_stem (QsBotReader *reader, int width, gboolean reads_metadata)
{
  QsBotStem self = { .reads_metadata = reads_metadata };

  self.planes = qs_bot_read_sparse_convolution (reader, QS_BOT_N_PLANES, width);
  self.globals = qs_bot_read_matrix (reader, QS_BOT_N_GLOBALS, width);
  if (!reads_metadata)
    return self;

  qs_bot_reader_skip_name (reader);

  int n_inputs = qs_bot_reader_read_count (reader, QS_BOT_N_METADATA);
  for (gsize i = 0; i < G_N_ELEMENTS (self.encoder); i++) {
    self.encoder[i] = qs_bot_read_dense (reader, n_inputs, QS_BOT_ANY);
    self.encoder[i].bias.activation = qs_bot_read_activation (reader);
    n_inputs = self.encoder[i].matrix.n_outputs;
  }
  self.metadata = qs_bot_read_matrix (reader, n_inputs, width);
  return self;
}

static void
add_metadata (const QsBotStem *self, QsBotPass *pass, const float *metadata, QsBotVector *bias)
{
  QsBotVector first;
  QsBotVector second;
  QsBotVector encoded;

  qs_bot_pass_apply_dense (pass, &self->encoder[0], metadata, &first);
  qs_bot_pass_apply_dense (pass, &self->encoder[1], first.values, &second);
  qs_bot_pass_multiply_vector (pass, &self->metadata, second.values, &encoded);
  for (int c = 0; c < self->metadata.n_outputs; c++)
    bias->values[c] += encoded.values[c];
}

QsBotImage
qs_bot_stem_run (const QsBotStem *self, QsBotPass *pass, const QsBotInputs *inputs)
{
  QsBotImage trunk = qs_bot_pass_new_image (pass, self->planes.stride);
  QsBotVector bias;

  for (int i = 0; i < trunk.n_boards; i++) {
    qs_bot_pass_multiply_vector (pass, &self->globals, inputs[i].globals, &bias);
    if (self->reads_metadata)
      add_metadata (self, pass, inputs[i].metadata, &bias);
    pass->kernel->scatter (&self->planes, inputs[i].planes, bias.values,
                           qs_bot_image_get_board (trunk, i), pass->share);
  }
  qs_bot_pass_wait (pass);
  return trunk;
}

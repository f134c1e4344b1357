#include "qs-bot-pass.h"

#include <math.h>

/* Images */

QsBotImage
qs_bot_pass_new_image (QsBotPass *self, int stride)
{
  QsBotImage image = self->top;

  image.stride = stride;
  self->top.values += qs_bot_image_count_points (image) * stride;
  return image;
}

void
qs_bot_pass_wait (QsBotPass *self)
{
  qs_bot_barrier_wait (self->barrier, self->share.count);
}

QsBotImage
qs_bot_pass_normalise (QsBotPass *self, const QsBotNorm *norm, QsBotImage input)
{
  QsBotImage output = qs_bot_pass_new_image (self, input.stride);

  self->kernel->normalise (norm, input, output.values, self->share);
  qs_bot_pass_wait (self);
  return output;
}

void
qs_bot_pass_normalise_in_place (QsBotPass *self, const QsBotNorm *norm, QsBotImage image)
{
  /* One thread would change what another is still measuring. */
  g_assert (norm->divisor != QS_BOT_DIVISOR_BOARD);

  self->kernel->normalise (norm, image, image.values, self->share);
  qs_bot_pass_wait (self);
}

void
qs_bot_pass_apply_to (QsBotPass *self, const QsBotLayer *layer, QsBotImage input, QsBotImage output,
                      QsBotOutputMode mode)
{
  if (layer->size == 1) {
    self->kernel->multiply (layer, input, output, mode, self->share);
  } else {
    self->kernel->transform (input, self->patches, self->share);
    qs_bot_pass_wait (self);
    self->kernel->convolve (layer, self->patches, input.stride, output, mode, self->share);
  }
  qs_bot_pass_wait (self);
}

QsBotImage
qs_bot_pass_apply (QsBotPass *self, const QsBotLayer *layer, QsBotImage input)
{
  QsBotImage output = qs_bot_pass_new_image (self, layer->stride);

  qs_bot_pass_apply_to (self, layer, input, output, QS_BOT_OUTPUT_SET);
  return output;
}

/* Vectors */

static QsBotImage
as_one_point (const float *values, int stride)
{
  return (QsBotImage){
    .width = 1,
    .height = 1,
    .n_boards = 1,
    .stride = stride,
    .values = (float *) values,
  };
}

void
qs_bot_pass_multiply_vector (QsBotPass *self, const QsBotLayer *layer, const float *input,
                             QsBotVector *output)
{
  self->kernel->multiply (layer, as_one_point (input, layer->n_inputs),
                          as_one_point (output->values, layer->stride), QS_BOT_OUTPUT_SET,
                          QS_BOT_WHOLE);
}

void
qs_bot_pass_apply_dense (QsBotPass *self, const QsBotDense *dense, const float *input,
                         QsBotVector *output)
{
  qs_bot_pass_multiply_vector (self, &dense->matrix, input, output);
  self->kernel->normalise (&dense->bias, as_one_point (output->values, dense->matrix.stride),
                           output->values, QS_BOT_WHOLE);
}

/* Pooling */

void
qs_bot_pass_pool (QsBotPass *self, QsBotImage board, int n_channels, gboolean for_value,
                  QsBotVector *pooled)
{
  float size = (sqrtf ((float) qs_bot_image_count_points (board)) - 14) / 10;
  float means[QS_BOT_MAX_CHANNELS];
  float maxima[QS_BOT_MAX_CHANNELS];

  self->kernel->pool (board, means, maxima);
  for (int c = 0; c < n_channels; c++) {
    pooled->values[c] = means[c];
    pooled->values[n_channels + c] = means[c] * size;
    pooled->values[2 * n_channels + c] = for_value ? means[c] * (size * size - 0.1F) : maxima[c];
  }
}

QsBotImage
qs_bot_pass_prepare_pooling (QsBotPass *self, const QsBotPooling *pooling, QsBotImage input)
{
  QsBotImage side = qs_bot_pass_apply (self, &pooling->layer, input);

  qs_bot_pass_normalise_in_place (self, &pooling->norm, side);
  return side;
}

void
qs_bot_pass_normalise_pooled (QsBotPass *self, const QsBotPooling *pooling, QsBotImage side,
                              const QsBotNorm *norm, QsBotImage image)
{
  QsBotVector pooled;
  QsBotVector bias;
  QsBotNorm biased = *norm;

  biased.bias = bias.values;
  for (int index = 0; index < image.n_boards; index++) {
    QsBotImage board = qs_bot_image_get_board (image, index);

    qs_bot_pass_pool (self, qs_bot_image_get_board (side, index), pooling->layer.n_outputs, FALSE,
                      &pooled);
    qs_bot_pass_multiply_vector (self, &pooling->to_bias, pooled.values, &bias);
    for (int c = 0; c < image.stride; c++)
      bias.values[c] = bias.values[c] * norm->scale[c] + norm->bias[c];
    self->kernel->normalise (&biased, board, board.values, self->share);
  }
  qs_bot_pass_wait (self);
}

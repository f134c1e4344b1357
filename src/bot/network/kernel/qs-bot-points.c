/* The operations that take each point by itself, or add the points up. */
#include "qs-bot-operations.h"

#include <math.h>

/* Normalising */

INLINE Vector
activate (Vector value, QsBotActivation activation)
{
  switch (activation) {
  case QS_BOT_ACTIVATION_RELU:
    return maximum (value, repeat (0));
  case QS_BOT_ACTIVATION_MISH:
    return mish (value);
  case QS_BOT_ACTIVATION_SILU:
    return silu (value);
  default:
    return value;
  }
}

/* One over the root mean square. The padding is zero, and adds nothing. */
static float
find_factor (const QsBotNorm *norm, const float *values, int n_points, int stride)
{
  Vector squares = { 0 };

  for (int i = 0; i < n_points * stride; i += LANES)
    squares += load (values + i) * load (values + i);
  return 1 / sqrtf (add_lanes (squares) / (float) (n_points * norm->n_channels) + norm->epsilon);
}

static void
normalise_board (QsBotNorm norm, QsBotImage input, float *output, QsBotShare share)
{
  int area = qs_bot_image_count_points (input);
  float factor = 1;

  if (norm.divisor == QS_BOT_DIVISOR_BOARD)
    factor = find_factor (&norm, input.values, area, input.stride);

  for (int point = get_first (share, area); point < get_end (share, area); point++) {
    const float *values = input.values + point * input.stride;

    if (norm.divisor == QS_BOT_DIVISOR_POINT)
      factor = find_factor (&norm, values, 1, input.stride);
    for (int c = 0; c < input.stride; c += LANES) {
      Vector value = load (values + c) * factor * load (norm.scale + c) + load (norm.bias + c);

      store (output + point * input.stride + c, activate (value, norm.activation));
    }
  }
}

void
NAMED (normalise) (const QsBotNorm *norm, QsBotImage input, float *output, QsBotShare share)
{
  for (int board = 0; board < input.n_boards; board++)
    normalise_board (*norm, qs_bot_image_get_board (input, board),
                     output + board * input.width * input.height * input.stride, share);
}

/* Pooling */

void
NAMED (pool) (QsBotImage input, float *means, float *maxima)
{
  int area = qs_bot_image_count_points (input);

  for (int c = 0; c < input.stride; c += LANES) {
    Vector sum = { 0 };
    Vector highest = load (input.values + c);

    for (int point = 0; point < area; point++) {
      sum += load (input.values + point * input.stride + c);
      highest = maximum (highest, load (input.values + point * input.stride + c));
    }
    store (means + c, sum / (float) area);
    store (maxima + c, highest);
  }
}

/* The first layer */

/* Lists the weights of the inputs that are set around @point, and returns how many there are. */
static int
list_weights (const QsBotSparseLayer *layer, const guint32 *masks, QsBotImage output, int point,
              const float **list)
{
  int left = point % output.width - layer->size / 2;
  int top = point / output.width - layer->size / 2;
  int count = 0;

  for (int y = MAX (top, 0); y < MIN (top + layer->size, output.height); y++) {
    for (int x = MAX (left, 0); x < MIN (left + layer->size, output.width); x++) {
      int first = ((y - top) * layer->size + x - left) * layer->n_inputs;

      for (guint32 mask = masks[y * output.width + x]; mask != 0; mask &= mask - 1)
        list[count++] = layer->weights + (first + __builtin_ctz (mask)) * layer->stride;
    }
  }
  return count;
}

void
NAMED (scatter) (const QsBotSparseLayer *layer, const guint32 *masks, const float *bias,
                 QsBotImage output, QsBotShare share)
{
  const float *list[QS_BOT_MAX_FILTER_SIZE * QS_BOT_MAX_FILTER_SIZE * 32];
  int area = qs_bot_image_count_points (output);

  for (int point = get_first (share, area); point < get_end (share, area); point++) {
    int count = list_weights (layer, masks, output, point, list);

    for (int c = 0; c < layer->stride; c += PANEL) {
      Vector left = load (bias + c);
      Vector right = load (bias + c + LANES);

      for (int i = 0; i < count; i++) {
        left += load (list[i] + c);
        right += load (list[i] + c + LANES);
      }
      store (output.values + point * output.stride + c, left);
      store (output.values + point * output.stride + c + LANES, right);
    }
  }
}

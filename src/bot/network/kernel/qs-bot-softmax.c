/* Attention. A panel holds one channel of many queries, so that the softmax over the keys runs down
 * the lanes and never across them. */
#include "qs-bot-operations.h"

#include <math.h>
#include <string.h>

typedef guint64 ChannelPairs __attribute__ ((vector_size (4 * LANES)));

/* Rotation */

INLINE Vector
turn (Vector value, QsBotRotation rotation, int index)
{
  Vector swapped = (Vector) ((ChannelPairs) value << 32 | (ChannelPairs) value >> 32);

  return value * load (rotation.cosines + index) + swapped * load (rotation.sines + index);
}

void
NAMED (rotate) (const QsBotHeads *heads, QsBotImage image, QsBotShare share)
{
  int n_points = qs_bot_image_count_points (image);

  for (int point = get_first (share, n_points); point < get_end (share, n_points); point++) {
    float *values = image.values + point * image.stride;
    int column = point % image.width * heads->n_rotated;
    int row = point / image.width % image.height * heads->n_rotated;

    for (int c = 0; c < heads->n_rotated; c += LANES) {
      Vector value = turn (load (values + c), heads->by_column, column + c);

      store (values + c, turn (value, heads->by_row, row + c));
    }
  }
}

/* Attending */

/* One head on one board. Its keys and values are copied, to lie close together. */
typedef struct {
  int area;
  int key_width;
  int value_width;
  const float *keys;
  const float *values;
} KeysAndValues;

static void
copy_channels (QsBotImage board, int first, int count, float *to)
{
  for (int point = 0; point < qs_bot_image_count_points (board); point++)
    memcpy (to + point * count, board.values + point * board.stride + first,
            count * sizeof (float));
}

/* Turns half a panel of scores, as powers of two, into weights. Returns their sum. */
static Vector
weigh (float *scores, int n_keys)
{
  Vector highest = load (scores);
  Vector sum = { 0 };

  for (int key = 1; key < n_keys; key++)
    highest = maximum (highest, load (scores + key * PANEL));
  for (int key = 0; key < n_keys; key++) {
    Vector weight = power_of_two (load (scores + key * PANEL) - highest);

    store (scores + key * PANEL, weight);
    sum += weight;
  }
  return sum;
}

/* Replaces a panel of queries, as [channel][PANEL], by their answers. */
static void
answer (const KeysAndValues *source, float *panel)
{
  _Alignas(64) float scores[QS_BOT_MAX_AREA * PANEL];
  _Alignas(64) float scales[PANEL];
  Product matching = {
    .floats = panel,
    .scales = scales,
    .depth = source->key_width,
    .input = source->keys,
    .row_step = source->key_width,
    .depth_step = 1,
    .n_rows = source->area,
    .output = scores,
    .output_step = PANEL,
  };
  Product blending = {
    .floats = scores,
    .scales = scales,
    .depth = source->area,
    .input = source->values,
    .row_step = 1,
    .depth_step = source->value_width,
    .n_rows = source->value_width,
    .output = panel,
    .output_step = PANEL,
  };

  for (int c = 0; c < PANEL; c += LANES)
    store (scales + c, repeat (LOG2_E / sqrtf ((float) source->key_width)));
  NAMED (multiply_panel) (&matching);
  for (int c = 0; c < PANEL; c += LANES)
    store (scales + c, 1 / weigh (scores + c, source->area));
  NAMED (multiply_panel) (&blending);
}

static void
attend_with_head (const KeysAndValues *source, int head, QsBotImage input, QsBotImage output)
{
  _Alignas(64) float panel[QS_BOT_MAX_HEAD_WIDTH][PANEL];
  const float *queries = input.values + head * source->key_width;
  float *answers = output.values + head * source->value_width;

  for (int first = 0; first < source->area; first += PANEL) {
    int count = MIN (PANEL, source->area - first);

    /* The last query fills the lanes that are left over. */
    for (int i = 0; i < PANEL; i++)
      for (int c = 0; c < source->key_width; c++)
        panel[c][i] = queries[(first + MIN (i, count - 1)) * input.stride + c];
    answer (source, (float *) panel);
    for (int i = 0; i < count; i++)
      for (int c = 0; c < source->value_width; c++)
        answers[(first + i) * output.stride + c] = panel[c][i];
  }
}

void
NAMED (attend) (const QsBotHeads *heads, QsBotImage input, QsBotImage output, QsBotShare share)
{
  int area = input.width * input.height;
  int n_jobs = input.n_boards * heads->n_query_heads;
  int first_key = heads->n_query_heads * heads->key_width;
  int first_value = first_key + heads->n_key_heads * heads->key_width;
  g_autofree float *keys = g_new (float, area * heads->key_width);
  g_autofree float *values = g_new (float, area * heads->value_width);
  KeysAndValues source = {
    .area = area,
    .key_width = heads->key_width,
    .value_width = heads->value_width,
    .keys = keys,
    .values = values,
  };

  for (int job = get_first (share, n_jobs); job < get_end (share, n_jobs); job++) {
    int head = job % heads->n_query_heads;
    int key_head = head * heads->n_key_heads / heads->n_query_heads;
    int index = job / heads->n_query_heads;
    QsBotImage board = qs_bot_image_get_board (input, index);

    copy_channels (board, first_key + key_head * heads->key_width, heads->key_width, keys);
    copy_channels (board, first_value + key_head * heads->value_width, heads->value_width, values);
    attend_with_head (&source, head, board, qs_bot_image_get_board (output, index));
  }
}

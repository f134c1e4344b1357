/* The half of a transformer in which every point attends to every other. It knows where they are
 * because queries and keys are turned, by angles that grow with the column and the row. */
#include "qs-bot-block.h"

#include <math.h>

typedef struct {
  QsBotNorm norm;
  QsBotLayer projection; /* To queries, keys and values. */
  QsBotHeads heads;
  QsBotLayer back;
} Attention;

/* Of one pair of channels, in radians. */
typedef struct {
  float per_column;
  float per_row;
} Frequency;

/* These two give [key head][pair], or NULL on failure. */
static Frequency *
read_learned_frequencies (QsBotReader *reader, const QsBotHeads *heads)
{
  qs_bot_reader_skip_name (reader);
  qs_bot_reader_read_count (reader, heads->n_key_heads);
  qs_bot_reader_read_count (reader, heads->key_width / 2);
  qs_bot_reader_read_count (reader, 2);
  return (Frequency *) qs_bot_reader_read_tensor (reader,
                                                  (gsize) heads->n_key_heads * heads->key_width);
}

static Frequency *
read_fixed_frequencies (QsBotReader *reader, const QsBotHeads *heads)
{
  int n_pairs = heads->key_width / 2;
  int half = n_pairs / 2;

  qs_bot_reader_skip_name (reader);

  float base = qs_bot_reader_read_float (reader);
  qs_bot_reader_require (reader, base > 0);
  if (reader->error != NULL)
    return NULL;

  Frequency *frequencies = g_new0 (Frequency, heads->n_key_heads * n_pairs);
  for (int i = 0; i < heads->n_key_heads * n_pairs; i++) {
    int pair = i % n_pairs;

    if (pair < half)
      frequencies[i].per_row = powf (base, -2.0F * (float) pair / (float) n_pairs);
    else
      frequencies[i].per_column = powf (base, -2.0F * (float) (pair - half) / (float) n_pairs);
  }
  return frequencies;
}

/* Past the keys nothing turns. */
static Frequency
get_frequency (const QsBotHeads *heads, const Frequency *frequencies, int channel)
{
  int head = channel / heads->key_width;
  int key_head = head < heads->n_query_heads ? head * heads->n_key_heads / heads->n_query_heads
                                             : head - heads->n_query_heads;

  if (key_head >= heads->n_key_heads)
    return (Frequency){ 0 };
  return frequencies[(key_head * heads->key_width + channel % heads->key_width) / 2];
}

static QsBotRotation
new_rotation (QsBotReader *reader, int n_channels)
{
  gsize size = sizeof (float) * QS_BOT_MAX_SIZE * n_channels;

  return (QsBotRotation){
    .cosines = qs_bot_reader_allocate (reader, size),
    .sines = qs_bot_reader_allocate (reader, size),
  };
}

static void
set_angle (QsBotRotation rotation, int index, float angle)
{
  rotation.cosines[index] = cosf (angle);
  rotation.cosines[index + 1] = cosf (angle);
  rotation.sines[index] = -sinf (angle);
  rotation.sines[index + 1] = sinf (angle);
}

static void
read_rotations (QsBotReader *reader, QsBotHeads *heads, gboolean are_learned)
{
  qs_bot_reader_require (reader, heads->key_width % 2 == 0);

  g_autofree Frequency *frequencies = are_learned ? read_learned_frequencies (reader, heads)
                                                  : read_fixed_frequencies (reader, heads);
  heads->n_rotated = qs_bot_pad (reader->parts->kernel,
                                 (heads->n_query_heads + heads->n_key_heads) * heads->key_width);
  heads->by_column = new_rotation (reader, heads->n_rotated);
  heads->by_row = new_rotation (reader, heads->n_rotated);
  if (frequencies == NULL || reader->error != NULL)
    return;

  for (int channel = 0; channel < heads->n_rotated; channel += 2) {
    Frequency frequency = get_frequency (heads, frequencies, channel);

    for (int line = 0; line < QS_BOT_MAX_SIZE; line++) {
      int index = line * heads->n_rotated + channel;

      set_angle (heads->by_column, index, (float) line * frequency.per_column);
      set_angle (heads->by_row, index, (float) line * frequency.per_row);
    }
  }
}

static QsBotHeads
read_heads (QsBotReader *reader)
{
  QsBotHeads heads = { 0 };

  heads.n_query_heads = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  heads.n_key_heads = qs_bot_reader_read_integer (reader, 1, MAX (heads.n_query_heads, 1));
  heads.key_width = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  heads.value_width = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  if (MAX (heads.key_width, heads.value_width) > QS_BOT_MAX_HEAD_WIDTH)
    qs_bot_reader_refuse (reader, "heads wider than " G_STRINGIFY (QS_BOT_MAX_HEAD_WIDTH));
  return heads;
}

static QsBotLayer
read_projection (QsBotReader *reader, const QsBotHeads *heads, int width)
{
  g_auto (QsBotWeights) queries =
      qs_bot_read_matrix_weights (reader, width, heads->n_query_heads * heads->key_width);
  g_auto (QsBotWeights) keys =
      qs_bot_read_matrix_weights (reader, width, heads->n_key_heads * heads->key_width);
  g_auto (QsBotWeights) values =
      qs_bot_read_matrix_weights (reader, width, heads->n_key_heads * heads->value_width);

  return qs_bot_layer_join (reader, (QsBotWeights[]){ queries, keys, values }, 3);
}

static gconstpointer
read_attention (QsBotReader *reader, int width)
{
  Attention self = { .heads = read_heads (reader) };
  gboolean rotates = qs_bot_reader_read_option (reader, "useRope");
  gboolean are_angles_learned = qs_bot_reader_read_option (reader, "learnableRope");

  self.norm = qs_bot_read_rms_norm (reader, width);
  self.projection = read_projection (reader, &self.heads, width);
  self.back = qs_bot_read_matrix (reader, self.heads.n_query_heads * self.heads.value_width, width);
  if (rotates)
    read_rotations (reader, &self.heads, are_angles_learned);
  return qs_bot_reader_keep (reader, &self, sizeof self);
}

static void
run (gconstpointer weights, QsBotPass *pass, QsBotImage trunk)
{
  const Attention *self = weights;
  QsBotImage input = qs_bot_pass_normalise (pass, &self->norm, trunk);
  QsBotImage projected = qs_bot_pass_apply (pass, &self->projection, input);
  QsBotImage answers = qs_bot_pass_new_image (pass, self->back.n_inputs);

  pass->kernel->rotate (&self->heads, projected, pass->share);
  qs_bot_pass_wait (pass);
  pass->kernel->attend (&self->heads, projected, answers, pass->share);
  qs_bot_pass_wait (pass);
  qs_bot_pass_apply_to (pass, &self->back, answers, trunk, QS_BOT_OUTPUT_ADD);
}

const QsBotBlockKind qs_bot_attention_block = {
  .keyword = "transformer_attention_block",
  .read = read_attention,
  .run = run,
};

#include "random-network.h"

#include <math.h>
#include <string.h>

#define POOLED 5
#define FIRST_RANK_INPUT 6
#define N_RANK_INPUTS 34 /* For each side. */

#define SMALL .width = 37, .neck = 9, .head = 9
#define HEADS(query, key, d, e)                                                                    \
  .n_query_heads = (query), .n_key_heads = (key), .key_width = (d), .value_width = (e)
#define PUBLISHED .version = 17, .activation = "SILU", .angles = 'L', .n_policy_channels = 2

static const Shape shapes[] = {
  { .name = "v8", .version = 8, .blocks = "OP", SMALL },
  { .name = "v9", .version = 9, .blocks = "PO", SMALL },
  { .name = "v10", .version = 10, .blocks = "O(OP)", SMALL },
  { .name = "v11", .version = 11, .blocks = "(OO)(PO)", .activation = "MISH", SMALL },
  { .name = "v12", .version = 12, .blocks = "OP", .activation = "RELU", SMALL },
  { .name = "v13", .version = 13, .blocks = "OP", .activation = "IDENTITY", SMALL },
  { .name = "v14", .version = 14, .blocks = "(O(P)O)P", .activation = "MISH", SMALL },
  { .name = "v15", .version = 15, .blocks = "(OP)", .activation = "MISH", SMALL },
  { .name = "v16", .version = 16, .blocks = "(OP)", .activation = "SILU", SMALL },
  { .name = "human",
    .version = 15,
    .blocks = "(OP)",
    .activation = "MISH",
    .is_human = TRUE,
    SMALL },
  { .name = "fixed-angles",
    .version = 17,
    .blocks = "AFAF",
    .activation = "SILU",
    .hidden = 41,
    HEADS (3, 3, 12, 12),
    .angles = 'F',
    .final_norm = 'P',
    .n_policy_channels = 2,
    SMALL },
  { .name = "shared-keys",
    .version = 17,
    .blocks = "(AF(AP)F)OA",
    .activation = "MISH",
    .hidden = 7,
    HEADS (6, 2, 6, 35),
    .angles = 'L',
    .final_norm = 'B',
    .n_policy_channels = 4,
    SMALL },
  { .name = "no-angles",
    .version = 17,
    .blocks = "OA",
    .activation = "RELU",
    HEADS (1, 1, 5, 3),
    .n_policy_channels = 2,
    .assumes_suicide = TRUE,
    SMALL },
  { .name = "tf2-b10c384",
    .blocks = "(AFAF)",
    .n_repeats = 9,
    .width = 384,
    .neck = 192,
    .hidden = 512,
    .head = 48,
    HEADS (6, 6, 32, 32),
    .final_norm = 'B',
    PUBLISHED },
  { .name = "tf3-b10c512",
    .blocks = "(AFAFAF)",
    .n_repeats = 9,
    .width = 512,
    .neck = 256,
    .hidden = 768,
    .head = 64,
    HEADS (8, 8, 32, 32),
    .final_norm = 'B',
    PUBLISHED },
  { .name = "tf3-b11c768",
    .blocks = "(AFAFAF)",
    .n_repeats = 10,
    .width = 768,
    .neck = 384,
    .hidden = 1152,
    .head = 96,
    HEADS (12, 12, 32, 32),
    PUBLISHED },
  { 0 },
};

typedef struct {
  const Shape *shape;
  GString *file;
  GRand *random;
  gboolean binary;
} Maker;

/* Layers */

static void
add_values (Maker *self, const float *values, int count)
{
  g_string_append (self->file, self->binary ? "@BIN@" : "");
  for (int i = 0; i < count; i++) {
    union {
      float value;
      guint32 bits;
    } number = { values[i] };
    guint32 stored = GUINT32_TO_LE (number.bits);

    if (self->binary)
      g_string_append_len (self->file, (const char *) &stored, sizeof stored);
    else
      g_string_append_printf (self->file, "%.9g ", number.value);
  }
  g_string_append_c (self->file, '\n');
}

static float *
draw_values (Maker *self, int count, double min, double max)
{
  float *values = g_new (float, count);

  for (int i = 0; i < count; i++)
    values[i] = (float) g_rand_double_range (self->random, min, max);
  return values;
}

static void
add_tensor (Maker *self, int count, double min, double max)
{
  g_autofree float *values = draw_values (self, count, min, max);

  add_values (self, values, count);
}

/* A matrix has @size 0. */
static void
add_layer_with_gain (Maker *self, int size, int n_inputs, int n_outputs, double gain)
{
  int fan_in = MAX (size * size, 1) * n_inputs;

  if (size > 0)
    g_string_append_printf (self->file, "conv %d %d %d %d 1 1\n", size, size, n_inputs, n_outputs);
  else
    g_string_append_printf (self->file, "matrix %d %d\n", n_inputs, n_outputs);
  add_tensor (self, fan_in * n_outputs, -2 * gain / sqrt (fan_in), 2 * gain / sqrt (fan_in));
}

static void
add_layer (Maker *self, int size, int n_inputs, int n_outputs)
{
  add_layer_with_gain (self, size, n_inputs, n_outputs, 1);
}

/* A deep trunk would otherwise grow without bound. */
static void
add_last_layer (Maker *self, int size, int n_inputs, int n_outputs)
{
  add_layer_with_gain (self, size, n_inputs, n_outputs, 1 / sqrt (1 + self->shape->n_repeats));
}

static void
add_activation (Maker *self)
{
  g_string_append (self->file, "act\n");
  if (self->shape->activation != NULL)
    g_string_append_printf (self->file, "ACTIVATION_%s\n", self->shape->activation);
}

static void
add_norm (Maker *self, int count)
{
  g_string_append_printf (self->file, "norm %d 1e-5 1 1\n", count);
  add_tensor (self, count, -0.2, 0.2);
  add_tensor (self, count, 0.5, 2);
  add_tensor (self, count, 0.5, 1.5);
  add_tensor (self, count, -0.2, 0.2);
  add_activation (self);
}

static void
add_rms_norm (Maker *self, int count)
{
  g_string_append_printf (self->file, "rms %d 1e-6\n", count);
  add_tensor (self, count, 0.5, 1.5);
}

static void
add_dense (Maker *self, int n_inputs, int n_outputs)
{
  add_layer (self, 0, n_inputs, n_outputs);
  g_string_append_printf (self->file, "bias %d\n", n_outputs);
  add_tensor (self, n_outputs, -0.2, 0.2);
}

static void
add_middle (Maker *self, int size, int width, int middle, gboolean pools)
{
  add_layer (self, size, width, middle);
  if (pools) {
    add_layer (self, size, width, POOLED);
    add_norm (self, POOLED);
    add_layer (self, 0, 3 * POOLED, middle);
  }
  add_norm (self, middle);
}

/* Blocks */

static void
add_residual (Maker *self, int width, gboolean pools)
{
  g_string_append (self->file, pools ? "gpool_block b\n" : "ordinary_block a\n");
  add_norm (self, width);
  add_middle (self, 3, width, self->shape->neck, pools);
  add_last_layer (self, 3, self->shape->neck, width);
}

static void
add_attention (Maker *self, int width)
{
  const Shape *shape = self->shape;

  g_string_append_printf (self->file, "transformer_attention_block t %d %d %d %d %d %d\n",
                          shape->n_query_heads, shape->n_key_heads, shape->key_width,
                          shape->value_width, shape->angles != 0, shape->angles == 'L');
  add_rms_norm (self, width);
  add_layer (self, 0, width, shape->n_query_heads * shape->key_width);
  add_layer (self, 0, width, shape->n_key_heads * shape->key_width);
  add_layer (self, 0, width, shape->n_key_heads * shape->value_width);
  add_layer (self, 0, shape->n_query_heads * shape->value_width, width);
  if (shape->angles == 'F')
    g_string_append (self->file, "theta 100\n");
  if (shape->angles == 'L') {
    g_string_append_printf (self->file, "freqs %d %d 2\n", shape->n_key_heads,
                            shape->key_width / 2);
    add_tensor (self, shape->n_key_heads * shape->key_width, -1, 1);
  }
}

static void
add_feed_forward (Maker *self, int width)
{
  g_string_append_printf (self->file, "transformer_ffn_block f %d %d 1\n", width,
                          self->shape->hidden);
  add_rms_norm (self, width);
  add_layer (self, 0, width, self->shape->hidden);
  add_layer (self, 0, width, self->shape->hidden);
  add_last_layer (self, 0, self->shape->hidden, width);
}

/* Up to the bracket that closes them, or the end. */
static int
count_blocks (const char *letters)
{
  int count = 0;

  for (int depth = 0; *letters != '\0' && depth >= 0; letters++) {
    if (depth == 0 && *letters != ')')
      count++;
    if (*letters == '(')
      depth++;
    if (*letters == ')')
      depth--;
  }
  return count;
}

/* Returns the letters after them. */
static const char *
add_blocks (Maker *self, const char *letters, int width)
{
  for (; *letters != '\0' && *letters != ')'; letters++) {
    if (*letters == '(') {
      g_string_append_printf (self->file, "nested_bottleneck_block n %d\n",
                              count_blocks (letters + 1));
      add_norm (self, width);
      add_layer (self, 1, width, self->shape->neck);
      letters = add_blocks (self, letters + 1, self->shape->neck);
      add_norm (self, self->shape->neck);
      add_last_layer (self, 1, self->shape->neck, width);
    } else if (*letters == 'A') {
      add_attention (self, width);
    } else if (*letters == 'F') {
      add_feed_forward (self, width);
    } else {
      add_residual (self, width, *letters == 'P');
    }
  }
  return letters;
}

/* The whole */

static void
add_header (Maker *self)
{
  g_string_append_printf (self->file, "random\n%d\n22\n19\n", self->shape->version);
  if (self->shape->version >= 13)
    g_string_append (self->file, "20 21 22 23 40 0.3 150\n");
  if (self->shape->version >= 15)
    g_string_append_printf (self->file, "%d %d 0 0 0 0 0 0\n", self->shape->is_human,
                            self->shape->assumes_suicide);
}

/* Each step of a rank pushes the same way, so that neighbouring ranks play alike, as people do. */
static void
add_encoder (Maker *self)
{
  g_autofree float *weights = draw_values (self, 192 * 33, -0.2, 0.2);

  for (int input = FIRST_RANK_INPUT; input < FIRST_RANK_INPUT + 2 * N_RANK_INPUTS; input++)
    for (int c = 0; c < 33 && (input - FIRST_RANK_INPUT) % N_RANK_INPUTS > 0; c++)
      weights[input * 33 + c] = weights[(input - 1) * 33 + c];

  g_string_append (self->file, "encoder 192\nmatrix 192 33\n");
  add_values (self, weights, 192 * 33);
  g_string_append (self->file, "bias 33\n");
  add_tensor (self, 33, -0.2, 0.2);
  add_activation (self);
  add_dense (self, 33, 21);
  add_activation (self);
  add_layer_with_gain (self, 0, 21, self->shape->width, 2);
}

static void
add_trunk (Maker *self)
{
  const Shape *shape = self->shape;

  g_string_append_printf (self->file, "trunk %d %d 1 1 1 1\n",
                          count_blocks (shape->blocks) * (1 + shape->n_repeats), shape->width);
  if (shape->version >= 15)
    g_string_append_printf (self->file, "%d 0 0 0 0 0\n", shape->final_norm != 0);
  add_layer (self, shape->version < 11 ? 5 : 3, 22, shape->width);
  add_layer (self, 0, 19, shape->width);
  if (shape->is_human)
    add_encoder (self);
  for (int i = 0; i <= shape->n_repeats; i++)
    add_blocks (self, shape->blocks, shape->width);

  if (shape->final_norm == 0) {
    add_norm (self, shape->width);
    return;
  }
  g_string_append_printf (self->file, "rms %d 1e-6 %d 0\n", shape->width, shape->final_norm == 'B');
  add_tensor (self, shape->width, 0.5, 1.5);
  add_tensor (self, shape->width, -0.2, 0.2);
  add_activation (self);
}

static int
count_policy_channels (const Shape *shape)
{
  if (shape->version == 17)
    return shape->n_policy_channels;
  if (shape->version == 16)
    return 4;
  return shape->version >= 12 ? 2 : 1;
}

static void
add_policy_head (Maker *self)
{
  const Shape *shape = self->shape;
  int n_channels = count_policy_channels (shape);

  g_string_append (self->file, "policyhead\n");
  if (shape->version >= 17)
    g_string_append_printf (self->file, "%d 0 0 0\n", n_channels);
  add_middle (self, 1, shape->width, shape->head, TRUE);
  if (shape->version == 8) {
    add_layer (self, 1, shape->head, n_channels);
  } else {
    /* A flat policy would hide mistakes, and so would one that always passes. */
    g_string_append_printf (self->file, "conv 1 1 %d %d 1 1\n", shape->head, n_channels);
    add_tensor (self, shape->head * n_channels, -10 / sqrt (shape->head), 20 / sqrt (shape->head));
  }
  if (shape->version >= 15) {
    add_dense (self, 3 * POOLED, shape->head);
    add_activation (self);
  }
  add_layer (self, 0, shape->version >= 15 ? shape->head : 3 * POOLED, n_channels);
}

static void
add_value_head (Maker *self)
{
  const Shape *shape = self->shape;

  g_string_append (self->file, shape->version >= 17 ? "valuehead 0 0 0\n" : "valuehead\n");
  add_middle (self, 1, shape->width, shape->head, FALSE);
  add_dense (self, 3 * shape->head, POOLED);
  add_activation (self);
  add_dense (self, POOLED, 3);
  add_dense (self, POOLED, shape->version >= 9 ? 6 : 4);
  add_layer (self, 1, shape->head, 1);
}

const Shape *
list_shapes (void)
{
  return shapes;
}

const Shape *
find_shape (const char *name)
{
  for (const Shape *shape = shapes; shape->name != NULL; shape++)
    if (g_str_equal (shape->name, name))
      return shape;
  g_error ("There is no shape “%s”", name);
}

GString *
make_network_of_shape (const Shape *shape, guint32 seed, gboolean binary)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Maker maker = { .shape = shape, .file = g_string_new (NULL), .random = random, .binary = binary };

  add_header (&maker);
  add_trunk (&maker);
  add_policy_head (&maker);
  add_value_head (&maker);
  return maker.file;
}

GString *
make_random_network (guint32 seed, gboolean binary)
{
  return make_network_of_shape (find_shape ("v8"), seed, binary);
}

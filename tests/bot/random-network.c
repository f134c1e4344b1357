#include "random-network.h"

#include <math.h>

#define WIDTH 37
#define MIDDLE 9
#define POOLED 5

typedef struct {
  GString *file;
  GRand *random;
  gboolean binary;
} Maker;

static void
add_tensor (Maker *self, int count, double min, double max)
{
  g_string_append (self->file, self->binary ? "@BIN@" : "");
  for (int i = 0; i < count; i++) {
    union {
      float value;
      guint32 bits;
    } number = { (float) g_rand_double_range (self->random, min, max) };
    guint32 stored = GUINT32_TO_LE (number.bits);

    if (self->binary)
      g_string_append_len (self->file, (const char *) &stored, sizeof stored);
    else
      g_string_append_printf (self->file, "%.9g ", number.value);
  }
  g_string_append_c (self->file, '\n');
}

/* A matrix has @size 0. */
static void
add_layer (Maker *self, int size, int n_inputs, int n_outputs)
{
  int fan_in = MAX (size * size, 1) * n_inputs;

  if (size > 0)
    g_string_append_printf (self->file, "conv %d %d %d %d 1 1\n", size, size, n_inputs, n_outputs);
  else
    g_string_append_printf (self->file, "matrix %d %d\n", n_inputs, n_outputs);
  add_tensor (self, fan_in * n_outputs, -2 / sqrt (fan_in), 2 / sqrt (fan_in));
}

static void
add_norm (Maker *self, int count)
{
  g_string_append_printf (self->file, "norm %d 1e-5 1 1\n", count);
  add_tensor (self, count, -0.2, 0.2);
  add_tensor (self, count, 0.5, 2);
  add_tensor (self, count, 0.5, 1.5);
  add_tensor (self, count, -0.2, 0.2);
  g_string_append (self->file, "act\n");
}

static void
add_dense (Maker *self, int n_inputs, int n_outputs)
{
  add_layer (self, 0, n_inputs, n_outputs);
  g_string_append_printf (self->file, "bias %d\n", n_outputs);
  add_tensor (self, n_outputs, -0.2, 0.2);
}

static void
add_middle (Maker *self, int size, gboolean pools)
{
  add_layer (self, size, WIDTH, MIDDLE);
  if (pools) {
    add_layer (self, size, WIDTH, POOLED);
    add_norm (self, POOLED);
    add_layer (self, 0, 3 * POOLED, MIDDLE);
  }
  add_norm (self, MIDDLE);
}

static void
add_block (Maker *self, gboolean pools)
{
  g_string_append (self->file, pools ? "gpool_block b\n" : "ordinary_block a\n");
  add_norm (self, WIDTH);
  add_middle (self, 3, pools);
  add_layer (self, 3, MIDDLE, WIDTH);
}

GString *
make_random_network (guint32 seed, gboolean binary)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Maker maker = {
    .file = g_string_new ("random\n8\n22\n19\n"),
    .random = random,
    .binary = binary,
  };

  g_string_append_printf (maker.file, "trunk 2 %d 1 1 1 1\n", WIDTH);
  add_layer (&maker, 5, 22, WIDTH);
  add_layer (&maker, 0, 19, WIDTH);
  add_block (&maker, FALSE);
  add_block (&maker, TRUE);
  add_norm (&maker, WIDTH);

  g_string_append (maker.file, "policyhead\n");
  add_middle (&maker, 1, TRUE);
  add_layer (&maker, 1, MIDDLE, 1);
  add_layer (&maker, 0, 3 * POOLED, 1);

  g_string_append (maker.file, "valuehead\n");
  add_middle (&maker, 1, FALSE);
  add_dense (&maker, 3 * MIDDLE, POOLED);
  g_string_append (maker.file, "act\n");
  add_dense (&maker, POOLED, 3);
  add_dense (&maker, POOLED, 4);
  add_layer (&maker, 1, MIDDLE, 1);
  return maker.file;
}

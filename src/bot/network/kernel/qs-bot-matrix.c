#include "qs-bot-operations.h"

/* As many rows of two vectors as leave three registers free. */
#define MAX_ROWS (LANES == 16 ? 13 : 6)

typedef struct {
  int first_row;
  const char *prefetch;
  gsize prefetch_step;
} Block;

INLINE void
store_sums (const Product *product, Vector (*sums)[2], int first_row, int n_rows)
{
  Vector left_scale = load (product->scales);
  Vector right_scale = load (product->scales + LANES);
  float *output = product->output + first_row * product->output_step;
  gsize output_step = product->output_step;
  gboolean adds = product->adds;

#pragma GCC unroll 16
  for (int row = 0; row < n_rows; row++, output += output_step) {
    Vector left = sums[row][0] * left_scale;
    Vector right = sums[row][1] * right_scale;

    if (adds) {
      left += load (output);
      right += load (output + LANES);
    }
    store (output, left);
    store (output + LANES, right);
  }
}

/* With @n_rows a constant, the sums stay in registers. */
INLINE void
multiply_block (const Product *product, Block block, int n_rows, gboolean has_pairs)
{
  Vector sums[MAX_ROWS][2] = { 0 };
  const float *input = product->input + block.first_row * product->row_step;

  for (gsize i = 0; i < product->depth; i++, input += has_pairs ? 1 : product->depth_step) {
    Vector left;
    Vector right;

    if (has_pairs) {
      Bits pairs = *(const Bits *) (product->pairs + i * LANES);

      left = __builtin_convertvector((Integers) pairs, Vector);
      right = __builtin_convertvector((Integers) (pairs << 16), Vector);
      __builtin_prefetch (block.prefetch + i * block.prefetch_step);
    } else {
      left = load (product->floats + i * PANEL);
      right = load (product->floats + i * PANEL + LANES);
    }
#pragma GCC unroll 16
    for (int row = 0; row < n_rows; row++) {
      sums[row][0] += input[row * product->row_step] * left;
      sums[row][1] += input[row * product->row_step] * right;
    }
  }
  store_sums (product, sums, block.first_row, n_rows);
}

INLINE void
multiply_blocks (const Product *product, gboolean has_pairs)
{
  int n_blocks = (product->n_rows + MAX_ROWS - 1) / MAX_ROWS;
  Block block = { .prefetch_step = (sizeof (Bits) + n_blocks - 1) / n_blocks };

  /* The weights are too many for any cache. Each block fetches its share of the next panel's. */
  if (has_pairs)
    block.prefetch = (const char *) (product->pairs + product->depth * LANES);

  /* The blocks are of about equal size, because a small one leaves the multipliers idle. */
  for (; n_blocks > 0; n_blocks--) {
    int n_rows = (product->n_rows - block.first_row + n_blocks - 1) / n_blocks;

/* Unrolled, this makes one copy of the block's code for each number of rows. */
#pragma GCC unroll 16
    for (int constant = 1; constant <= MAX_ROWS; constant++)
      if (n_rows == constant)
        multiply_block (product, block, constant, has_pairs);
    block.first_row += n_rows;
    if (has_pairs)
      block.prefetch += block.prefetch_step * product->depth;
  }
}

void
NAMED (multiply_panel) (const Product *product)
{
  if (product->floats == NULL)
    multiply_blocks (product, TRUE);
  else
    multiply_blocks (product, FALSE);
}

static void
multiply_and_gate (Product product, float *output, int output_step)
{
  _Alignas(64) float sums[QS_BOT_MAX_AREA][PANEL];

  product.output = (float *) sums;
  product.output_step = PANEL;
  NAMED (multiply_panel) (&product);
  for (int row = 0; row < product.n_rows; row++)
    store (output + row * output_step, silu (load (sums[row])) * load (sums[row] + LANES));
}

void
NAMED (multiply) (const QsBotLayer *layer, QsBotImage input, QsBotImage output,
                  QsBotOutputMode mode, QsBotShare share)
{
  int n_panels = layer->stride / PANEL;

  for (int panel = get_first (share, n_panels); panel < get_end (share, n_panels); panel++) {
    Product product = {
      .pairs = layer->pairs + panel * layer->n_inputs * LANES,
      .scales = layer->scales + panel * PANEL,
      .depth = layer->n_inputs,
      .input = input.values,
      .row_step = input.stride,
      .n_rows = qs_bot_image_count_points (input),
      .output = output.values + panel * PANEL,
      .output_step = output.stride,
      .adds = mode == QS_BOT_OUTPUT_ADD,
    };

    if (mode == QS_BOT_OUTPUT_GATE)
      multiply_and_gate (product, output.values + panel * LANES, output.stride);
    else
      NAMED (multiply_panel) (&product);
  }
}

/* Built once for each instruction set, with KERNEL as its name and LANES floats in a vector. */
#include "qs-bot-kernel.h"

#define PANEL (2 * LANES)
#define TILE QS_BOT_TILE
#define PATCH QS_BOT_PATCH
#define LINE_FLOATS 16

/* As many rows of two vectors as leave three registers free. */
#define MAX_ROWS (LANES == 16 ? 13 : 6)

#define INLINE static inline __attribute__ ((always_inline))

typedef float Vector __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef int Mask __attribute__ ((vector_size (4 * LANES)));

INLINE Vector
load (const float *from)
{
  return *(const Vector *) from;
}

INLINE void
store (float *to, Vector value)
{
  *(Vector *) to = value;
}

/* Normalisation, and then ReLU without a branch: a comparison gives a mask of each lane. */
INLINE Vector
activate (Vector value, Vector scale, Vector bias)
{
  value = value * scale + bias;
  return (Vector) ((Mask) value & (value > 0));
}

INLINE int
count_tiles (int side)
{
  return (side + TILE - 1) / TILE;
}

/* Matrices */

typedef struct {
  const float *weights; /* One panel: [input][PANEL] */
  gsize n_inputs;
  gsize input_stride;
  gsize output_stride;
} Product;

/* With @n_rows a constant, the sums stay in registers. */
INLINE void
multiply_block (const Product *product, const float *input, float *output, int n_rows,
                const float *prefetch, int prefetch_step)
{
  Vector sums[MAX_ROWS][2] = { 0 };
  const float *weights = product->weights;

  for (gsize i = 0; i < product->n_inputs; i++, weights += PANEL) {
    Vector left = load (weights);
    Vector right = load (weights + LANES);

    for (int line = 0; line < PANEL; line += LINE_FLOATS)
      __builtin_prefetch (prefetch + i * prefetch_step + line);
#pragma GCC unroll 16
    for (int row = 0; row < n_rows; row++) {
      sums[row][0] += input[row * product->input_stride + i] * left;
      sums[row][1] += input[row * product->input_stride + i] * right;
    }
  }
#pragma GCC unroll 16
  for (int row = 0; row < n_rows; row++) {
    store (output + row * product->output_stride, sums[row][0]);
    store (output + row * product->output_stride + LANES, sums[row][1]);
  }
}

static void
multiply_panel (const Product *product, const float *input, float *output, int n_rows)
{
  int n_blocks = (n_rows + MAX_ROWS - 1) / MAX_ROWS;

  /* The weights are too many for any cache. Each block fetches its share of the next panel's. */
  const float *prefetch = product->weights + product->n_inputs * PANEL;
  int prefetch_step = (PANEL + n_blocks - 1) / n_blocks;

  /* The blocks are of about equal size, because a small one leaves the multipliers idle. */
  for (; n_blocks > 0; n_blocks--) {
    int block = (n_rows + n_blocks - 1) / n_blocks;

/* Unrolled, this makes one copy of the block's code for each number of rows. */
#pragma GCC unroll 16
    for (int constant = 1; constant <= MAX_ROWS; constant++)
      if (block == constant)
        multiply_block (product, input, output, constant, prefetch, prefetch_step);
    input += block * product->input_stride;
    output += block * product->output_stride;
    prefetch += prefetch_step * product->n_inputs;
    n_rows -= block;
  }
}

static void
multiply (const QsBotLayer *layer, QsBotImage input, float *output)
{
  for (int first = 0; first < layer->stride; first += PANEL) {
    Product product = {
      .weights = layer->weights + first * layer->n_inputs,
      .n_inputs = layer->n_inputs,
      .input_stride = input.stride,
      .output_stride = layer->stride,
    };

    multiply_panel (&product, input.values, output + first, input.width * input.height);
  }
}

static void
normalise (const QsBotNorm *norm, QsBotImage image)
{
  float *values = image.values;

  for (int point = 0; point < image.width * image.height; point++)
    for (int c = 0; c < image.stride; c += LANES, values += LANES)
      store (values, activate (load (values), load (norm->scale + c), load (norm->bias + c)));
}

/* The first layer */

static void
scatter_one (const QsBotLayer *layer, int channel, int x, int y, QsBotImage output)
{
  int reach = layer->size / 2;

  for (int to_y = MAX (y - reach, 0); to_y <= MIN (y + reach, output.height - 1); to_y++) {
    for (int to_x = MAX (x - reach, 0); to_x <= MIN (x + reach, output.width - 1); to_x++) {
      int tap = (y - to_y + reach) * layer->size + x - to_x + reach;
      const float *weights = layer->weights + (tap * layer->n_inputs + channel) * layer->stride;
      float *values = output.values + (to_y * output.width + to_x) * output.stride;

      for (int c = 0; c < layer->stride; c += LANES)
        store (values + c, load (values + c) + load (weights + c));
    }
  }
}

static void
scatter (const QsBotLayer *layer, const guint32 *masks, QsBotImage output)
{
  for (int y = 0; y < output.height; y++)
    for (int x = 0; x < output.width; x++)
      for (guint32 mask = *masks++; mask != 0; mask &= mask - 1)
        scatter_one (layer, __builtin_ctz (mask), x, y, output);
}

/* Winograd. Patches lie as [place in the patch][tile][channel]. */

/* Bᵀ, along a row or a column of a patch. */
INLINE void
transform_line (Vector *line, int step)
{
  Vector d[PATCH];

  for (int i = 0; i < PATCH; i++)
    d[i] = line[i * step];
  line[0] = 4 * d[0] - 5 * d[2] + d[4];
  line[step] = (d[4] - 4 * d[2]) + (d[3] - 4 * d[1]);
  line[2 * step] = (d[4] - 4 * d[2]) - (d[3] - 4 * d[1]);
  line[3 * step] = (d[4] - d[2]) + 2 * (d[3] - d[1]);
  line[4 * step] = (d[4] - d[2]) - 2 * (d[3] - d[1]);
  line[5 * step] = 4 * d[1] - 5 * d[3] + d[5];
}

/* Aᵀ, which leaves four values at the start of the line. */
INLINE void
inverse_transform_line (Vector *line, int step)
{
  Vector near_sum = line[step] + line[2 * step];
  Vector near_difference = line[step] - line[2 * step];
  Vector far_sum = line[3 * step] + line[4 * step];
  Vector far_difference = line[3 * step] - line[4 * step];

  line[0] += near_sum + far_sum;
  line[step] = near_difference + 2 * far_difference;
  line[2 * step] = near_sum + 4 * far_sum;
  line[3 * step] = near_difference + 8 * far_difference + line[5 * step];
}

INLINE void
gather_patch (const QsBotNorm *norm, QsBotImage input, int left, int top, int channel,
              Vector *patch)
{
  Vector scale = load (norm->scale + channel);
  Vector bias = load (norm->bias + channel);

  for (int y = top; y < top + PATCH; y++, patch += PATCH) {
    for (int x = left; x < left + PATCH; x++) {
      gboolean inside = x >= 0 && x < input.width && y >= 0 && y < input.height;

      patch[x - left] = (Vector){ 0 };
      if (inside)
        patch[x - left] = activate (
            load (input.values + (y * input.width + x) * input.stride + channel), scale, bias);
    }
    transform_line (patch, 1);
  }
}

static void
transform (const QsBotNorm *norm, QsBotImage input, float *patches)
{
  int across = count_tiles (input.width);
  int n_tiles = across * count_tiles (input.height);
  Vector patch[PATCH * PATCH];

  for (int tile = 0; tile < n_tiles; tile++) {
    for (int c = 0; c < input.stride; c += LANES) {
      gather_patch (norm, input, tile % across * TILE - 1, tile / across * TILE - 1, c, patch);
      for (int x = 0; x < PATCH; x++) {
        transform_line (patch + x, PATCH);
        for (int place = x; place < PATCH * PATCH; place += PATCH)
          store (patches + (place * n_tiles + tile) * input.stride + c, patch[place]);
      }
    }
  }
}

INLINE void
inverse_transform_tile (const float *products, QsBotImage output, int left, int top, int channel,
                        gboolean add)
{
  Vector patch[PATCH * PATCH];

  for (int x = 0; x < PATCH; x++) {
    for (int place = x; place < PATCH * PATCH; place += PATCH)
      patch[place] = load (products + place * PANEL);
    inverse_transform_line (patch + x, PATCH);
  }
  for (int y = 0; y < MIN (TILE, output.height - top); y++) {
    inverse_transform_line (patch + y * PATCH, 1);
    for (int x = 0; x < MIN (TILE, output.width - left); x++) {
      float *to = output.values + ((top + y) * output.width + left + x) * output.stride + channel;

      if (add)
        patch[y * PATCH + x] += load (to);
      store (to, patch[y * PATCH + x]);
    }
  }
}

/* A panel of outputs at a time, so that its products are still in the cache when they are read. */
static void
convolve (const QsBotLayer *layer, const float *patches, int patch_stride, QsBotImage output,
          gboolean add)
{
  _Alignas(64) float products[QS_BOT_MAX_TILES][PATCH * PATCH * PANEL];
  Product product = {
    .weights = layer->weights,
    .n_inputs = layer->n_inputs,
    .input_stride = patch_stride,
    .output_stride = G_N_ELEMENTS (products[0]),
  };
  int across = count_tiles (output.width);
  int n_tiles = across * count_tiles (output.height);

  for (int first = 0; first < layer->stride; first += PANEL) {
    for (int place = 0; place < PATCH * PATCH; place++, product.weights += layer->n_inputs * PANEL)
      multiply_panel (&product, patches + place * n_tiles * patch_stride,
                      (float *) products + place * PANEL, n_tiles);
    for (int tile = 0; tile < n_tiles; tile++)
      for (int c = 0; c < PANEL; c += LANES)
        inverse_transform_tile (products[tile] + c, output, tile % across * TILE,
                                tile / across * TILE, first + c, add);
  }
}

const QsBotKernel G_PASTE (qs_bot_kernel_, KERNEL) = {
  .name = G_STRINGIFY (KERNEL),
  .panel = PANEL,
  .scatter = scatter,
  .transform = transform,
  .convolve = convolve,
  .multiply = multiply,
  .normalise = normalise,
};

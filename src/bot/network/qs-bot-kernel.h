/* The arithmetic of a network, in one version for each instruction set. The structures here only
 * point to numbers, which a network or a workspace owns. */
#pragma once

#include <glib.h>

#define QS_BOT_MAX_SIZE 19
#define QS_BOT_MAX_AREA (QS_BOT_MAX_SIZE * QS_BOT_MAX_SIZE)

/* Winograd's F(4×4, 3×3) makes 16 outputs from a patch of 6×6 with 36 products, not 144. */
#define QS_BOT_TILE 4
#define QS_BOT_PATCH 6
#define QS_BOT_N_PLACES (QS_BOT_PATCH * QS_BOT_PATCH)

/* Of all the boards in a batch together, which also have QS_BOT_MAX_AREA points at most. */
#define QS_BOT_MAX_TILES 36

#define QS_BOT_MAX_FILTER_SIZE 9 /* In the first layer. */
#define QS_BOT_MAX_HEAD_WIDTH 256

/* A convolution or a matrix. Its outputs are padded with zeros to whole panels. */
typedef struct {
  int size; /* The side of the filter: 3, or 1 for a matrix. */
  int n_inputs;
  int n_outputs;
  int stride;     /* The number of outputs with that padding. */
  guint32 *pairs; /* Two weights of 16 bits in each. */
  float *scales;  /* For each output, at each place of a patch. */
} QsBotLayer;

/* A convolution of inputs that are 0 or 1. */
typedef struct {
  int size;
  int n_inputs;
  int stride;
  float *weights; /* [y][x][input][output] */
} QsBotSparseLayer;

typedef enum {
  QS_BOT_ACTIVATION_IDENTITY,
  QS_BOT_ACTIVATION_RELU,
  QS_BOT_ACTIVATION_MISH,
  QS_BOT_ACTIVATION_SILU,
  QS_BOT_N_ACTIVATIONS,
} QsBotActivation;

/* What a normalisation first divides by. */
typedef enum {
  QS_BOT_DIVISOR_NONE,
  QS_BOT_DIVISOR_POINT, /* The root mean square of each point's channels. */
  QS_BOT_DIVISOR_BOARD, /* That of the whole board. */
} QsBotDivisor;

/* Divide, scale, add the bias, and activate. The scale and the bias are padded like a layer. */
typedef struct {
  int n_channels;
  QsBotDivisor divisor;
  float epsilon;
  float *scale;
  float *bias;
  QsBotActivation activation;
} QsBotNorm;

/* The channels of each point lie together, the points in reading order, and the boards in turn. */
typedef struct {
  int width;
  int height;
  int n_boards;
  int stride;
  float *values;
} QsBotImage;

/* Turns each pair of channels by an angle for each column, or for each row. */
typedef struct {
  float *cosines; /* [column or row][channel] */
  float *sines;   /* The same, and negated for the first of a pair. */
} QsBotRotation;

/* At each point lie the queries of all heads, then the keys, and then the values. */
typedef struct {
  int n_query_heads;
  int n_key_heads;
  int key_width;
  int value_width;
  int n_rotated; /* Channels, with padding; 0 if position plays no part. */
  QsBotRotation by_column;
  QsBotRotation by_row;
} QsBotHeads;

typedef enum {
  QS_BOT_OUTPUT_SET,
  QS_BOT_OUTPUT_ADD,

  /* For a matrix: the SiLU of each panel's first half, times its second half. */
  QS_BOT_OUTPUT_GATE,
} QsBotOutputMode;

/* The part of an operation that one of @count threads does. */
typedef struct {
  int index;
  int count;
} QsBotShare;

#define QS_BOT_WHOLE ((QsBotShare){ .index = 0, .count = 1 })

typedef struct {
  const char *name;
  int panel; /* How many outputs it works on at once. */

  /* Fills the pairs and the scales of @layer from @weights, which lie as [y][x][input][output] with
   * the layer's stride. */
  void (*pack) (const QsBotLayer *layer, const float *weights);

  /* Gives @bias plus the response to a mask of channels for each point of one board. */
  void (*scatter) (const QsBotSparseLayer *layer, const guint32 *masks, const float *bias,
                   QsBotImage output, QsBotShare share);

  void (*normalise) (const QsBotNorm *norm, QsBotImage input, float *output, QsBotShare share);

  /* Gives the mean and the maximum of each channel of one board. */
  void (*pool) (QsBotImage input, float *means, float *maxima);

  /* Applies a matrix at each point. */
  void (*multiply) (const QsBotLayer *layer, QsBotImage input, QsBotImage output,
                    QsBotOutputMode mode, QsBotShare share);

  /* A convolution takes its input to Winograd's domain first. */
  void (*transform) (QsBotImage input, float *patches, QsBotShare share);
  void (*convolve) (const QsBotLayer *layer, const float *patches, int patch_stride,
                    QsBotImage output, QsBotOutputMode mode, QsBotShare share);

  void (*rotate) (const QsBotHeads *heads, QsBotImage image, QsBotShare share);
  void (*attend) (const QsBotHeads *heads, QsBotImage input, QsBotImage output, QsBotShare share);
} QsBotKernel;

extern const QsBotKernel qs_bot_kernel_portable;
extern const QsBotKernel qs_bot_kernel_avx2;
extern const QsBotKernel qs_bot_kernel_avx512;

/* Returns: (transfer none): the kernels that this processor can run, the fastest first, and then
 * NULL */
const QsBotKernel *const *qs_bot_list_kernels (void);

/* Rounds @n_channels up to whole panels. */
static inline int
qs_bot_pad (const QsBotKernel *kernel, int n_channels)
{
  return (n_channels + kernel->panel - 1) / kernel->panel * kernel->panel;
}

static inline int
qs_bot_count_tiles (int side)
{
  return (side + QS_BOT_TILE - 1) / QS_BOT_TILE;
}

static inline int
qs_bot_image_count_points (QsBotImage image)
{
  return image.n_boards * image.width * image.height;
}

static inline QsBotImage
qs_bot_image_get_board (QsBotImage image, int board)
{
  image.values += board * image.width * image.height * image.stride;
  image.n_boards = 1;
  return image;
}

/* The arithmetic of a network, in one version for each instruction set. The structures here only
 * point to floats, which a network or a workspace owns. */
#pragma once

#include <glib.h>

#define QS_BOT_MAX_SIZE 19
#define QS_BOT_MAX_AREA (QS_BOT_MAX_SIZE * QS_BOT_MAX_SIZE)

/* Winograd's F(4×4, 3×3) makes 16 outputs from a patch of 6×6 with 36 products, not 144. */
#define QS_BOT_TILE 4
#define QS_BOT_PATCH 6
#define QS_BOT_MAX_TILES 25

/* A convolution or a matrix. Its outputs are padded with zeros to whole panels. */
typedef struct {
  int size; /* The side of the filter; 1 for a matrix. */
  int n_inputs;
  int n_outputs;
  int stride; /* The number of outputs with that padding. */
  float *weights;
} QsBotLayer;

/* Normalisation: scale, add the bias, and then clip at zero. Both are padded like a layer. */
typedef struct {
  float *scale;
  float *bias;
} QsBotNorm;

/* The channels of each point lie together, and the points in reading order. */
typedef struct {
  int width;
  int height;
  int stride;
  float *values;
} QsBotImage;

typedef struct {
  const char *name;
  int panel; /* How many outputs it works on at once. */

  /* Adds the response to inputs that are 0 or 1, given as a mask of channels for each point. */
  void (*scatter) (const QsBotLayer *layer, const guint32 *masks, QsBotImage output);

  /* Normalises an image and takes it to Winograd's domain, ready for any number of convolutions. */
  void (*transform) (const QsBotNorm *norm, QsBotImage input, float *patches);
  void (*convolve) (const QsBotLayer *layer, const float *patches, int patch_stride,
                    QsBotImage output, gboolean add);

  /* Applies a matrix at each point. */
  void (*multiply) (const QsBotLayer *layer, QsBotImage input, float *output);
  void (*normalise) (const QsBotNorm *norm, QsBotImage image);
} QsBotKernel;

extern const QsBotKernel qs_bot_kernel_portable;
extern const QsBotKernel qs_bot_kernel_avx2;
extern const QsBotKernel qs_bot_kernel_avx512;

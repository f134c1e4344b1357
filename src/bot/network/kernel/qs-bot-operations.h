/* The members of one QsBotKernel, which describes them. Each gets the kernel's name in its own. */
#pragma once

#include "qs-bot-vector.h"

#define NAMED(operation) G_PASTE (G_PASTE (qs_bot_, KERNEL), G_PASTE (_, operation))

void NAMED (pack) (const QsBotLayer *layer, const float *weights);
void NAMED (scatter) (const QsBotSparseLayer *layer, const guint32 *masks, const float *bias,
                      QsBotImage output, QsBotShare share);
void NAMED (normalise) (const QsBotNorm *norm, QsBotImage input, float *output, QsBotShare share);
void NAMED (pool) (QsBotImage input, float *means, float *maxima);
void NAMED (multiply) (const QsBotLayer *layer, QsBotImage input, QsBotImage output,
                       QsBotOutputMode mode, QsBotShare share);
void NAMED (transform) (QsBotImage input, float *patches, QsBotShare share);
void NAMED (convolve) (const QsBotLayer *layer, const float *patches, int patch_stride,
                       QsBotImage output, QsBotOutputMode mode, QsBotShare share);
void NAMED (rotate) (const QsBotHeads *heads, QsBotImage image, QsBotShare share);
void NAMED (attend) (const QsBotHeads *heads, QsBotImage input, QsBotImage output,
                     QsBotShare share);

/* The product of rows of inputs and one panel of weights, where nearly all the time goes. */
typedef struct {
  const guint32 *pairs; /* [depth][LANES], or else: */
  const float *floats;  /* [depth][PANEL] */
  const float *scales;  /* Of the PANEL sums. */
  gsize depth;

  const float *input;
  gsize row_step;
  gsize depth_step; /* With pairs it is always 1. */
  int n_rows;

  float *output;
  gsize output_step;
  gboolean adds;
} Product;

void NAMED (multiply_panel) (const Product *product);

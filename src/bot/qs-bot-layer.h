/* Choosing a kernel, and arranging weights as it reads them. */
#pragma once

#include "qs-bot-kernel.h"

/* Those that this processor can run, the fastest first, and then NULL. */
const QsBotKernel *const *qs_bot_list_kernels (void);

/* Zeros, aligned for any vector. Free them with g_aligned_free(). */
float *qs_bot_new_floats (gsize count);

static inline int
qs_bot_pad (const QsBotKernel *kernel, int n_channels)
{
  return (n_channels + kernel->panel - 1) / kernel->panel * kernel->panel;
}

/* @weights lie as [y][x][input][output]. The first is for multiply() or convolve(), as the layer's
 * size is 1 or 3, and the second for scatter(). */
void qs_bot_layer_pack (QsBotLayer *self, const QsBotKernel *kernel, const float *weights);
void qs_bot_layer_pack_sparse (QsBotLayer *self, const QsBotKernel *kernel, const float *weights);

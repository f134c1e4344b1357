/* Choosing a kernel, and arranging weights as it reads them. */
#pragma once

#include "qs-bot-kernel.h"

/* Returns: (transfer none): the kernels that this processor can run, the fastest first, and then
 * NULL */
const QsBotKernel *const *qs_bot_list_kernels (void);

/* Zeros, aligned for any vector.
 * Returns: (transfer full): free them with g_aligned_free() */
float *qs_bot_new_floats (gsize count);

/* Rounds @n_channels up to whole panels. */
static inline int
qs_bot_pad (const QsBotKernel *kernel, int n_channels)
{
  return (n_channels + kernel->panel - 1) / kernel->panel * kernel->panel;
}

/* Sets the stride and the weights of a layer whose sizes are set, for multiply() if its size is
 * 1 and for convolve() if it is 3. @weights lie as [y][x][input][output], and are copied. The
 * caller frees the layer's weights with g_aligned_free(). */
void qs_bot_layer_pack (QsBotLayer *self, const QsBotKernel *kernel, const float *weights);

/* The same for scatter(), at any size. */
void qs_bot_layer_pack_sparse (QsBotLayer *self, const QsBotKernel *kernel, const float *weights);

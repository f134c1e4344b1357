#include "qs-bot-layer.h"

#include <string.h>

#define PATCH QS_BOT_PATCH

const QsBotKernel *const *
qs_bot_list_kernels (void)
{
#ifdef __x86_64__
  static const QsBotKernel *const kernels[] = { &qs_bot_kernel_avx512, &qs_bot_kernel_avx2,
                                                &qs_bot_kernel_portable, NULL };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("fma"))
    return kernels + 2;
  return __builtin_cpu_supports ("avx512f") ? kernels : kernels + 1;
#else
  static const QsBotKernel *const kernels[] = { &qs_bot_kernel_portable, NULL };

  return kernels;
#endif
}

float *
qs_bot_new_floats (gsize count)
{
  return g_aligned_alloc0 (count, sizeof (float), 64);
}

/* G g Gᵀ, for a filter whose taps lie @step apart. */
static void
transform_filter (const float *filter, gsize step, float *patch)
{
  static const double g[PATCH][3] = {
    { 1 / 4.0, 0, 0 },
    { -1 / 6.0, -1 / 6.0, -1 / 6.0 },
    { -1 / 6.0, 1 / 6.0, -1 / 6.0 },
    { 1 / 24.0, 1 / 12.0, 1 / 6.0 },
    { 1 / 24.0, -1 / 12.0, 1 / 6.0 },
    { 0, 0, 1 },
  };

  for (int y = 0; y < PATCH; y++) {
    double row[3];

    for (int x = 0; x < 3; x++)
      row[x] = g[y][0] * filter[x * step] + g[y][1] * filter[(3 + x) * step] +
               g[y][2] * filter[(6 + x) * step];
    for (int x = 0; x < PATCH; x++)
      *patch++ = (float) (g[x][0] * row[0] + g[x][1] * row[1] + g[x][2] * row[2]);
  }
}

/* As [panel][place in the patch][input][output in the panel]. */
void
qs_bot_layer_pack (QsBotLayer *self, const QsBotKernel *kernel, const float *weights)
{
  gsize n_places = self->size == 3 ? PATCH * PATCH : 1;
  gsize place_step = (gsize) self->n_inputs * kernel->panel;

  self->stride = qs_bot_pad (kernel, self->n_outputs);
  self->weights = qs_bot_new_floats (n_places * self->n_inputs * self->stride);
  for (int input = 0; input < self->n_inputs; input++) {
    for (int output = 0; output < self->n_outputs; output++) {
      const float *filter = weights + input * self->n_outputs + output;
      float *to = self->weights + output / kernel->panel * n_places * place_step +
                  input * kernel->panel + output % kernel->panel;
      float patch[PATCH * PATCH] = { *filter };

      if (self->size == 3)
        transform_filter (filter, (gsize) self->n_inputs * self->n_outputs, patch);
      for (gsize place = 0; place < n_places; place++)
        to[place * place_step] = patch[place];
    }
  }
}

void
qs_bot_layer_pack_sparse (QsBotLayer *self, const QsBotKernel *kernel, const float *weights)
{
  gsize n_rows = (gsize) self->size * self->size * self->n_inputs;

  self->stride = qs_bot_pad (kernel, self->n_outputs);
  self->weights = qs_bot_new_floats (n_rows * self->stride);
  for (gsize row = 0; row < n_rows; row++)
    memcpy (self->weights + row * self->stride, weights + row * self->n_outputs,
            self->n_outputs * sizeof (float));
}

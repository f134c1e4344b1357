#include "qs-queens-kernel.h"

void
qs_queens_words_grow (QsQueensWords *self, gsize capacity)
{
  self->capacity = capacity + capacity / 2;
  self->data = g_renew (guint64, self->data, self->capacity);
}

void
qs_queens_bench_clear (QsQueensBench *self)
{
  for (int i = 0; i <= QS_QUEENS_MAX_SPLITS; i++) {
    g_free (self->tops[i].data);
    g_free (self->bottoms[i].data);
  }
}

const QsQueensKernel *const *
qs_queens_list_kernels (void)
{
#ifdef __x86_64__
  static const QsQueensKernel *const kernels[] = { &qs_queens_kernel_avx512, &qs_queens_kernel_avx2,
                                                   &qs_queens_kernel_portable, NULL };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi2"))
    return kernels + 2;
  return __builtin_cpu_supports ("avx512f") ? kernels : kernels + 1;
#else
  static const QsQueensKernel *const kernels[] = { &qs_queens_kernel_portable, NULL };

  return kernels;
#endif
}

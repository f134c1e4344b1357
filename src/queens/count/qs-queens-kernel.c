#include "qs-queens-kernel.h"

_Alignas(64) guint32 qs_queens_shuffles[256][8];

static const QsQueensKernel portable = { .name = "portable",
                                         .wide = &qs_queens_loops_portable_64,
                                         .narrow = &qs_queens_loops_portable_64 };

void
qs_queens_words_grow (QsQueensWords *self, gsize capacity)
{
  self->capacity = capacity + capacity / 2;
  self->data = g_renew (guint64, self->data, self->capacity);
}

void
qs_queens_scratch_clear (QsQueensScratch *self)
{
  for (int i = 0; i <= QS_QUEENS_MAX_SPLITS; i++) {
    g_free (self->tops[i].data);
    g_free (self->bottoms[i].data);
  }
}

#ifdef __x86_64__
static void
fill_shuffles (void)
{
  for (int lanes = 0; lanes < 256; lanes++)
    for (int lane = 0, n_kept = 0; lane < 8; lane++)
      if (lanes >> lane & 1)
        qs_queens_shuffles[lanes][n_kept++] = lane;
}
#endif

const QsQueensKernel *const *
qs_queens_list_kernels (void)
{
  static const QsQueensKernel *kernels[4];
  static gsize listed;

  if (g_once_init_enter (&listed)) {
    int count = 0;

#ifdef __x86_64__
    static const QsQueensKernel avx512 = { .name = "avx512",
                                           .wide = &qs_queens_loops_avx512_64,
                                           .narrow = &qs_queens_loops_avx512_32 };
    static const QsQueensKernel avx2 = { .name = "avx2",
                                         .wide = &qs_queens_loops_avx2_64,
                                         .narrow = &qs_queens_loops_avx2_32 };

    if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2")) {
      if (__builtin_cpu_supports ("avx512f"))
        kernels[count++] = &avx512;
      kernels[count++] = &avx2;
      fill_shuffles ();
    }
#endif
    kernels[count] = &portable;
    g_once_init_leave (&listed, TRUE);
  }
  return kernels;
}

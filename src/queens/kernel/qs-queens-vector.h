/* This folder is built once for each instruction set, with KERNEL as its name and LANES words in a
 * vector. All that differs between them is here. */
#pragma once

#include "qs-queens-kernel.h"

#if LANES > 2
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__ ((always_inline))

/* Gives each build its own names for what its files share. */
#define OWN(name) G_PASTE (qs_queens_##name##_, KERNEL)

typedef guint64 Vector __attribute__ ((vector_size (8 * LANES)));
typedef guint64 LooseVector __attribute__ ((vector_size (8 * LANES), aligned (8), may_alias));

INLINE Vector
load (const guint64 *from)
{
  return *(const LooseVector *) from;
}

INLINE gboolean
is_zero (Vector v)
{
#if LANES == 8
  return _mm512_test_epi64_mask ((__m512i) v, (__m512i) v) == 0;
#elif LANES == 4
  return _mm256_testz_si256 ((__m256i) v, (__m256i) v);
#else
  return (v[0] | v[1]) == 0;
#endif
}

/* Stores those of @words whose lane of @clashes is zero, and returns where they end. It may write
 * a whole vector. */
INLINE guint64 *
sift (guint64 *to, Vector words, Vector clashes)
{
#if LANES == 8
  __mmask8 kept = _mm512_testn_epi64_mask ((__m512i) clashes, (__m512i) clashes);

  *(LooseVector *) to = (Vector) _mm512_maskz_compress_epi64 (kept, (__m512i) words);
  return to + __builtin_popcount (kept);
#elif LANES == 4
  /* For each set of lanes, the shuffle of half-words that brings them to the front. */
  enum {
    A = 0,
    B = 2,
    C = 4,
    D = 6
  };
#define FRONT(a, b, c, d)                                                                          \
  {                                                                                                \
    a, a + 1, b, b + 1, c, c + 1, d, d + 1                                                         \
  }
  static const _Alignas(32) guint32 shuffles[16][8] = {
    FRONT (A, A, A, A), FRONT (A, A, A, A), FRONT (B, A, A, A), FRONT (A, B, A, A),
    FRONT (C, A, A, A), FRONT (A, C, A, A), FRONT (B, C, A, A), FRONT (A, B, C, A),
    FRONT (D, A, A, A), FRONT (A, D, A, A), FRONT (B, D, A, A), FRONT (A, B, D, A),
    FRONT (C, D, A, A), FRONT (A, C, D, A), FRONT (B, C, D, A), FRONT (A, B, C, D),
  };
  guint64 kept = (guint) _mm256_movemask_pd ((__m256d) (clashes == 0));

  *(LooseVector *) to =
      (Vector) _mm256_permutevar8x32_epi32 ((__m256i) words, *(const __m256i *) shuffles[kept]);
  return to + __builtin_popcountll (kept);
#else
  for (int lane = 0; lane < LANES; lane++) {
    *to = words[lane];
    to += clashes[lane] == 0;
  }
  return to;
#endif
}

/* So many bottoms are tested against a top at once, a bit for each. */
#define LEAF_SIZE 512

/* Counts the pairs that share no diagonal, for up to LEAF_SIZE bottoms. */
guint64 OWN (count_leaf) (QsQueensWords *tops, const guint64 *bottoms, gsize n_bottoms,
                          const QsQueensCut *cut);

/* This folder is built several times, with KERNEL as the build's name, LANES words in a vector, and
 * KEY_BITS in a key. A key is the low bits of a half's word, which are all that a join looks at. */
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

typedef G_PASTE (guint, KEY_BITS) Key;
typedef Key Keys __attribute__ ((vector_size (8 * LANES), aligned (sizeof (Key)), may_alias));

#define KEY_LANES (LANES * 64 / KEY_BITS)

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

/* Stores those of @keys whose lane of @clashes is zero, and returns where they end. It may write a
 * whole vector. */
INLINE Key *
append_compatible (Key *to, Keys keys, Keys clashes)
{
#if LANES == 8
  guint kept =
      G_PASTE (G_PASTE (_mm512_testn_epi, KEY_BITS), _mask) ((__m512i) clashes, (__m512i) clashes);

  *(Keys *) to = (Keys) G_PASTE (_mm512_maskz_compress_epi, KEY_BITS) (kept, (__m512i) keys);
  return to + __builtin_popcount (kept);
#elif LANES == 4
  guint64 kept = (guint) _mm256_movemask_ps ((__m256) (clashes == 0));

  *(Keys *) to = (Keys) _mm256_permutevar8x32_epi32 ((__m256i) keys,
                                                     *(const __m256i *) qs_queens_shuffles[kept]);
  return (Key *) ((guint32 *) to + __builtin_popcountll (kept));
#else
  for (int lane = 0; lane < KEY_LANES; lane++) {
    *to = keys[lane];
    to += clashes[lane] == 0; /* A branch here could not be predicted. */
  }
  return to;
#endif
}

INLINE Key *
get_keys (const QsQueensWords *array)
{
  return (Key *) array->data;
}

/* So many bottoms are tested against a top at once, a bit for each. */
#define LEAF_SIZE 512

/* Counts the pairs that share no diagonal, for up to LEAF_SIZE bottoms. */
guint64 OWN (count_leaf) (QsQueensWords *tops, const Key *bottoms, gsize n_bottoms,
                          const QsQueensCut *cut);

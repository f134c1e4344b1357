/* Combines rows into halves, and splits two lists of halves until they make leaves. */
#include "qs-queens-vector.h"

#include <string.h>

#define N_SAMPLES 64

/* A leaf costs as much when it is partly empty, so splits leave whole multiples of this. */
#define GRAIN 256

typedef struct {
  QsQueensScratch *scratch;
  const QsQueensCut *cut;
  int diagonals[QS_QUEENS_MAX_SPLITS]; /* As bits of a top, the most contested first. */
  int n_diagonals;
} Join;

INLINE Key *
combine_with (Key *end, const guint64 *outers, int n_outers, const QsQueensPairing *pairing)
{
  for (const guint64 *next = pairing->inner, *last = next + pairing->n_inner; next < last;
       next += KEY_LANES) {
#if KEY_BITS == 64
    Keys inner = load (next);
    Keys rest = { 0 };
#else
    /* Two vectors of words make one of keys, and one of the bits that keys have no room for. */
    Vector a = load (next);
    Vector b = load (next + LANES);
    Keys inner = (Keys) ((a & G_MAXUINT32) | b << 32);
    Keys rest = (Keys) (a >> 32 | (b & ~(guint64) G_MAXUINT32));
#endif

#pragma GCC unroll 6
    for (int i = 0; i < n_outers; i++)
      end = append_compatible (end, inner | (Key) outers[i],
                               (inner & (Key) outers[i]) | (rest & (Key) (outers[i] >> 32)));
  }
  return end;
}

/* The lists are short, and the end of each loop is a branch that is guessed wrong. So there is one
 * loop for all the outer words, in a copy for each number of them. */
static void
combine (QsQueensWords *unions, guint64 taken, const QsQueensPairing *pairings, int n_pairings)
{
  for (const QsQueensPairing *pairing = pairings; pairing < pairings + n_pairings; pairing++) {
    guint64 outers[QS_QUEENS_MAX_OUTER];
    int n_outers = 0;

    for (guint32 i = 0; i < pairing->n_outer; i++) {
      outers[n_outers] = pairing->outer[i] | taken;
      n_outers += (pairing->outer[i] & taken) == 0; /* A branch here could not be predicted. */
    }
    qs_queens_words_reserve (unions, (gsize) n_outers * pairing->n_inner);

    Key *end = get_keys (unions) + unions->length;
#pragma GCC unroll 6
    for (int n = 1; n <= QS_QUEENS_MAX_OUTER; n++)
      if (n == n_outers)
        end = combine_with (end, outers, n, pairing);
    unions->length = end - get_keys (unions);
  }
}

/* For each bit, how many of some evenly spread words have it. */
static void
sample (const QsQueensWords *words, guint8 counts[64])
{
  guint64 sums[8] = { 0 }; /* A byte for every eighth bit. */

  for (gsize i = 0; i < N_SAMPLES; i++)
    for (int shift = 0; shift < 8; shift++)
      sums[shift] +=
          (guint64) get_keys (words)[i * words->length / N_SAMPLES] >> shift & 0x0101010101010101;
  for (int bit = 0; bit < 64; bit++)
    counts[bit] = sums[bit % 8] >> (bit / 8 * 8);
}

/* Chooses the diagonals to split on: those where most pairs of a top and a bottom clash. */
static void
rank_diagonals (Join *join)
{
  const QsQueensCut *cut = join->cut;
  guint8 tops[64];
  guint8 bottoms[64];
  int ranks[64]; /* The share of pairs that clash on a diagonal, and below that its bit. */
  int n_ranks = cut->n_bits;

  sample (&join->scratch->tops[0], tops);
  sample (&join->scratch->bottoms[0], bottoms);
  for (int bit = 0; bit < cut->n_bits; bit++)
    ranks[bit] = tops[bit] * bottoms[cut->mirror - bit] * 64 + bit;

  /* Only as many as it can take to get down to leaves. */
  int n_wanted = 3 * (int) g_bit_storage (join->scratch->bottoms[0].length / LEAF_SIZE);
  int ceiling = G_MAXINT;

  while (join->n_diagonals < MIN (n_wanted, MIN (n_ranks, QS_QUEENS_MAX_SPLITS))) {
    int best = 0;

    for (int i = 0; i < n_ranks; i++)
      best = MAX (best, ranks[i] < ceiling ? ranks[i] : 0);
    join->diagonals[join->n_diagonals++] = best % 64;
    ceiling = best;
  }
}

/* Copies the keys that lack @bit to @without, which may be @from, and the others to @with, unless
 * that is NULL. */
INLINE void
partition_keys (const QsQueensWords *from, Key bit, QsQueensWords *without, QsQueensWords *with)
{
  const Key *next = get_keys (from);
  const Key *last = next + from->length;
  Key *without_end = get_keys (without);
  Key *with_end = with != NULL ? get_keys (with) : NULL;

  for (; next + KEY_LANES <= last; next += KEY_LANES) {
    Keys keys = *(const Keys *) next;

    without_end = append_compatible (without_end, keys, keys & bit);
    if (with != NULL)
      with_end = append_compatible (with_end, keys, ~keys & bit);
  }
  for (; next < last; next++) {
    if ((*next & bit) == 0)
      *without_end++ = *next;
    else if (with != NULL)
      *with_end++ = *next;
  }

  without->length = without_end - get_keys (without);
  if (with != NULL)
    with->length = with_end - get_keys (with);
}

/* Counts the pairs of the lists at @depth. The bottoms that use a diagonal need only be tested
 * against the tops that leave it free, so each such diagonal splits off a smaller join. */
static guint64
split (const Join *join, int depth, int first_diagonal)
{
  QsQueensWords *tops = &join->scratch->tops[depth];
  QsQueensWords *bottoms = &join->scratch->bottoms[depth];
  guint64 count = 0;

  for (int i = first_diagonal; i < join->n_diagonals && bottoms->length > LEAF_SIZE; i++) {
    QsQueensWords *sub_bottoms = &join->scratch->bottoms[depth + 1];
    QsQueensWords *sub_tops = &join->scratch->tops[depth + 1];
    Key top_bit = (Key) 1 << join->diagonals[i];
    Key bottom_bit = (Key) 1 << (join->cut->mirror - join->diagonals[i]);

    sub_bottoms->length = 0;
    qs_queens_words_reserve (sub_bottoms, bottoms->length);
    partition_keys (bottoms, bottom_bit, bottoms, sub_bottoms);

    gsize n_odd = sub_bottoms->length % GRAIN;
    sub_bottoms->length -= n_odd;
    memcpy (get_keys (bottoms) + bottoms->length, get_keys (sub_bottoms) + sub_bottoms->length,
            n_odd * sizeof (Key));
    bottoms->length += n_odd;

    if (sub_bottoms->length == 0)
      continue;

    sub_tops->length = 0;
    qs_queens_words_reserve (sub_tops, tops->length);
    partition_keys (tops, top_bit, sub_tops, NULL);
    count += split (join, depth + 1, i + 1);
  }

  for (gsize i = 0; i < bottoms->length; i += LEAF_SIZE)
    count += OWN (count_leaf) (tops, get_keys (bottoms) + i, MIN (bottoms->length - i, LEAF_SIZE),
                               join->cut);
  return count;
}

static guint64
join_halves (QsQueensScratch *scratch, const QsQueensCut *cut)
{
  Join join = { .scratch = scratch, .cut = cut };

  if (scratch->tops[0].length == 0)
    return 0;

  if (scratch->bottoms[0].length > LEAF_SIZE)
    rank_diagonals (&join);
  return split (&join, 0, 0);
}

const QsQueensLoops OWN (loops) = { .n_lanes = KEY_LANES, .combine = combine, .join = join_halves };

/* Combines rows into halves, and splits two lists of halves until they make leaves. */
#include "qs-queens-vector.h"

#include <string.h>

#define N_SAMPLES 64

/* A leaf costs as much when it is partly empty, so splits leave whole multiples of this. */
#define GRAIN 256

typedef struct {
  QsQueensBench *bench;
  const QsQueensCut *cut;
  int diagonals[QS_QUEENS_MAX_SPLITS]; /* As bits of a top, the most contested first. */
  int n_diagonals;
} Join;

INLINE guint64 *
combine_with (guint64 *end, const guint64 *outers, int n_outers, const QsQueensPairing *pairing)
{
  for (const guint64 *next = pairing->inner, *last = next + pairing->n_inner; next < last;
       next += LANES) {
    Vector inner = load (next);

#pragma GCC unroll 6
    for (int i = 0; i < n_outers; i++)
      end = sift (end, inner | outers[i], inner & outers[i]);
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
      n_outers += (pairing->outer[i] & taken) == 0;
    }
    qs_queens_words_reserve (unions, (gsize) n_outers * pairing->n_inner);

    guint64 *end = unions->data + unions->length;
#pragma GCC unroll 6
    for (int n = 1; n <= QS_QUEENS_MAX_OUTER; n++)
      if (n == n_outers)
        end = combine_with (end, outers, n, pairing);
    unions->length = end - unions->data;
  }
}

/* For each bit, how many of some evenly spread words have it. */
static void
sample (const QsQueensWords *words, guint8 counts[64])
{
  guint64 sums[8] = { 0 }; /* A byte for every eighth bit. */

  for (gsize i = 0; i < N_SAMPLES; i++)
    for (int shift = 0; shift < 8; shift++)
      sums[shift] += words->data[i * words->length / N_SAMPLES] >> shift & 0x0101010101010101;
  for (int bit = 0; bit < 64; bit++)
    counts[bit] = sums[bit % 8] >> (bit / 8 * 8);
}

static void
rank_diagonals (Join *join)
{
  const QsQueensCut *cut = join->cut;
  guint8 tops[64];
  guint8 bottoms[64];
  int ranks[64]; /* The share of pairs that clash on a diagonal, and below that its bit. */
  int n_ranks = 0;

  sample (&join->bench->tops[0], tops);
  sample (&join->bench->bottoms[0], bottoms);
  for (; n_ranks < cut->n_bits; n_ranks++)
    ranks[n_ranks] = tops[n_ranks] * bottoms[cut->mirror - n_ranks] * 64 + n_ranks;

  /* Only as many as it can take to get down to leaves. */
  int n_wanted = 3 * (int) g_bit_storage (join->bench->bottoms[0].length / LEAF_SIZE);
  for (int ceiling = G_MAXINT;
       join->n_diagonals < MIN (n_wanted, MIN (n_ranks, QS_QUEENS_MAX_SPLITS));) {
    int best = 0;

    for (int i = 0; i < n_ranks; i++)
      best = MAX (best, ranks[i] < ceiling ? ranks[i] : 0);
    join->diagonals[join->n_diagonals++] = best % 64;
    ceiling = best;
  }
}

/* Copies the words that lack @bit to @without, which may be @from, and the others to @with, unless
 * that is NULL. */
INLINE void
sort_words (const QsQueensWords *from, guint64 bit, QsQueensWords *without, QsQueensWords *with)
{
  const guint64 *next = from->data;
  const guint64 *last = next + from->length;
  guint64 *without_end = without->data;
  guint64 *with_end = with != NULL ? with->data : NULL;

  for (; next + LANES <= last; next += LANES) {
    Vector words = load (next);

    without_end = sift (without_end, words, words & bit);
    if (with != NULL)
      with_end = sift (with_end, words, ~words & bit);
  }
  for (; next < last; next++) {
    if ((*next & bit) == 0)
      *without_end++ = *next;
    else if (with != NULL)
      *with_end++ = *next;
  }

  without->length = without_end - without->data;
  if (with != NULL)
    with->length = with_end - with->data;
}

/* The bottoms that take a diagonal need only meet the tops that leave it free. */
static guint64
split (const Join *join, int depth, int first_diagonal)
{
  QsQueensWords *tops = &join->bench->tops[depth];
  QsQueensWords *bottoms = &join->bench->bottoms[depth];
  guint64 count = 0;

  for (int i = first_diagonal; i < join->n_diagonals && bottoms->length > LEAF_SIZE; i++) {
    QsQueensWords *takers = &join->bench->bottoms[depth + 1];
    QsQueensWords *leavers = &join->bench->tops[depth + 1];
    guint64 top_bit = G_GUINT64_CONSTANT (1) << join->diagonals[i];
    guint64 bottom_bit = G_GUINT64_CONSTANT (1) << (join->cut->mirror - join->diagonals[i]);

    takers->length = 0;
    qs_queens_words_reserve (takers, bottoms->length);
    sort_words (bottoms, bottom_bit, bottoms, takers);

    gsize n_odd = takers->length % GRAIN;
    takers->length -= n_odd;
    memcpy (bottoms->data + bottoms->length, takers->data + takers->length,
            n_odd * sizeof (guint64));
    bottoms->length += n_odd;

    if (takers->length == 0)
      continue;

    leavers->length = 0;
    qs_queens_words_reserve (leavers, tops->length);
    sort_words (tops, top_bit, leavers, NULL);
    count += split (join, depth + 1, i + 1);
  }

  for (gsize i = 0; i < bottoms->length; i += LEAF_SIZE)
    count +=
        OWN (count_leaf) (tops, bottoms->data + i, MIN (bottoms->length - i, LEAF_SIZE), join->cut);
  return count;
}

static guint64
join_halves (QsQueensBench *bench, const QsQueensCut *cut)
{
  Join join = { bench, .cut = cut };

  if (bench->tops[0].length == 0)
    return 0;

  if (bench->bottoms[0].length > LEAF_SIZE)
    rank_diagonals (&join);
  return split (&join, 0, 0);
}

const QsQueensKernel OWN (kernel) = { G_STRINGIFY (KERNEL), LANES, combine, join_halves };

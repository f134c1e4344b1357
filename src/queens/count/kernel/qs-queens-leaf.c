/* Tests each top against hundreds of bottoms at once, by Evgeny Kluev's tables. The diagonals are
 * taken in groups. For every way a top can use a group, a table has a bit for each bottom that
 * stays clear of it. The bottoms that fit a top are then the AND of one entry from each table. */
#include "qs-queens-vector.h"

#include <string.h>

#define GROUP_BITS 6
#define GROUP_SIZE (1 << GROUP_BITS)
#define MAX_GROUPS 9

/* One vector has a bit for each bottom of a block. */
#define BLOCK_SIZE (64 * LANES)
#define MAX_BLOCKS (LEAF_SIZE / BLOCK_SIZE)

#define ENTRY_BITS 6
G_STATIC_ASSERT (8 << ENTRY_BITS == LEAF_SIZE);

#define BATCH 16
G_STATIC_ASSERT (BATCH <= QS_QUEENS_SLACK);

typedef struct {
  Vector entries[MAX_GROUPS][GROUP_SIZE][MAX_BLOCKS];
} Tables;

/* The tables */

/* Trades the high @width bits of each field for the low ones @distance words on. */
INLINE void
swap_quarters (Vector words[8], int distance, int width, guint64 low_bits)
{
#pragma GCC unroll 4
  for (int pair = 0; pair < 4; pair++) {
    int i = pair / distance * 2 * distance + pair % distance;
    Vector difference = (words[i] >> width ^ words[i + distance]) & low_bits;

    words[i] ^= difference << width;
    words[i + distance] ^= difference;
  }
}

/* Transposes each lane's keys, so that word i has bit i of them all, for the first @n_bits. Eight
 * words at a time stay in registers. */
static void
transpose (Vector words[KEY_BITS], int n_bits)
{
  for (int first = 0; first < 8; first++) {
    Vector spread[8] = { 0 };

    for (int i = 0; i < KEY_BITS / 8; i++)
      spread[i] = words[first + 8 * i];
    if (KEY_BITS == 64)
      swap_quarters (spread, 4, 32, 0x00000000ffffffff);
    swap_quarters (spread, 2, 16, 0x0000ffff0000ffff);
    swap_quarters (spread, 1, 8, 0x00ff00ff00ff00ff);
    for (int i = 0; i < KEY_BITS / 8; i++)
      words[first + 8 * i] = spread[i];
  }
  for (int first = 0; first < n_bits; first += 8) {
    swap_quarters (words + first, 4, 4, 0x0f0f0f0f0f0f0f0f);
    swap_quarters (words + first, 2, 2, 0x3333333333333333);
    swap_quarters (words + first, 1, 1, 0x5555555555555555);
  }
}

/* A place that no bottom fills gets a key of all ones. No top fits that, for each has a queen next
 * to the cut. */
static void
fill_tables (Tables *tables, int block, const Key *bottoms, gsize n_bottoms, const QsQueensCut *cut)
{
  Vector bit_planes[KEY_BITS];

  memcpy (bit_planes, bottoms, n_bottoms * sizeof *bottoms);
  memset ((Key *) bit_planes + n_bottoms, 0xff, (BLOCK_SIZE - n_bottoms) * sizeof *bottoms);
  transpose (bit_planes, cut->mirror + 1);

  for (int first = 0; first < cut->n_bits; first += GROUP_BITS) {
    Vector (*entries)[MAX_BLOCKS] = tables->entries[first / GROUP_BITS];

    entries[0][block] = ~(Vector){ 0 };
#pragma GCC unroll 6
    for (int i = 0; i < GROUP_BITS; i++) {
      Vector clear =
          ~(first + i < cut->n_bits ? bit_planes[cut->mirror - first - i] : (Vector){ 0 });

      int bit = 1 << i;

#pragma GCC unroll 32
      for (int below = 0; below < bit; below++)
        entries[below | bit][block] = entries[below][block] & clear;
    }
  }
}

/* Counting bits */

/* A counter for each bit of a vector, with a vector for each binary digit (Harley and Seal). */
typedef struct {
  Vector ones;
  Vector twos;
  Vector fours;
  Vector eights;
  guint64 n_sixteens;
} Counter;

/* Adds @a and @b to a digit, and returns the carry. */
INLINE Vector
add (Vector *digit, Vector a, Vector b)
{
  Vector either = a ^ b;
  Vector carry = (a & b) | (*digit & either);

  *digit ^= either;
  return carry;
}

INLINE guint64
count_bits (Vector v)
{
  guint64 count = 0;

  for (int lane = 0; lane < LANES; lane++)
    count += __builtin_popcountll (v[lane]);
  return count;
}

/* The tops */

/* One rotation and one mask take a group's bits straight to the offset of its entry. */
INLINE const Vector *
look_up (const Tables *tables, guint64 top, int group)
{
  int distance = (group * GROUP_BITS - ENTRY_BITS) & 63;
  guint64 rotated = top >> distance | top << (-distance & 63);

  return (const Vector *) ((const char *) tables->entries[group] +
                           (rotated & (GROUP_SIZE - 1) << ENTRY_BITS));
}

INLINE Vector
find_fits (const Tables *tables, guint64 top, int block, int n_groups)
{
  Vector fits = look_up (tables, top, 0)[block];

#pragma GCC unroll 9
  for (int group = 1; group < n_groups; group++)
    fits &= look_up (tables, top, group)[block];
  return fits;
}

/* Adds eight vectors, the blocks of one top and then those of the next, and returns the carry. */
INLINE Vector
add_eight (Counter *counter, const Tables *tables, const Key *next, int n_blocks, int n_groups)
{
  Vector twos[4];
  Vector fours[2];

#pragma GCC unroll 4
  for (int i = 0; i < 8; i += 2) {
    twos[i / 2] =
        add (&counter->ones, find_fits (tables, next[i / n_blocks], i % n_blocks, n_groups),
             find_fits (tables, next[(i + 1) / n_blocks], (i + 1) % n_blocks, n_groups));
    if (i % 4 == 2)
      fours[i / 4] = add (&counter->twos, twos[i / 2 - 1], twos[i / 2]);
  }

  return add (&counter->fours, fours[0], fours[1]);
}

INLINE guint64
count_fits (const Tables *tables, const QsQueensWords *tops, int n_blocks, int n_groups)
{
  Counter counter = { 0 };

  for (const Key *next = get_keys (tops), *end = next + tops->length; next < end;
       next += BATCH / n_blocks) {
    Vector first = add_eight (&counter, tables, next, n_blocks, n_groups);
    Vector second = add_eight (&counter, tables, next + 8 / n_blocks, n_blocks, n_groups);
    Vector sixteens = add (&counter.eights, first, second);

    /* Hardly any bottom fits that many tops. */
    if (G_UNLIKELY (!is_zero (sixteens)))
      counter.n_sixteens += count_bits (sixteens);
  }
  return 16 * counter.n_sixteens + 8 * count_bits (counter.eights) +
         4 * count_bits (counter.fours) + 2 * count_bits (counter.twos) + count_bits (counter.ones);
}

/* With both numbers constant, the loops over blocks and groups unroll. */
INLINE guint64
count_fits_in (const Tables *tables, const QsQueensWords *tops, const QsQueensCut *cut,
               int n_blocks)
{
  int n_groups = (cut->n_bits + GROUP_BITS - 1) / GROUP_BITS;

  if (n_groups == 5)
    return count_fits (tables, tops, n_blocks, 5);
  if (n_groups == 6 && KEY_BITS == 64)
    return count_fits (tables, tops, n_blocks, 6);
  if (n_groups == 7 && KEY_BITS == 64)
    return count_fits (tables, tops, n_blocks, 7);
  return count_fits (tables, tops, n_blocks, n_groups);
}

guint64
OWN (count_leaf) (QsQueensWords *tops, const Key *bottoms, gsize n_bottoms, const QsQueensCut *cut)
{
  _Alignas(64) Tables tables;
  gboolean is_half = MAX_BLOCKS > 1 && n_bottoms <= LEAF_SIZE / 2;

  for (int block = 0; block < (is_half ? MAX_BLOCKS / 2 : MAX_BLOCKS); block++) {
    gsize start = MIN ((gsize) block * BLOCK_SIZE, n_bottoms);

    fill_tables (&tables, block, bottoms + start, MIN (n_bottoms - start, BLOCK_SIZE), cut);
  }

  /* The last batch is filled up with tops that take every diagonal, and so fit no bottom. */
  for (int i = 0; i < BATCH; i++)
    get_keys (tops)[tops->length + i] = ~(Key) 0;
  return is_half ? count_fits_in (&tables, tops, cut, (MAX_BLOCKS + 1) / 2)
                 : count_fits_in (&tables, tops, cut, MAX_BLOCKS);
}

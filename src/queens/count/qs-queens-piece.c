#include "qs-queens-piece.h"

/* More would take too much memory: each further row makes ten times the halves. */
#define MAX_FREE_ROWS 11
#define BITS_PER_FIXED_ROW 4

/* For the images that qs_queens_piece_limit_middle_column() leaves out. */
#define OFF_CENTRE_WEIGHT 4

static int
count_fixed_rows (int size)
{
  return MAX (size / 2 - MAX_FREE_ROWS, 0);
}

static int
count_bits (int size)
{
  return size + 2 * count_fixed_rows (size) * BITS_PER_FIXED_ROW;
}

/* A permutation of the numbers of @n_bits. */
static guint64
scramble (guint64 number, int n_bits)
{
  guint64 mask = (G_GUINT64_CONSTANT (1) << n_bits) - 1;

  for (int round = 0; round < 2; round++) {
    number = number * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) & mask;
    number ^= number >> n_bits / 2;
  }
  return number;
}

static guint32
mirror (guint32 columns, int size)
{
  guint32 image = 0;

  for (; columns != 0; columns &= columns - 1)
    image |= 1U << (size - 1 - __builtin_ctz (columns));
  return image;
}

/* How many different images @set has, or 0 unless it is the least of them. The images are its
 * mirror image and, if @reversible, those two upside down. */
static int
count_images (guint32 set, guint32 others, int size, gboolean reversible)
{
  guint32 images[] = { set, mirror (set, size), others, mirror (others, size) };
  int n_images = reversible ? 4 : 2;
  int n_same = 1;

  for (int i = 1; i < n_images; i++) {
    if (images[i] < set)
      return 0;
    if (images[i] == set)
      n_same++;
  }
  return n_images / n_same;
}

/* Leaves only the column number @choice of @choices @open. Fails if there are too few. */
static gboolean
fix_row (guint32 *open, guint32 choices, guint choice)
{
  for (; choice > 0; choice--)
    choices &= choices - 1;
  *open = choices & -choices;
  return choices != 0;
}

guint64
qs_queens_piece_count_numbers (int size)
{
  return G_GUINT64_CONSTANT (1) << count_bits (size);
}

/* The number's low bits are the bottom's columns. That of the middle column tells instead whether a
 * queen is on the centre square. The others choose among each half's columns for its fixed rows. */
gboolean
qs_queens_piece_init (QsQueensPiece *self, int size, guint64 number)
{
  guint64 bits = scramble (number, count_bits (size));
  guint32 all = (1U << size) - 1;
  guint32 centre = size % 2 == 1 ? 1U << size / 2 : 0;
  guint32 bottom = bits & all & ~centre;
  guint32 top = all & ~bottom;
  gboolean off_centre = centre != 0 && (bits & centre) == 0;

  if (__builtin_popcount (bottom) != size / 2)
    return FALSE;

  self->weight = count_images (bottom, top & ~centre, size, !off_centre);
  if (self->weight == 0)
    return FALSE;
  if (off_centre)
    self->weight *= OFF_CENTRE_WEIGHT;
  self->middle = off_centre ? top & ~centre : centre;
  self->columns[QS_QUEENS_TOP] = top;
  self->columns[QS_QUEENS_BOTTOM] = bottom;

  bits >>= size;
  for (int side = 0; side < QS_QUEENS_N_SIDES; side++) {
    guint32 rest = self->columns[side];

    for (int row = size / 2 - 1; row >= 0; row--) {
      self->open[side][row] = rest;
      if (row < MAX_FREE_ROWS)
        continue;
      if (!fix_row (&self->open[side][row], rest, bits % (1 << BITS_PER_FIXED_ROW)))
        return FALSE;
      rest &= ~self->open[side][row];
      bits >>= BITS_PER_FIXED_ROW;
    }
  }
  return TRUE;
}

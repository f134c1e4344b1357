#include "qs-queens-classes.h"

#include "qs-queens-symmetry.h"

typedef struct {
  guint32 rows;
  guint32 columns;
  guint64 rising;
  guint64 falling;
} Lines;

typedef struct {
  int size;

  /* What a queen and her images take together. No rows if they attack each other. */
  Lines orbits[QS_QUEENS_MAX_SIZE][QS_QUEENS_MAX_SIZE];
} Search;

/* Adds @more to @taken, and returns whether they had no line in common. */
static gboolean
take (Lines *taken, Lines more)
{
  gboolean were_free = ((taken->rows & more.rows) | (taken->columns & more.columns) |
                        (taken->rising & more.rising) | (taken->falling & more.falling)) == 0;

  *taken = (Lines){ .rows = taken->rows | more.rows,
                    .columns = taken->columns | more.columns,
                    .rising = taken->rising | more.rising,
                    .falling = taken->falling | more.falling };
  return were_free;
}

/* The lines of a queen on @first and of her images under @turn. */
static Lines
find_orbit (QsQueensSquare first, int size, QsQueensSymmetry turn)
{
  QsQueensSquare square = first;
  Lines orbit = { 0 };

  do {
    if (!take (&orbit,
               (Lines){ .rows = 1U << square.row,
                        .columns = 1U << square.column,
                        .rising = G_GUINT64_CONSTANT (1) << (square.column + size - 1 - square.row),
                        .falling = G_GUINT64_CONSTANT (1) << (square.column + square.row) }))
      return (Lines){ 0 };
    square = qs_queens_transform_square (square, size, turn);
  } while (square.row != first.row || square.column != first.column);
  return orbit;
}

/* Puts a queen on one of @choices in the lowest empty row, along with her images. */
static guint64
fill (const Search *search, Lines taken, guint32 choices)
{
  guint32 all = (1U << search->size) - 1;
  guint64 count = 0;

  if (taken.rows == all)
    return 1;

  int row = __builtin_ctz (~taken.rows);
  guint64 attacked =
      taken.columns | taken.rising >> (search->size - 1 - row) | taken.falling >> row;

  for (choices &= ~attacked; choices != 0; choices &= choices - 1) {
    Lines orbit = search->orbits[row][__builtin_ctz (choices)];
    Lines more = taken;

    if (orbit.rows != 0 && take (&more, orbit))
      count += fill (search, more, all);
  }
  return count;
}

/* Counts the solutions that @turn leaves unchanged. Half of them begin left of the middle column,
 * and none in it: that queen's image would share the column. */
static guint64
count_fixed_by (int size, QsQueensSymmetry turn, void (*progress) (double fraction))
{
  Search search = { .size = size };
  int half = size / 2;
  guint64 count = 0;

  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      search.orbits[row][column] =
          find_orbit ((QsQueensSquare){ .column = column, .row = row }, size, turn);

  for (int column = 0; column < half; column++) {
    if (progress != NULL)
      progress ((double) column / half);
    count += 2 * fill (&search, (Lines){ 0 }, 1U << column);
  }
  return count;
}

/* By Burnside's lemma, there are as many classes as the symmetries leave solutions unchanged on
 * average. No flip does that to two queens, and both quarter turns do it to the same solutions. */
gboolean
qs_queens_count_classes (int size, guint64 n_solutions, guint64 *n_classes,
                         void (*progress) (double fraction))
{
  g_return_val_if_fail (size >= 1, FALSE);

  if (size == 1) {
    *n_classes = n_solutions;
    return TRUE;
  }

  guint64 sum = n_solutions + count_fixed_by (size, QS_QUEENS_HALF_TURN, progress) +
                2 * count_fixed_by (size, QS_QUEENS_QUARTER_TURN, NULL);

  *n_classes = sum / QS_QUEENS_N_SYMMETRIES;
  return sum % QS_QUEENS_N_SYMMETRIES == 0;
}

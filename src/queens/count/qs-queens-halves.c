#include "qs-queens-halves.h"

#include "qs-queens-row-table.h"

#include <string.h>

#define MAX_TABULATED_ROWS 8
#define MAX_PAIRINGS 56 /* The ways to choose three of eight. */
#define PREFETCHED_LINES 5
#define MIDDLE_ROW (-1)

/* Rows count outward from the middle, so both halves are built alike. The inner rows come from one
 * table, the next from another, and any beyond those are searched.
 *
 * A word has a bit for each diagonal that passes through a tabulated row. The two directions take
 * turns, which puts those that reach the other half first. Above them it has a bit for each
 * tabulated square of the middle column. */
struct QsQueensHalves {
  const QsQueensLoops *loops;
  int size;
  int n_tabulated_rows;
  int n_diagonals; /* In each direction. */
  guint64 square_words[QS_QUEENS_MAX_HALF][QS_QUEENS_MAX_SIZE];
  QsQueensRowTable *inner;
  QsQueensRowTable *outer;
  QsQueensCut cut;
};

typedef struct {
  const QsQueensHalves *halves;
  guint32 open[QS_QUEENS_MAX_HALF];
  QsQueensWords *words;
  QsQueensPairing pairings[MAX_PAIRINGS];
  int n_pairings;
} Builder;

/* What the searched queens take. The diagonals are also kept whole, for a word has room only for
 * some. */
typedef struct {
  guint32 columns_left;
  guint64 rightward;
  guint64 leftward;
  guint64 word;
} Taken;

static guint64
get_bit (int index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

static Taken
add_queen (const QsQueensHalves *self, Taken taken, int row, int column)
{
  int rightward = column + row + self->size % 2;
  int leftward = self->size - 1 - column + row + self->size % 2;

  g_assert (column >= 0);
  taken.columns_left &= ~(1U << column);
  taken.rightward |= get_bit (rightward);
  taken.leftward |= get_bit (leftward);
  if (rightward < self->n_diagonals)
    taken.word |= get_bit (2 * rightward);
  if (leftward < self->n_diagonals)
    taken.word |= get_bit (2 * leftward + 1);
  return taken;
}

/* The bits of the middle column's squares, from @first_row to before @end_row. */
static guint64
get_middle_column_bits (const QsQueensHalves *self, int first_row, int end_row)
{
  guint64 word = 0;

  for (int row = first_row; row < MIN (end_row, self->n_tabulated_rows); row++)
    word |= get_bit (2 * self->n_diagonals + row);
  return word;
}

/* Each way to give the outer table @n_more of the columns in @rest, and the inner the others. */
static void
list_pairings (Builder *builder, guint32 columns, guint32 chosen, guint32 rest, int n_more)
{
  for (; rest != 0; rest &= rest - 1) {
    guint32 outer = chosen | (rest & -rest);

    if (n_more > 1) {
      list_pairings (builder, columns, outer, rest & (rest - 1), n_more - 1);
    } else {
      QsQueensPairing *pairing = &builder->pairings[builder->n_pairings++];

      pairing->outer = qs_queens_row_table_find (builder->halves->outer, outer, &pairing->n_outer);
      pairing->inner =
          qs_queens_row_table_find (builder->halves->inner, columns ^ outer, &pairing->n_inner);
      for (int line = 0; line < PREFETCHED_LINES; line++)
        __builtin_prefetch (pairing->inner + 8 * line);
    }
  }
}

/* Searches from the edge of the board inward, and takes the rest from the tables. */
static void
build (Builder *builder, int row, Taken taken)
{
  const QsQueensHalves *self = builder->halves;

  if (row < self->n_tabulated_rows) {
    builder->n_pairings = 0;
    list_pairings (builder, taken.columns_left, 0, taken.columns_left, self->outer->n_rows);
    self->loops->combine (builder->words, taken.word, builder->pairings, builder->n_pairings);
    return;
  }

  for (guint32 rest = builder->open[row] & taken.columns_left; rest != 0; rest &= rest - 1) {
    Taken more = add_queen (self, taken, row, __builtin_ctz (rest));

    if (more.rightward != taken.rightward && more.leftward != taken.leftward)
      build (builder, row - 1, more);
  }
}

static void
build_half (const QsQueensHalves *self, const QsQueensPiece *piece, QsQueensSide side,
            QsQueensWords *words)
{
  Taken nothing = { .columns_left = piece->columns[side] };
  int n_rows = self->size / 2;
  Builder builder;

  g_assert (n_rows > 0);
  builder.halves = self;
  builder.words = words;
  memcpy (builder.open, piece->open[side], sizeof builder.open);
  words->length = 0;
  if (side == QS_QUEENS_BOTTOM || piece->middle == 0) {
    build (&builder, n_rows - 1, nothing);
    return;
  }

  for (guint32 rest = piece->middle; rest != 0; rest &= rest - 1) {
    int column = __builtin_ctz (rest);
    int limit = qs_queens_piece_limit_middle_column (self->size, column);
    Taken taken = add_queen (self, nothing, MIDDLE_ROW, column);

    /* The queen of the middle row bars the squares of the middle column that are too far out. */
    taken.word |= get_middle_column_bits (self, limit, n_rows);
    memcpy (builder.open, piece->open[side], sizeof builder.open);
    for (int row = limit; row < n_rows; row++)
      builder.open[row] &= ~(1U << n_rows);
    if (limit > 0 || column == n_rows)
      build (&builder, n_rows - 1, taken);
  }
}

QsQueensHalves *
qs_queens_halves_new (const QsQueensKernel *kernel, int size)
{
  QsQueensHalves *self = g_new0 (QsQueensHalves, 1);
  int odd = size % 2;

  g_assert (size >= QS_QUEENS_MIN_HALVED_SIZE && size <= QS_QUEENS_MAX_SIZE);

  self->size = size;

  /* Each tabulated row adds three bits to a word. */
  self->n_tabulated_rows = MIN (MIN (size / 2, MAX_TABULATED_ROWS), (64 - 2 * size) / 3);
  self->n_diagonals = size + self->n_tabulated_rows;
  self->cut = (QsQueensCut){ .n_bits = 2 * (size - 1), .mirror = 2 * (size - 1 + odd) - 1 };
  self->loops = self->cut.mirror < 32 ? kernel->narrow : kernel->wide;

  for (int row = 0; row < self->n_tabulated_rows; row++) {
    for (int column = 0; column < size; column++)
      self->square_words[row][column] = add_queen (self, (Taken){ 0 }, row, column).word;
    self->square_words[row][size / 2] |= get_middle_column_bits (self, row, row + odd);
  }

  /* Three at most, so that no set of columns has more than QS_QUEENS_MAX_OUTER ways to fill them.
   */
  int n_outer_rows = self->n_tabulated_rows * 3 / 8;
  int n_inner_rows = self->n_tabulated_rows - n_outer_rows;

  self->inner = qs_queens_row_table_new (kernel, self->loops->n_lanes, size, self->square_words,
                                         n_inner_rows);
  self->outer = qs_queens_row_table_new (kernel, self->loops->n_lanes, size,
                                         self->square_words + n_inner_rows, n_outer_rows);
  return self;
}

void
qs_queens_halves_free (QsQueensHalves *self)
{
  qs_queens_row_table_free (self->inner);
  qs_queens_row_table_free (self->outer);
  g_free (self);
}

guint64
qs_queens_halves_count (const QsQueensHalves *self, const QsQueensPiece *piece,
                        QsQueensScratch *scratch)
{
  build_half (self, piece, QS_QUEENS_TOP, &scratch->tops[0]);
  build_half (self, piece, QS_QUEENS_BOTTOM, &scratch->bottoms[0]);
  return self->loops->join (scratch, &self->cut);
}

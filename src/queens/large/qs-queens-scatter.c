#include "qs-queens-scatter.h"

/* About a tenth of all tries succeed, so this many failures mean that there is no way. */
#define MAX_TRIES 20000
#define ROWS_BETWEEN_JUMPS 32
#define ROWS_BETWEEN_CHECKS 65536

/* The columns are always a permutation, so only diagonals can clash. With a bit for each, they stay
 * in the processor's cache. */
typedef struct {
  int size;
  guint32 *columns;
  guint8 *rising;
  guint8 *falling;
  guint8 *movable; /* The rows whose queens are on the board, and were not given. */
} Board;

static guint8 *
new_bits (int count)
{
  return g_malloc0 (count / 8 + 1);
}

static inline gboolean
get_bit (const guint8 *bits, guint32 i)
{
  return bits[i / 8] >> i % 8 & 1;
}

static inline void
flip_bit (guint8 *bits, guint32 i)
{
  bits[i / 8] ^= 1 << i % 8;
}

static inline gboolean
is_safe (const Board *board, int row, guint32 column)
{
  return !(get_bit (board->rising, column + board->size - row) |
           get_bit (board->falling, column + row));
}

/* Puts the queen of @row on the board, or takes her off. */
static inline void
toggle_queen (Board *board, int row)
{
  flip_bit (board->rising, board->columns[row] + board->size - row);
  flip_bit (board->falling, board->columns[row] + row);
  flip_bit (board->movable, row);
}

static inline void
swap_columns (Board *board, int a, int b)
{
  guint32 column = board->columns[a];

  board->columns[a] = board->columns[b];
  board->columns[b] = column;
}

/* Places the givens, and deals the other columns to the other rows at random. */
static void
shuffle_columns (Board *board, const GArray *givens, guint8 *given_rows, GRand *random)
{
  g_autofree guint8 *given_columns = new_bits (board->size);
  int n_dealt = 0;

  for (guint i = 0; i < givens->len; i++) {
    flip_bit (given_rows, g_array_index (givens, QsQueensSquare, i).row);
    flip_bit (given_columns, g_array_index (givens, QsQueensSquare, i).column);
  }
  for (int column = 0; column < board->size; column++) {
    if (!get_bit (given_columns, column)) {
      board->columns[n_dealt] = column;
      swap_columns (board, n_dealt, (guint64) g_rand_int (random) * (n_dealt + 1) >> 32);
      n_dealt++;
    }
  }
  for (int row = board->size - 1; row >= 0; row--)
    if (!get_bit (given_rows, row))
      board->columns[row] = board->columns[--n_dealt];

  for (guint i = 0; i < givens->len; i++) {
    QsQueensSquare given = g_array_index (givens, QsQueensSquare, i);

    board->columns[given.row] = given.column;
    toggle_queen (board, given.row);
    flip_bit (board->movable, given.row);
  }
}

/* Gives @row a safe column from among those that it and the rows above it hold. They are shuffled
 * already, so @cursor can go round them in order, which is kind to the cache. */
static gboolean
place_greedily (Board *board, int row, const guint8 *given_rows, int *cursor)
{
  for (int n_tries = MIN (board->size - row, MAX_TRIES); n_tries > 0; n_tries--) {
    (*cursor)++;
    if (*cursor >= board->size || *cursor < row)
      *cursor = row;
    if (is_safe (board, row, board->columns[*cursor]) && !get_bit (given_rows, *cursor)) {
      swap_columns (board, row, *cursor);
      toggle_queen (board, row);
      return TRUE;
    }
  }
  return FALSE;
}

/* Trades columns with some queen on the board, so that both are safe. */
static gboolean
place_by_swap (Board *board, int row, GRand *random)
{
  for (int n_tries = MIN (4 * board->size, MAX_TRIES); n_tries > 0; n_tries--) {
    int other = g_rand_int_range (random, 0, board->size);

    if (!get_bit (board->movable, other))
      continue;

    toggle_queen (board, other);
    swap_columns (board, row, other);
    if (is_safe (board, row, board->columns[row])) {
      toggle_queen (board, row);
      if (is_safe (board, other, board->columns[other])) {
        toggle_queen (board, other);
        return TRUE;
      }
      toggle_queen (board, row);
    }
    swap_columns (board, row, other);
    toggle_queen (board, other);
  }
  return FALSE;
}

gboolean
qs_queens_scatter (int size, const GArray *givens, GRand *random, guint32 *columns,
                   GCancellable *cancellable)
{
  g_autofree guint8 *rising = new_bits (2 * size);
  g_autofree guint8 *falling = new_bits (2 * size);
  g_autofree guint8 *movable = new_bits (size);
  g_autofree guint8 *given_rows = new_bits (size);
  Board board = {
    .size = size, .columns = columns, .rising = rising, .falling = falling, .movable = movable
  };
  int cursor = 0;

  shuffle_columns (&board, givens, given_rows, random);
  for (int row = 0; row < size; row++) {
    if (row % ROWS_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled (cancellable))
      return FALSE;
    /* The rows behind the cursor are full of rejects, which would show as a band on the board. */
    if (row % ROWS_BETWEEN_JUMPS == 0)
      cursor = g_rand_int_range (random, row, size);
    if (!get_bit (given_rows, row) && !place_greedily (&board, row, given_rows, &cursor) &&
        !place_by_swap (&board, row, random))
      return FALSE;
  }
  return TRUE;
}

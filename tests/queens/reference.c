#include "reference.h"

#include "qs-queens-plain.h"

gboolean
reference_append (const QsQueensSolution *solution, gpointer solutions)
{
  g_array_append_vals (solutions, solution, 1);
  return TRUE;
}

GArray *
reference_collect (int size)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));

  qs_queens_plain_search (size, reference_append, solutions);
  return solutions;
}

static gboolean
fits (const QsQueensPuzzle *puzzle, const QsQueensSet *queens, int row, int column)
{
  for (int other = 0; other < puzzle->size; other++) {
    if (other == row || queens->rows[other] == 0)
      continue;

    int other_column = g_bit_nth_lsf (queens->rows[other], -1);
    int across = ABS (other_column - column);
    int up = ABS (other - row);

    if (across == 0 || (across == up && (up == 1 || !puzzle->has_regions)) ||
        (puzzle->has_regions &&
         puzzle->regions[other][other_column] == puzzle->regions[row][column]))
      return FALSE;
  }
  return TRUE;
}

static void
try_row (const QsQueensPuzzle *puzzle, QsQueensSet *queens, int row, GArray *solutions)
{
  if (row == puzzle->size) {
    g_array_append_vals (solutions, queens, 1);
  } else if (puzzle->givens.rows[row] != 0) {
    try_row (puzzle, queens, row + 1, solutions);
  } else {
    for (int column = 0; column < puzzle->size; column++) {
      queens->rows[row] = 1U << column;
      if (fits (puzzle, queens, row, column))
        try_row (puzzle, queens, row + 1, solutions);
    }
    queens->rows[row] = 0;
  }
}

GArray *
reference_solve_puzzle (const QsQueensPuzzle *puzzle)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (QsQueensSet));
  QsQueensSet queens = puzzle->givens;

  try_row (puzzle, &queens, 0, solutions);
  return solutions;
}

void
assert_valid_columns (const guint32 *columns, int size)
{
  g_autofree guint8 *queens_on_line = g_malloc0 (5 * size);

  for (int row = 0; row < size; row++) {
    g_assert_cmpuint (columns[row], <, size);
    g_assert_cmpint (++queens_on_line[columns[row]], ==, 1);
    g_assert_cmpint (++queens_on_line[2 * size + columns[row] - row], ==, 1);
    g_assert_cmpint (++queens_on_line[3 * size + columns[row] + row], ==, 1);
  }
}

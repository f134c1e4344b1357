#include "qs-queens-plain.h"

typedef struct {
  QsQueensSolution board;
  QsQueensEffort effort;
  QsQueensVisitor visit;
  gpointer user_data;
} Search;

static gboolean
is_safe (const QsQueensSolution *board, QsQueensSquare square)
{
  for (int row = 0; row < square.row; row++)
    if (qs_queens_share_line (qs_queens_solution_get_queen (board, row), square))
      return FALSE;
  return TRUE;
}

/* Tries each safe square of @row in turn, and fills the rows above it. Returning to the loop is the
 * backtrack. */
static gboolean
fill_from (Search *search, int row)
{
  if (row == search->board.size)
    return search->visit (&search->board, search->user_data);

  for (int column = 0; column < search->board.size; column++) {
    search->effort.tests++;
    if (!is_safe (&search->board, (QsQueensSquare){ column, row }))
      continue;

    search->effort.placements++;
    search->board.columns[row] = column;
    if (!fill_from (search, row + 1))
      return FALSE;
  }
  return TRUE;
}

QsQueensEffort
qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data)
{
  Search search = { .board.size = size, .visit = visit, .user_data = user_data };

  g_assert (size >= 1 && size <= QS_QUEENS_MAX_SIZE);

  fill_from (&search, 0);
  return search.effort;
}

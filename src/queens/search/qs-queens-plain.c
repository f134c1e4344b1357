#include "qs-queens-plain.h"

#define NOBODY (-1)

typedef struct {
  QsQueensSolution board;
  QsQueensVisitor visit;
  gpointer user_data;
  GArray *steps;
} Search;

static void
report (const Search *search, QsQueensStepKind kind, int row, int column, int attacker)
{
  QsQueensStep step = { .kind = kind, .row = row, .column = column, .detail = attacker };

  if (kind == QS_QUEENS_STEP_SAFE || kind == QS_QUEENS_STEP_ATTACKED)
    step.n_tests = 1;
  qs_queens_report (search->steps, step);
}

/* The row of a queen below @square who attacks it, or NOBODY. */
static int
find_attacker (const QsQueensSolution *board, QsQueensSquare square)
{
  for (int row = 0; row < square.row; row++)
    if (qs_queens_share_line (qs_queens_solution_get_queen (board, row), square))
      return row;
  return NOBODY;
}

/* Tries each safe square of @row in turn, and fills the rows above it. Returning to the loop is the
 * backtrack. */
static gboolean
fill_from (Search *search, int row)
{
  gboolean dead_end = TRUE;

  if (row == search->board.size) {
    report (search, QS_QUEENS_STEP_SOLUTION, 0, 0, 0);
    return search->visit == NULL || search->visit (&search->board, search->user_data);
  }

  report (search, QS_QUEENS_STEP_ENTER, row, 0, 0);
  for (int column = 0; column < search->board.size; column++) {
    int attacker = find_attacker (&search->board, (QsQueensSquare){ .column = column, .row = row });

    if (attacker != NOBODY) {
      report (search, QS_QUEENS_STEP_ATTACKED, row, column, attacker);
      continue;
    }
    report (search, QS_QUEENS_STEP_SAFE, row, column, 0);
    dead_end = FALSE;

    search->board.columns[row] = column;
    report (search, QS_QUEENS_STEP_PLACE, row, column, 0);
    if (!fill_from (search, row + 1))
      return FALSE;
    report (search, QS_QUEENS_STEP_REMOVE, row, column, 0);
  }
  if (dead_end)
    report (search, QS_QUEENS_STEP_DEAD_END, row, 0, 0);
  return TRUE;
}

void
qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data, GArray *steps)
{
  Search search = {
    .board = { .size = size }, .visit = visit, .user_data = user_data, .steps = steps
  };

  g_assert (size >= 1 && size <= QS_QUEENS_MAX_SIZE);

  fill_from (&search, 0);
}

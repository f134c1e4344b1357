#include "qs-queens-plain.h"

#define NONE (-1)

typedef struct {
  int size;
  int queens[QS_QUEENS_MAX_SIZE]; /* The column of each row's queen, or NONE. */
  gboolean has_givens;
  gboolean forgets;

  QsQueensVisitor visit;
  gpointer user_data;
  gboolean is_stopped;
  GArray *steps;
} Search;

static void
report (const Search *search, QsQueensStepKind kind, int row, int column, int detail)
{
  QsQueensStep step = { .kind = kind, .row = row, .column = column, .detail = detail };

  if (kind == QS_QUEENS_STEP_SAFE || kind == QS_QUEENS_STEP_ATTACKED)
    step.n_tests = 1;
  qs_queens_report (search->steps, step);
}

static gboolean
attacks (const Search *search, int other, int row, int column)
{
  int queen = search->queens[other];

  report (search, QS_QUEENS_STEP_CHECK_COLUMN, row, column, other);
  if (queen == column) {
    report (search, QS_QUEENS_STEP_CHECK_COLUMN_FAILS, row, column, other);
    return TRUE;
  }
  report (search, QS_QUEENS_STEP_CHECK_RISING, row, column, other);
  if (queen - other == column - row) {
    report (search, QS_QUEENS_STEP_CHECK_RISING_FAILS, row, column, other);
    return TRUE;
  }
  report (search, QS_QUEENS_STEP_CHECK_FALLING, row, column, other);
  if (queen + other == column + row) {
    report (search, QS_QUEENS_STEP_CHECK_FALLING_FAILS, row, column, other);
    return TRUE;
  }
  return FALSE;
}

/* The row of a queen who attacks the square, or NONE. */
static int
find_attacker (const Search *search, int row, int column)
{
  report (search, QS_QUEENS_STEP_CHECK_ENTER, row, column, 0);
  for (int other = 0; other < search->size; other++) {
    report (search, QS_QUEENS_STEP_CHECK_NEXT_ROW, row, column, other);
    report (search, QS_QUEENS_STEP_CHECK_EMPTY, row, column, other);
    if (search->queens[other] == NONE)
      report (search, QS_QUEENS_STEP_CHECK_SKIP, row, column, other);
    else if (attacks (search, other, row, column))
      return other;
  }
  report (search, QS_QUEENS_STEP_CHECK_NEXT_ROW, row, column, search->size);
  report (search, QS_QUEENS_STEP_CHECK_PASSES, row, column, search->size);
  return NONE;
}

static gboolean
is_safe (const Search *search, int row, int column)
{
  report (search, QS_QUEENS_STEP_TEST, row, column, 0);

  int attacker = find_attacker (search, row, column);
  if (attacker == NONE)
    report (search, QS_QUEENS_STEP_SAFE, row, column, 0);
  else
    report (search, QS_QUEENS_STEP_ATTACKED, row, column, attacker);
  return attacker == NONE;
}

static void
visit_solution (Search *search)
{
  QsQueensSolution solution = { .size = search->size };

  for (int row = 0; row < search->size; row++)
    solution.columns[row] = search->queens[row];
  search->is_stopped = search->visit != NULL && !search->visit (&solution, search->user_data);
}

static void place (Search *search, int row);

/* Returning to this loop is the backtrack. */
static void
try_each_square (Search *search, int row)
{
  gboolean is_dead_end = TRUE;

  for (int column = 0; column < search->size && !search->is_stopped; column++) {
    report (search, QS_QUEENS_STEP_NEXT_COLUMN, row, column, 0);
    if (!is_safe (search, row, column))
      continue;

    is_dead_end = FALSE;
    search->queens[row] = column;
    report (search, QS_QUEENS_STEP_PLACE, row, column, 0);

    report (search, QS_QUEENS_STEP_CALL, row, column, 0);
    place (search, row + 1);

    if (!search->forgets)
      search->queens[row] = NONE;
    report (search, search->forgets ? QS_QUEENS_STEP_FORGET : QS_QUEENS_STEP_REMOVE, row, column,
            0);
  }
  report (search, is_dead_end ? QS_QUEENS_STEP_DEAD_END : QS_QUEENS_STEP_NO_MORE_COLUMNS, row, 0,
          0);
}

static void
place (Search *search, int row)
{
  report (search, QS_QUEENS_STEP_ENTER, row, 0, 0);
  report (search, QS_QUEENS_STEP_IS_FULL, row, 0, row == search->size);
  if (row == search->size) {
    report (search, QS_QUEENS_STEP_SOLUTION, row, 0, 0);
    visit_solution (search);
    report (search, QS_QUEENS_STEP_RETURN_SOLVED, row, 0, 0);
    return;
  }

  if (search->has_givens) {
    int given = search->queens[row];

    report (search, QS_QUEENS_STEP_IS_GIVEN, row, 0, given != NONE);
    if (given != NONE) {
      report (search, QS_QUEENS_STEP_CALL_PAST_GIVEN, row, given, 0);
      place (search, row + 1);
      report (search, QS_QUEENS_STEP_RETURN_PAST_GIVEN, row, given, 0);
      return;
    }
  }

  try_each_square (search, row);
  report (search, QS_QUEENS_STEP_RETURN, row, 0, 0);
}

static Search
begin_search (int size)
{
  Search search = { .size = size };

  g_assert (size >= 1 && size <= QS_QUEENS_MAX_SIZE);
  for (int row = 0; row < size; row++)
    search.queens[row] = NONE;
  return search;
}

void
qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data)
{
  Search search = begin_search (size);

  search.visit = visit;
  search.user_data = user_data;
  place (&search, 0);
}

void
qs_queens_plain_report (const QsQueensStart *start, GArray *steps)
{
  Search search = begin_search (start->size);

  g_assert (start->size <= QS_QUEENS_MAX_WATCHED_SIZE);
  QS_QUEENS_SET_FOREACH (given, &start->givens)
    search.queens[given.row] = given.column;
  search.has_givens = !qs_queens_set_is_empty (&start->givens);
  search.forgets = start->forgets;
  search.steps = steps;

  report (&search, QS_QUEENS_STEP_BEGIN, 0, 0, 0);
  place (&search, 0);
}

#include "qs-queens-forward.h"

#include "qs-queens-set.h"

#define NO_ROW (-1)

typedef struct {
  int size;
  gboolean fewest_first;
  GArray *steps;
} Search;

/* In @free, a row that has its queen has no squares. */
static int
choose_row (const Search *search, const QsQueensSet *free)
{
  int best = NO_ROW;
  int fewest = G_MAXINT;

  for (int row = 0; row < search->size; row++) {
    int n_free = __builtin_popcount (free->rows[row]);

    if (n_free == 0)
      continue;
    if (!search->fewest_first)
      return row;
    if (n_free < fewest) {
      best = row;
      fewest = n_free;
    }
  }
  return best;
}

/* Takes the squares that @queen attacks out of @free. Fails as soon as a row has none left. */
static gboolean
cross_out (const Search *search, QsQueensSet *free, QsQueensSquare queen)
{
  QsQueensSet attacked = qs_queens_set_of_lines (queen, search->size);

  free->rows[queen.row] = 0;
  for (int row = 0; row < search->size; row++) {
    guint32 before = free->rows[row];

    if (before == 0)
      continue;
    free->rows[row] &= ~attacked.rows[row];
    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_CROSS_OUT,
                                                     .n_tests = __builtin_popcount (before),
                                                     .row = row,
                                                     .detail = before & attacked.rows[row] });
    if (free->rows[row] == 0) {
      qs_queens_report (search->steps,
                        (QsQueensStep){ .kind = QS_QUEENS_STEP_DEAD_END, .row = row });
      return FALSE;
    }
  }
  return TRUE;
}

static void
report_square (const Search *search, QsQueensStepKind kind, QsQueensSquare square)
{
  qs_queens_report (search->steps,
                    (QsQueensStep){ .kind = kind, .row = square.row, .column = square.column });
}

static void
fill (const Search *search, const QsQueensSet *free)
{
  int row = choose_row (search, free);

  if (row == NO_ROW) {
    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_SOLUTION });
    return;
  }

  qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_IS_FULL });
  qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_ENTER, .row = row });
  for (int column = 0; column < search->size; column++) {
    QsQueensSquare square = { .column = column, .row = row };
    QsQueensSet rest = *free;

    if (!qs_queens_set_has (free, square))
      continue;
    report_square (search, QS_QUEENS_STEP_NEXT_COLUMN, square);
    report_square (search, QS_QUEENS_STEP_PLACE, square);
    if (cross_out (search, &rest, square)) {
      report_square (search, QS_QUEENS_STEP_CALL, square);
      fill (search, &rest);
    }
    report_square (search, QS_QUEENS_STEP_REMOVE, square);
  }
}

void
qs_queens_forward_search (int size, gboolean fewest_first, GArray *steps)
{
  QsQueensSet board = qs_queens_set_of_board (size);

  g_assert (size <= QS_QUEENS_MAX_WATCHED_SIZE);

  fill (&(Search){ .size = size, .fewest_first = fewest_first, .steps = steps }, &board);
}

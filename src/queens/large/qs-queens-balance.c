#include "qs-queens-balance.h"

#include <math.h>
#include <string.h>

/* Within these, no product of four factors leaves the range of a double. */
#define MIN_FACTOR 1e-60
#define MAX_FACTOR 1e60

/* Rounding moves a sum of 6,000 such logarithms by less than a thousandth of this. */
#define MARGIN 1e-3

void
qs_queens_balance_init (QsQueensBalance *self, int size)
{
  int n_lines = QS_QUEENS_LINES_PER_ROW * size;

  *self = (QsQueensBalance){
    .first_line = {
      [QS_QUEENS_ROWS] = 0,
      [QS_QUEENS_COLUMNS] = size,
      [QS_QUEENS_RISING] = 2 * size,
      [QS_QUEENS_FALLING] = 4 * size,
      [QS_QUEENS_N_DIRECTIONS] = n_lines,
    },
    .factors = g_new (double, n_lines),
    .scratch = g_new (double, n_lines),
  };
  for (int line = 0; line < n_lines; line++)
    self->factors[line] = 1;
}

void
qs_queens_balance_clear (QsQueensBalance *self)
{
  g_free (self->factors);
  g_free (self->scratch);
}

/* Makes each row or column weigh 1 in all, or each diagonal at most 1. A line with no free square
 * gets the factor 1, and so drops out of the bound. */
static void
rescale (QsQueensBalance *self, const QsQueensCell *cells, int n_cells, QsQueensDirection direction)
{
  int first = self->first_line[direction];
  int end = self->first_line[direction + 1];
  gboolean is_diagonal = direction == QS_QUEENS_RISING || direction == QS_QUEENS_FALLING;
  double ceiling = is_diagonal ? 1 : MAX_FACTOR;
  double *sums = self->scratch;

  memset (sums + first, 0, (end - first) * sizeof *sums);
  for (int i = 0; i < n_cells; i++)
    sums[cells[i].lines[direction]] += qs_queens_balance_weigh (self, cells[i]);
  for (int line = first; line < end; line++)
    self->factors[line] =
        sums[line] > 0 ? CLAMP (self->factors[line] / sums[line], MIN_FACTOR, ceiling) : 1;
}

/* The logarithm of the upper bound over the lower. Leaves each row's greatest weight in scratch. */
static double
measure_slack (QsQueensBalance *self, const QsQueensCell *cells, int n_cells)
{
  int n_rows = self->first_line[QS_QUEENS_COLUMNS];
  double *heaviest = self->scratch;
  double slack = 0;

  memset (heaviest, 0, n_rows * sizeof *heaviest);
  for (int i = 0; i < n_cells; i++) {
    int row = cells[i].lines[QS_QUEENS_ROWS];

    heaviest[row] = fmax (heaviest[row], qs_queens_balance_weigh (self, cells[i]));
  }
  for (int row = 0; row < n_rows; row++)
    if (heaviest[row] > 0)
      slack += log (heaviest[row]);
  for (int line = 0; line < self->first_line[QS_QUEENS_N_DIRECTIONS]; line++)
    if (self->factors[line] != 1)
      slack -= log (self->factors[line]);
  return slack;
}

int
qs_queens_balance_prune (QsQueensBalance *self, QsQueensCell *cells, int n_cells, int n_passes)
{
  for (int pass = 0; pass < n_passes; pass++)
    for (int direction = 0; direction < QS_QUEENS_N_DIRECTIONS; direction++)
      rescale (self, cells, n_cells, direction);

  /* A square short of its row's heaviest by more than the slack breaks the bound alone. */
  double least_share = exp (-measure_slack (self, cells, n_cells) - MARGIN);
  int n_kept = 0;

  for (int i = 0; i < n_cells; i++) {
    QsQueensCell cell = cells[i];

    if (qs_queens_balance_weigh (self, cell) >=
        least_share * self->scratch[cell.lines[QS_QUEENS_ROWS]]) {
      cells[i] = cells[n_kept];
      cells[n_kept++] = cell;
    }
  }
  return n_kept;
}

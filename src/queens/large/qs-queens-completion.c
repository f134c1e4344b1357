#include "qs-queens-completion.h"

#include "qs-queens-balance.h"

#include <string.h>

#define ROOT_PASSES 1000
#define NODE_PASSES 20
#define PASSES_BETWEEN_CHECKS 20
#define MIN_ROWS_TO_BALANCE 12 /* With fewer left, searching is the quicker. */
#define FIRST_BUDGET 200

typedef enum {
  FOUND,
  IMPOSSIBLE,
  INTERRUPTED,
} Outcome;

typedef struct {
  QsQueensCell cell;
  double priority;
} Choice;

/* Lines below twice the size are the rows and the columns, each of which needs a queen. */
typedef struct {
  int size;
  guint32 *columns;
  QsQueensCell *cells; /* The free ones come first, so going back only needs a count. */
  gboolean *taken;     /* For each line. */
  int *n_free;         /* For each row and column, as choose_line() last counted. */
  double *failures;    /* How many dead ends each of those has caused. */
  QsQueensBalance balance;

  guint64 budget; /* The dead ends left until a restart. */
  GRand *random;
  GCancellable *cancellable;
} Search;

static QsQueensCell
make_cell (int size, QsQueensSquare square)
{
  QsQueensCell cell;

  for (int direction = 0; direction < QS_QUEENS_N_DIRECTIONS; direction++)
    cell.lines[direction] = qs_queens_get_line (size, square, direction);
  return cell;
}

static gboolean
is_free (const Search *search, QsQueensCell cell)
{
  return !(search->taken[cell.lines[0]] | search->taken[cell.lines[1]] |
           search->taken[cell.lines[2]] | search->taken[cell.lines[3]]);
}

static void
set_queen (Search *search, QsQueensCell cell, gboolean present)
{
  for (int direction = 0; direction < QS_QUEENS_N_DIRECTIONS; direction++)
    search->taken[cell.lines[direction]] = present;
  search->columns[cell.lines[QS_QUEENS_ROWS]] = cell.lines[QS_QUEENS_COLUMNS] - search->size;
}

/* Moves the free ones of the first @n_cells to the front, and returns how many they are. */
static int
keep_free_cells (Search *search, int n_cells)
{
  int n_kept = 0;

  for (int i = 0; i < n_cells; i++) {
    QsQueensCell cell = search->cells[i];

    search->cells[i] = search->cells[n_kept];
    search->cells[n_kept] = cell;
    n_kept += is_free (search, cell); /* A branch here could not be predicted. */
  }
  return n_kept;
}

/* The row or column with the fewest free squares, for how often it has caused a dead end. */
static int
choose_line (Search *search, int n_cells)
{
  int best = 0;
  double best_score = G_MAXDOUBLE;

  memset (search->n_free, 0, 2 * search->size * sizeof (int));
  for (int i = 0; i < n_cells; i++) {
    search->n_free[search->cells[i].lines[QS_QUEENS_ROWS]]++;
    search->n_free[search->cells[i].lines[QS_QUEENS_COLUMNS]]++;
  }
  for (int line = 0; line < 2 * search->size; line++) {
    int n_free = search->n_free[line];
    double score = n_free <= 1 ? n_free - 1 : n_free / (1 + search->failures[line]);

    if (!search->taken[line] && score < best_score) {
      best = line;
      best_score = score;
    }
  }
  return best;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  double difference = ((const Choice *) b)->priority - ((const Choice *) a)->priority;

  if (difference == 0)
    return 0;
  return difference > 0 ? 1 : -1;
}

/* The heaviest first, with some chance in it, so that each restart goes its own way. */
static GArray *
list_choices (Search *search, int n_cells, int line)
{
  GArray *choices = g_array_sized_new (FALSE, FALSE, sizeof (Choice), search->n_free[line]);
  QsQueensDirection direction = line < search->size ? QS_QUEENS_ROWS : QS_QUEENS_COLUMNS;

  for (int i = 0; i < n_cells; i++) {
    Choice choice = { .cell = search->cells[i] };

    if (choice.cell.lines[direction] == line) {
      choice.priority =
          qs_queens_balance_weigh (&search->balance, choice.cell) * g_rand_double (search->random);
      g_array_append_val (choices, choice);
    }
  }
  g_array_sort (choices, compare_choices);
  return choices;
}

static Outcome
fill (Search *search, int n_cells, int n_rows_left)
{
  if (n_rows_left == 0)
    return FOUND;
  if (search->budget == 0 || g_cancellable_is_cancelled (search->cancellable))
    return INTERRUPTED;

  gsize factors_size = QS_QUEENS_LINES_PER_ROW * search->size * sizeof (double);
  g_autofree double *factors = NULL;
  int line = choose_line (search, n_cells);

  if (search->n_free[line] > 1 && n_rows_left >= MIN_ROWS_TO_BALANCE) {
    factors = g_memdup2 (search->balance.factors, factors_size);
    n_cells = qs_queens_balance_prune (&search->balance, search->cells, n_cells, NODE_PASSES);
    line = choose_line (search, n_cells);
  }
  if (search->n_free[line] == 0) {
    if (n_cells > 0)
      search->failures[line]++;
    search->budget--;
  }

  g_autoptr (GArray) choices = list_choices (search, n_cells, line);
  Outcome outcome = IMPOSSIBLE;

  for (guint i = 0; i < choices->len && outcome == IMPOSSIBLE; i++) {
    QsQueensCell cell = g_array_index (choices, Choice, i).cell;

    set_queen (search, cell, TRUE);
    outcome = fill (search, keep_free_cells (search, n_cells), n_rows_left - 1);
    set_queen (search, cell, FALSE);
  }
  if (factors != NULL)
    memcpy (search->balance.factors, factors, factors_size);
  return outcome;
}

static int
prune_root (Search *search, int n_cells)
{
  for (int n_passes = 0; n_passes < ROOT_PASSES; n_passes += PASSES_BETWEEN_CHECKS) {
    if (search->n_free[choose_line (search, n_cells)] == 0 ||
        g_cancellable_is_cancelled (search->cancellable))
      break;
    n_cells =
        qs_queens_balance_prune (&search->balance, search->cells, n_cells, PASSES_BETWEEN_CHECKS);
  }
  return n_cells;
}

gboolean
qs_queens_complete (int size, const GArray *givens, const QsQueensSet *barred, GRand *random,
                    guint32 *columns, GCancellable *cancellable)
{
  g_assert (size >= 1 && size <= QS_QUEENS_MAX_COMPLETION_SIZE);

  g_autofree QsQueensCell *cells = g_new (QsQueensCell, size * size);
  g_autofree gboolean *taken = g_new0 (gboolean, QS_QUEENS_LINES_PER_ROW * size);
  g_autofree int *n_free = g_new0 (int, 2 * size);
  g_autofree double *failures = g_new0 (double, 2 * size);
  Search search = { .size = size,
                    .columns = columns,
                    .cells = cells,
                    .taken = taken,
                    .n_free = n_free,
                    .failures = failures,
                    .random = random,
                    .cancellable = cancellable };
  Outcome outcome = INTERRUPTED;

  qs_queens_balance_init (&search.balance, size);
  for (guint i = 0; i < givens->len; i++) {
    QsQueensSquare given = g_array_index (givens, QsQueensSquare, i);

    set_queen (&search, make_cell (size, given), TRUE);
  }

  int n_cells = 0;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      QsQueensSquare square = { .column = column, .row = row };

      if (barred == NULL || !qs_queens_set_has (barred, square))
        cells[n_cells++] = make_cell (size, square);
    }
  }
  n_cells = prune_root (&search, keep_free_cells (&search, n_cells));

  /* One bad early choice can hide a solution for long, so restart, with twice the budget. */
  for (guint64 budget = FIRST_BUDGET;
       outcome == INTERRUPTED && !g_cancellable_is_cancelled (cancellable); budget *= 2) {
    search.budget = budget;
    outcome = fill (&search, n_cells, size - (int) givens->len);
  }
  qs_queens_balance_clear (&search.balance);
  return outcome == FOUND;
}

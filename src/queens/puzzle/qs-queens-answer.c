#include "qs-queens-answer.h"

#include "qs-queens-completion.h"
#include "qs-queens-logic.h"
#include "qs-queens-random.h"

/* Matching. Each unit needs a host of its own among the units of another kind, such as a row for
 * each region. Without this test, six regions in five rows would take a large board years. */

typedef struct {
  guint32 hosts_of[QS_QUEENS_MAX_REGIONS]; /* For each unit, where its free squares lie. */
  int guest_of[QS_QUEENS_MAX_REGIONS];
  guint32 taken;
  guint32 tried;
} Matching;

/* Gives @unit a host, if need be by moving that host's guest to another. */
static gboolean
find_host (Matching *matching, int unit)
{
  while ((matching->hosts_of[unit] & ~matching->tried) != 0) {
    int host = __builtin_ctz (matching->hosts_of[unit] & ~matching->tried);

    matching->tried |= 1U << host;
    if ((matching->taken >> host & 1) == 0 || find_host (matching, matching->guest_of[host])) {
      matching->taken |= 1U << host;
      matching->guest_of[host] = unit;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
can_match (const QsQueensGrid *grid, QsQueensUnitKind kind, QsQueensUnitKind host_kind)
{
  Matching matching = { 0 };

  QS_QUEENS_SET_FOREACH (square, &grid->free)
    matching.hosts_of[qs_queens_grid_get_unit_index (grid, kind, square)] |=
        1U << qs_queens_grid_get_unit_index (grid, host_kind, square);

  for (guint32 rest = grid->lacking[kind]; rest != 0; rest &= rest - 1) {
    matching.tried = 0;
    if (!find_host (&matching, __builtin_ctz (rest)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_room (const QsQueensGrid *grid)
{
  return can_match (grid, QS_QUEENS_UNIT_REGION, QS_QUEENS_UNIT_ROW) &&
         can_match (grid, QS_QUEENS_UNIT_REGION, QS_QUEENS_UNIT_COLUMN) &&
         can_match (grid, QS_QUEENS_UNIT_ROW, QS_QUEENS_UNIT_COLUMN);
}

/* Search */

/* Adds solutions to @answers until it has @wanted. */
static void
search_regions (QsQueensGrid grid, int wanted, QsQueensAnswers *answers, GCancellable *cancellable)
{
  QsQueensUnit unit;

  if (qs_queens_deduce_all (&grid, QS_QUEENS_MEDIUM)) {
    answers->solutions[answers->count++] = grid.queens;
    return;
  }
  if (!has_room (&grid) || g_cancellable_is_cancelled (cancellable))
    return;

  qs_queens_grid_find_most_constrained (&grid, &unit);

  QsQueensSet choices = qs_queens_grid_get_free (&grid, unit);
  QS_QUEENS_SET_FOREACH (square, &choices) {
    QsQueensGrid trial = grid;

    qs_queens_grid_place (&trial, square);
    search_regions (trial, wanted, answers, cancellable);
    if (answers->count == wanted)
      return;
  }
}

static gboolean
finish_chessboard (const QsQueensGrid *grid, QsQueensSet *solution, GCancellable *cancellable)
{
  g_autoptr (GArray) givens = g_array_new (FALSE, FALSE, sizeof (QsQueensSquare));
  g_autoptr (GRand) random = qs_queens_new_random (0);
  int size = grid->puzzle->size;
  QsQueensSet barred = qs_queens_set_of_board (size);
  guint32 columns[QS_QUEENS_SET_SIZE];

  qs_queens_set_subtract (&barred, &grid->free);
  QS_QUEENS_SET_FOREACH (queen, &grid->queens)
    g_array_append_val (givens, queen);
  if (!qs_queens_complete (size, givens, &barred, random, columns, cancellable))
    return FALSE;

  *solution = (QsQueensSet){ 0 };
  for (int row = 0; row < size; row++)
    solution->rows[row] = 1U << columns[row];
  return TRUE;
}

QsQueensAnswers
qs_queens_find_answers (const QsQueensPuzzle *puzzle, GCancellable *cancellable)
{
  QsQueensAnswers answers = { 0 };
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  search_regions (grid, G_N_ELEMENTS (answers.solutions), &answers, cancellable);
  return answers;
}

gboolean
qs_queens_finish (const QsQueensPuzzle *puzzle, const QsQueensSet *queens, QsQueensSet *solution,
                  GCancellable *cancellable)
{
  QsQueensGrid grid;

  if (queens != NULL && qs_queens_has_conflict (puzzle, queens))
    return FALSE;
  qs_queens_grid_init (&grid, puzzle, queens);
  return qs_queens_finish_grid (&grid, solution, cancellable);
}

gboolean
qs_queens_finish_grid (const QsQueensGrid *grid, QsQueensSet *solution, GCancellable *cancellable)
{
  QsQueensAnswers answers = { 0 };

  if (!grid->puzzle->has_regions)
    return finish_chessboard (grid, solution, cancellable);

  search_regions (*grid, 1, &answers, cancellable);
  *solution = answers.solutions[0];
  return answers.count > 0;
}

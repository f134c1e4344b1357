#include "qs-queens-hint.h"

#include "qs-queens-completion.h"
#include "qs-queens-random.h"

static gboolean
finish_regions (QsQueensGrid grid, QsQueensSet *solution, GCancellable *cancellable)
{
  QsQueensUnit unit;

  if (qs_queens_deduce_all (&grid, QS_QUEENS_MEDIUM) != QS_QUEENS_UNGRADED) {
    *solution = grid.queens;
    return TRUE;
  }
  if (qs_queens_grid_find_most_constrained (&grid, &unit) == 0 ||
      g_cancellable_is_cancelled (cancellable))
    return FALSE;

  QsQueensSet choices = qs_queens_grid_get_free (&grid, unit);
  QS_QUEENS_SET_FOREACH (square, &choices) {
    QsQueensGrid trial = grid;

    qs_queens_grid_place (&trial, square);
    if (finish_regions (trial, solution, cancellable))
      return TRUE;
  }
  return FALSE;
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

static gboolean
finish_grid (const QsQueensGrid *grid, QsQueensSet *solution, GCancellable *cancellable)
{
  return grid->puzzle->has_regions ? finish_regions (*grid, solution, cancellable)
                                   : finish_chessboard (grid, solution, cancellable);
}

gboolean
qs_queens_finish (const QsQueensPuzzle *puzzle, const QsQueensSet *queens, QsQueensSet *solution,
                  GCancellable *cancellable)
{
  QsQueensGrid grid;

  if (queens != NULL && qs_queens_has_conflict (puzzle, queens))
    return FALSE;
  qs_queens_grid_init (&grid, puzzle, queens);
  return finish_grid (&grid, solution, cancellable);
}

static QsQueensHint
point_at (QsQueensHintKind kind, QsQueensSquare square)
{
  QsQueensHint hint = { .kind = kind };

  qs_queens_set_put (&hint.targets, square, TRUE);
  return hint;
}

/* Of queens that cannot all stay, one without whom the rest can. If it takes more than one, the
 * first that no solution holds along with those before her. */
static QsQueensSquare
find_culprit (const QsQueensPuzzle *puzzle, const QsQueensSet *queens, GCancellable *cancellable)
{
  QsQueensSquare culprit = { .column = -1, .row = 0 };
  QsQueensSet kept = { 0 };
  QsQueensSet solution;

  QS_QUEENS_SET_FOREACH (queen, queens) {
    QsQueensSet others = *queens;

    qs_queens_set_put (&others, queen, FALSE);
    if (qs_queens_finish (puzzle, &others, &solution, cancellable))
      return queen;
  }
  while (qs_queens_finish (puzzle, &kept, &solution, cancellable) &&
         qs_queens_set_next (queens, &culprit))
    qs_queens_set_put (&kept, culprit, TRUE);
  return culprit.column >= 0 ? culprit : qs_queens_set_get_first (queens);
}

/* A unit with no room is a reason only if it has some without her. */
static QsQueensHint
blame_queen (const QsQueensGrid *grid, QsQueensSquare culprit)
{
  QsQueensHint hint = point_at (QS_QUEENS_HINT_REMOVE_QUEEN, culprit);
  QsQueensSet others = grid->queens;
  QsQueensGrid without;

  qs_queens_set_put (&others, culprit, FALSE);
  hint.deduction.evidence = qs_queens_grid_get_attacks (grid, culprit);
  qs_queens_set_intersect (&hint.deduction.evidence, &others);
  hint.is_conflict = !qs_queens_set_is_empty (&hint.deduction.evidence);
  if (hint.is_conflict)
    return hint;

  qs_queens_grid_init (&without, grid->puzzle, &others);
  QS_QUEENS_GRID_FOREACH (unit, grid) {
    QsQueensSet free_now = qs_queens_grid_get_free (grid, unit);
    QsQueensSet free_then = qs_queens_grid_get_free (&without, unit);

    if (qs_queens_set_is_empty (&free_now) && !qs_queens_set_is_empty (&free_then))
      hint.deduction = (QsQueensDeduction){ .reason = QS_QUEENS_REASON_NO_ROOM,
                                            .unit = unit,
                                            .evidence = qs_queens_grid_get_squares (grid, unit) };
  }
  return hint;
}

/* Marks are taken at their word if any solution avoids them. @solution is one that need not. */
static QsQueensHint
advance (QsQueensGrid grid, const QsQueensSet *marks, QsQueensSet solution,
         GCancellable *cancellable)
{
  QsQueensSet covered = solution;

  qs_queens_set_subtract (&grid.free, marks);
  qs_queens_set_subtract (&covered, &grid.queens);
  qs_queens_set_intersect (&covered, marks);
  if (!qs_queens_set_is_empty (&covered) && !finish_grid (&grid, &solution, cancellable))
    return point_at (QS_QUEENS_HINT_REMOVE_MARK, qs_queens_set_get_first (&covered));

  qs_queens_set_subtract (&solution, &grid.queens);

  QsQueensDeduction deduction = qs_queens_deduce (&grid, QS_QUEENS_HARD);
  if (deduction.reason == QS_QUEENS_REASON_NONE)
    return point_at (QS_QUEENS_HINT_PLACE_QUEEN, qs_queens_set_get_first (&solution));
  return (QsQueensHint){ .kind = deduction.reason == QS_QUEENS_REASON_LAST_SQUARE
                                     ? QS_QUEENS_HINT_PLACE_QUEEN
                                     : QS_QUEENS_HINT_ADD_MARKS,
                         .targets = deduction.targets,
                         .deduction = deduction,
                         .is_conflict = FALSE };
}

QsQueensHint
qs_queens_find_hint (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                     const QsQueensSet *marks, GCancellable *cancellable)
{
  QsQueensHint nothing = { .kind = QS_QUEENS_HINT_NOTHING };
  QsQueensSet solution;
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, queens);
  if (qs_queens_finish (puzzle, queens, &solution, cancellable))
    return qs_queens_grid_is_full (&grid) ? nothing : advance (grid, marks, solution, cancellable);
  if (qs_queens_set_is_empty (queens) || !qs_queens_finish (puzzle, NULL, &solution, cancellable))
    return nothing;
  return blame_queen (&grid, find_culprit (puzzle, queens, cancellable));
}

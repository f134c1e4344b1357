#include "qs-queens-hint.h"

#include "qs-queens-solve.h"

static gboolean
finish_regions (QsQueensGrid grid, QsQueensSet *solution, GCancellable *cancellable)
{
  QsQueensUnit unit;

  if (qs_queens_work_out (&grid, QS_QUEENS_MEDIUM) != QS_QUEENS_UNGRADED) {
    *solution = grid.queens;
    return TRUE;
  }
  if (qs_queens_grid_find_tightest (&grid, &unit) == 0 || g_cancellable_is_cancelled (cancellable))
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

  QS_QUEENS_SET_FOREACH (queen, &grid->queens)
    g_array_append_val (givens, queen);

  g_autofree guint32 *columns = qs_queens_solve (grid->puzzle->size, givens, 0, cancellable, NULL);

  *solution = (QsQueensSet){ 0 };
  for (int row = 0; columns != NULL && row < grid->puzzle->size; row++)
    solution->rows[row] = 1U << columns[row];
  return columns != NULL;
}

gboolean
qs_queens_finish (const QsQueensPuzzle *puzzle, const QsQueensSet *queens, QsQueensSet *solution,
                  GCancellable *cancellable)
{
  QsQueensSquare pair[2];
  QsQueensGrid grid;

  if (queens != NULL && qs_queens_find_conflict (puzzle, queens, &pair[0], &pair[1]))
    return FALSE;
  qs_queens_grid_init (&grid, puzzle, queens);
  return puzzle->has_regions ? finish_regions (grid, solution, cancellable)
                             : finish_chessboard (&grid, solution, cancellable);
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
  QsQueensSquare culprit = { -1, 0 };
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

static QsQueensHint
blame_queen (const QsQueensGrid *grid, QsQueensSquare culprit)
{
  QsQueensHint hint = point_at (QS_QUEENS_HINT_LIFT, culprit);
  QsQueensDeduction why = qs_queens_deduce (grid, QS_QUEENS_EASY);

  hint.why.evidence = qs_queens_grid_get_attacks (grid, culprit);
  qs_queens_set_put (&hint.why.evidence, culprit, FALSE);
  qs_queens_set_intersect (&hint.why.evidence, &grid->queens);
  hint.is_conflict = !qs_queens_set_is_empty (&hint.why.evidence);
  if (!hint.is_conflict && why.reason == QS_QUEENS_REASON_NO_ROOM)
    hint.why = why;
  return hint;
}

/* Marks are taken at their word, except where they cover the solution that is in view. */
static QsQueensHint
advance (const QsQueensGrid *unmarked, const QsQueensSet *marks, const QsQueensSet *solution)
{
  QsQueensGrid grid = *unmarked;
  QsQueensSet wrong = *marks;
  QsQueensSet to_place = *solution;

  qs_queens_set_subtract (&to_place, &grid.queens);
  qs_queens_set_intersect (&wrong, &to_place);
  if (!qs_queens_set_is_empty (&wrong))
    return point_at (QS_QUEENS_HINT_ERASE, qs_queens_set_get_first (&wrong));

  qs_queens_set_subtract (&grid.free, marks);

  QsQueensDeduction why = qs_queens_deduce (&grid, QS_QUEENS_HARD);
  if (why.reason == QS_QUEENS_REASON_NONE)
    return point_at (QS_QUEENS_HINT_PLACE, qs_queens_set_get_first (&to_place));
  return (QsQueensHint){ why.reason == QS_QUEENS_REASON_LAST_SQUARE ? QS_QUEENS_HINT_PLACE
                                                                    : QS_QUEENS_HINT_MARK,
                         why.targets, why, FALSE };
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
    return qs_queens_grid_is_full (&grid) ? nothing : advance (&grid, marks, &solution);
  if (qs_queens_set_is_empty (queens) || !qs_queens_finish (puzzle, NULL, &solution, cancellable))
    return nothing;
  return blame_queen (&grid, find_culprit (puzzle, queens, cancellable));
}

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
  if (grid->puzzle->has_regions)
    return finish_regions (*grid, solution, cancellable);
  return finish_chessboard (grid, solution, cancellable);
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
make_hint (QsQueensHintKind kind, QsQueensSquare target)
{
  return (QsQueensHint){ .kind = kind, .targets = qs_queens_set_of_square (target) };
}

/* The puzzle has a solution, but none with all of @queens. This finds one of them without whom the
 * rest can stay. If more than one must go, it is the first that no solution holds along with those
 * before her. */
static QsQueensSquare
find_misplaced_queen (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                      GCancellable *cancellable)
{
  int n_queens = qs_queens_set_count (queens);
  QsQueensSquare misplaced = qs_queens_set_get_first (queens);
  QsQueensSet kept = { 0 };
  QsQueensSet solution;

  if (n_queens == 1)
    return misplaced;

  QS_QUEENS_SET_FOREACH (queen, queens) {
    QsQueensSet others = *queens;

    qs_queens_set_put (&others, queen, FALSE);
    if (qs_queens_finish (puzzle, &others, &solution, cancellable))
      return queen;
  }

  /* All but the last have just been shown to have no solution, so they need no second search. */
  for (int n_kept = 1; n_kept < n_queens - 1; n_kept++) {
    qs_queens_set_put (&kept, misplaced, TRUE);
    if (!qs_queens_finish (puzzle, &kept, &solution, cancellable))
      break;
    qs_queens_set_next (queens, &misplaced);
  }
  return misplaced;
}

/* The hint to remove @queen. Its reason is that she attacks another, or that she takes the last
 * free square of a unit. It has none if only a search can tell. */
static QsQueensHint
explain_removal (const QsQueensGrid *grid, QsQueensSquare queen)
{
  QsQueensHint hint = make_hint (QS_QUEENS_HINT_REMOVE_QUEEN, queen);
  QsQueensSet others = grid->queens;
  QsQueensGrid without;

  qs_queens_set_put (&others, queen, FALSE);
  hint.deduction.evidence = qs_queens_grid_get_attacks (grid, queen);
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

/* The hint for a board that @solution can still finish. The player's marks are trusted if any
 * solution avoids them all. */
static QsQueensHint
find_next_step (QsQueensGrid grid, const QsQueensSet *marks, QsQueensSet solution,
                GCancellable *cancellable)
{
  QsQueensSet covered = solution;

  qs_queens_set_subtract (&grid.free, marks);
  qs_queens_set_subtract (&covered, &grid.queens);
  qs_queens_set_intersect (&covered, marks);
  if (!qs_queens_set_is_empty (&covered) && !finish_grid (&grid, &solution, cancellable))
    return make_hint (QS_QUEENS_HINT_REMOVE_MARK, qs_queens_set_get_first (&covered));

  qs_queens_set_subtract (&solution, &grid.queens);

  QsQueensDeduction deduction = qs_queens_deduce (&grid, QS_QUEENS_HARD);
  if (deduction.reason == QS_QUEENS_REASON_NONE)
    return make_hint (QS_QUEENS_HINT_PLACE_QUEEN, qs_queens_set_get_first (&solution));

  QsQueensHint hint = { .targets = deduction.targets, .deduction = deduction };

  if (deduction.reason == QS_QUEENS_REASON_LAST_SQUARE)
    hint.kind = QS_QUEENS_HINT_PLACE_QUEEN;
  else
    hint.kind = QS_QUEENS_HINT_ADD_MARKS;
  return hint;
}

QsQueensHint
qs_queens_find_hint (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                     const QsQueensSet *marks, GCancellable *cancellable)
{
  QsQueensHint nothing = { .kind = QS_QUEENS_HINT_NOTHING };
  QsQueensSet solution;
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, queens);
  if (qs_queens_finish (puzzle, queens, &solution, cancellable)) {
    if (qs_queens_grid_is_full (&grid))
      return nothing;
    return find_next_step (grid, marks, solution, cancellable);
  }
  if (qs_queens_set_is_empty (queens) || !qs_queens_finish (puzzle, NULL, &solution, cancellable))
    return nothing;
  return explain_removal (&grid, find_misplaced_queen (puzzle, queens, cancellable));
}

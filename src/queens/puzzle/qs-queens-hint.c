#include "qs-queens-hint.h"

#include "qs-queens-answer.h"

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
  if (!qs_queens_set_is_empty (&covered) && !qs_queens_finish_grid (&grid, &solution, cancellable))
    return make_hint (QS_QUEENS_HINT_REMOVE_MARK, qs_queens_set_get_first (&covered));

  qs_queens_set_subtract (&solution, &grid.queens);

  QsQueensDeduction deduction = qs_queens_deduce (&grid, QS_QUEENS_EXPERT);
  if (deduction.reason == QS_QUEENS_REASON_NONE)
    return make_hint (QS_QUEENS_HINT_PLACE_QUEEN, qs_queens_set_get_first (&solution));
  if (deduction.reason == QS_QUEENS_REASON_CHAIN)
    qs_queens_widen_chain (&grid, &deduction);
  return qs_queens_hint_from_deduction (&deduction);
}

QsQueensHint
qs_queens_hint_from_deduction (const QsQueensDeduction *deduction)
{
  gboolean places = deduction->reason == QS_QUEENS_REASON_LAST_SQUARE;

  return (QsQueensHint){
    .kind = places ? QS_QUEENS_HINT_PLACE_QUEEN : QS_QUEENS_HINT_ADD_MARKS,
    .targets = deduction->targets,
    .deduction = *deduction,
  };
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

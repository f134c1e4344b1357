#include "qs-queens-playback-words.h"

#include <glib/gi18n.h>

const char *
qs_queens_words_for_method (QsQueensMethod method)
{
  static const char *const names[QS_QUEENS_N_METHODS] = {
    [QS_QUEENS_METHOD_PLAIN] = N_ ("Backtracking"),
    [QS_QUEENS_METHOD_FORWARD] = N_ ("Forward Checking"),
    [QS_QUEENS_METHOD_FEWEST_FIRST] = N_ ("Fewest First"),
    [QS_QUEENS_METHOD_MIN_CONFLICTS] = N_ ("Min-Conflicts"),
  };

  return _ (names[method]);
}

static const char *
introduce (QsQueensMethod method)
{
  static const char *const ideas[QS_QUEENS_N_METHODS] = {
    [QS_QUEENS_METHOD_PLAIN] = N_ (
        "Fill the rows in order, and go back when one has no safe square. Press Play, or step."),
    [QS_QUEENS_METHOD_FORWARD] =
        N_ ("Each queen crosses out the squares she attacks, so a dead end shows sooner."),
    [QS_QUEENS_METHOD_FEWEST_FIRST] =
        N_ ("Like forward checking, but always in the row that has the fewest free squares."),
    [QS_QUEENS_METHOD_MIN_CONFLICTS] =
        N_ ("Start with all the queens, and keep moving an attacked one to a better square."),
  };

  return _ (ideas[method]);
}

/* @row counts from 1. */
static char *
describe_entering (QsQueensMethod method, int row)
{
  if (method == QS_QUEENS_METHOD_MIN_CONFLICTS)
    return g_strdup_printf (_ ("The queen of row %d is attacked."), row);
  if (method == QS_QUEENS_METHOD_FEWEST_FIRST)
    return g_strdup_printf (_ ("Row %d has the fewest free squares."), row);
  return g_strdup_printf (_ ("Look for a square in row %d."), row);
}

/* Only the methods that take the rows in order meet the solutions as Browse numbers them. */
static char *
describe_solution (QsQueensMethod method, guint number)
{
  if (method == QS_QUEENS_METHOD_PLAIN || method == QS_QUEENS_METHOD_FORWARD)
    return g_strdup_printf (_ ("Every row has a safe queen. That is solution %u."), number);
  return g_strdup (_ ("Every row has a safe queen. That is a solution."));
}

static char *
describe_attack (const QsQueensReplay *replay)
{
  QsQueensSquare square = qs_queens_step_get_square (&replay->last_step);
  QsQueensSquare attacker = qs_queens_replay_get_queen (replay, replay->last_step.detail);

  return g_strdup_printf (
      attacker.column == square.column ? _ ("%s is attacked by the queen on %s, along the column.")
                                       : _ ("%s is attacked by the queen on %s, along a diagonal."),
      qs_queens_name_square (square).text, qs_queens_name_square (attacker).text);
}

static char *
describe_crossing (const QsQueensStep *step)
{
  QsQueensSet crossed = { 0 };

  if (step->detail == 0)
    return g_strdup_printf (_ ("She attacks no free square of row %d."), step->row + 1);
  crossed.rows[step->row] = step->detail;

  g_autofree char *names = qs_queens_set_print (&crossed, _ (", "));
  return g_strdup_printf (_ ("Cross out what she attacks in row %d: %s."), step->row + 1, names);
}

char *
qs_queens_words_for_step (const QsQueensTrace *trace, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensName square = qs_queens_name_square (qs_queens_step_get_square (step));
  guint n_solutions = replay->effort.solutions;
  int row = step->row + 1;

  if (replay->n_steps == 0)
    return g_strdup (introduce (trace->method));

  switch ((QsQueensStepKind) step->kind) {
  case QS_QUEENS_STEP_ENTER:
    return describe_entering (trace->method, row);
  case QS_QUEENS_STEP_SAFE:
    return g_strdup_printf (_ ("No queen attacks %s."), square.text);
  case QS_QUEENS_STEP_ATTACKED:
    return describe_attack (replay);
  case QS_QUEENS_STEP_PLACE:
    return g_strdup_printf (_ ("Put a queen on %s."), square.text);
  case QS_QUEENS_STEP_REMOVE:
    return g_strdup_printf (_ ("Nothing more follows from %s, so take that queen back."),
                            square.text);
  case QS_QUEENS_STEP_CROSS_OUT:
    return describe_crossing (step);
  case QS_QUEENS_STEP_COUNT_ATTACKERS:
    return g_strdup_printf (
        ngettext ("%s is attacked by %d queen.", "%s is attacked by %d queens.", step->detail),
        square.text, step->detail);
  case QS_QUEENS_STEP_MOVE:
    return g_strdup_printf (step->detail == step->column
                                ? _ ("No square is better, and she stays on %s.")
                                : _ ("Move her to %s, for no square is attacked less."),
                            square.text);
  case QS_QUEENS_STEP_DEAD_END:
    return g_strdup_printf (_ ("A dead end: row %d has no safe square."), row);
  case QS_QUEENS_STEP_RESTART:
    return g_strdup (_ ("This is going round in circles, so start again."));
  case QS_QUEENS_STEP_SOLUTION:
    return describe_solution (trace->method, n_solutions);
  case QS_QUEENS_STEP_END:
    break;
  }
  return g_strdup_printf (ngettext ("Everything has been tried, and there is %u solution.",
                                    "Everything has been tried, and there are %u solutions.",
                                    n_solutions),
                          n_solutions);
}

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
    [QS_QUEENS_METHOD_PLAIN] =
        N_ ("Fill the rows in order, and go back when one has no safe square. Press Play or step, "
            "or click squares to start from your own queens."),
    [QS_QUEENS_METHOD_FORWARD] =
        N_ ("Each queen crosses out the squares she attacks, so a dead end shows sooner."),
    [QS_QUEENS_METHOD_FEWEST_FIRST] =
        N_ ("Like forward checking, but always in the row that has the fewest free squares."),
    [QS_QUEENS_METHOD_MIN_CONFLICTS] =
        N_ ("Start with all the queens, and keep moving an attacked one to a better square."),
  };

  return _ (ideas[method]);
}

static char *
describe_entering (const QsQueensTrace *trace, int row)
{
  if (trace->method == QS_QUEENS_METHOD_FEWEST_FIRST)
    return g_strdup_printf (_ ("Row %d has the fewest free squares."), row + 1);
  if (trace->method == QS_QUEENS_METHOD_FORWARD)
    return g_strdup_printf (_ ("Look for a square in row %d."), row + 1);
  if (row == trace->start.size)
    return g_strdup_printf (_ ("A call begins past the last row, at depth %d."), row + 1);
  return g_strdup_printf (_ ("A call begins for row %d, which the code counts as %d."), row + 1,
                          row);
}

static gboolean
is_textbook (const QsQueensTrace *trace)
{
  return !trace->start.forgets && qs_queens_set_is_empty (&trace->start.givens);
}

/* Only the methods that take the rows in order meet the solutions as Browse numbers them. */
static char *
describe_solution (const QsQueensTrace *trace, guint number)
{
  if (is_textbook (trace) && trace->method <= QS_QUEENS_METHOD_FORWARD)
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

/* For the steps that compare the square with one queen. */
static char *
describe_comparison (const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensName square = qs_queens_name_square (qs_queens_step_get_square (step));
  QsQueensName queen = qs_queens_name_square (qs_queens_replay_get_queen (replay, step->detail));

  switch (step->kind) {
  case QS_QUEENS_STEP_CHECK_COLUMN:
    return g_strdup_printf (_ ("Is %s in the column of the queen on %s?"), square.text, queen.text);
  case QS_QUEENS_STEP_CHECK_RISING:
    return g_strdup_printf (_ ("No. Is %s on the rising diagonal through %s?"), square.text,
                            queen.text);
  case QS_QUEENS_STEP_CHECK_FALLING:
    return g_strdup_printf (_ ("No. Is %s on the falling diagonal through %s?"), square.text,
                            queen.text);
  default:
    return g_strdup_printf (_ ("Yes, so %s is not safe from the queen on %s."), square.text,
                            queen.text);
  }
}

static char *
describe_check (const QsQueensTrace *trace, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensName square = qs_queens_name_square (qs_queens_step_get_square (step));
  int other = (int) step->detail + 1;

  switch (step->kind) {
  case QS_QUEENS_STEP_CHECK_ENTER:
    return g_strdup_printf (_ ("Compare %s with each queen on the board."), square.text);
  case QS_QUEENS_STEP_CHECK_NEXT_ROW:
    if (other > trace->start.size)
      return g_strdup (_ ("Every row has been looked at."));
    return g_strdup_printf (_ ("Look at row %d, which the code counts as %d."), other, other - 1);
  case QS_QUEENS_STEP_CHECK_EMPTY:
    return g_strdup_printf (_ ("Is row %d empty?"), other);
  case QS_QUEENS_STEP_CHECK_SKIP:
    return g_strdup (_ ("Yes, so nothing attacks from there."));
  case QS_QUEENS_STEP_CHECK_PASSES:
    return g_strdup_printf (_ ("No queen attacks %s."), square.text);
  default:
    return describe_comparison (replay);
  }
}

static char *
describe_end (const QsQueensTrace *trace)
{
  guint n_solutions = trace->in_all.solutions;

  if (trace->n_missed_solutions > 0)
    return g_strdup_printf (_ ("Solutions found: %u of %u. Queens that were never taken back stood "
                               "in the way of the rest."),
                            n_solutions, n_solutions + trace->n_missed_solutions);
  if (trace->start.forgets)
    return g_strdup_printf (_ ("Solutions found: %u. This time the mistake did no harm."),
                            n_solutions);
  return g_strdup_printf (ngettext ("Everything has been tried, and there is %u solution.",
                                    "Everything has been tried, and there are %u solutions.",
                                    n_solutions),
                          n_solutions);
}

static char *
describe_line (const QsQueensTrace *trace, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensName square = qs_queens_name_square (qs_queens_step_get_square (step));
  int row = (int) step->row + 1;

  switch (step->kind) {
  case QS_QUEENS_STEP_BEGIN:
    return g_strdup (_ ("The program begins with the first row."));
  case QS_QUEENS_STEP_IS_FULL:
    return g_strdup (step->detail ? _ ("No row is left to fill: this is the base case.")
                                  : _ ("There are rows left to fill."));
  case QS_QUEENS_STEP_IS_GIVEN:
    return g_strdup_printf (
        step->detail ? _ ("Row %d has a queen already.") : _ ("Row %d has no queen yet."), row);
  case QS_QUEENS_STEP_NEXT_COLUMN:
    return g_strdup_printf (_ ("The loop comes to %s."), square.text);
  case QS_QUEENS_STEP_NO_MORE_COLUMNS:
    return g_strdup_printf (_ ("Every square of row %d has been tried."), row);
  case QS_QUEENS_STEP_TEST:
    return g_strdup_printf (_ ("Is %s safe?"), square.text);
  case QS_QUEENS_STEP_CALL:
  case QS_QUEENS_STEP_CALL_PAST_GIVEN:
    return g_strdup (_ ("The function calls itself for the next row, and this call waits."));
  case QS_QUEENS_STEP_FORGET:
    return g_strdup_printf (_ ("The queen on %s should come off now, but she is forgotten."),
                            square.text);
  case QS_QUEENS_STEP_RETURN:
  case QS_QUEENS_STEP_RETURN_SOLVED:
  case QS_QUEENS_STEP_RETURN_PAST_GIVEN:
    if (row == 1)
      return g_strdup (_ ("The first call returns."));
    return g_strdup (_ ("This call returns, and the one that made it goes on."));
  default:
    return describe_check (trace, replay);
  }
}

char *
qs_queens_words_for_step (const QsQueensTrace *trace, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensName square = qs_queens_name_square (qs_queens_step_get_square (step));
  int row = step->row + 1;

  if (replay->n_steps == 0)
    return g_strdup (introduce (trace->method));

  switch (step->kind) {
  case QS_QUEENS_STEP_ENTER:
    return describe_entering (trace, step->row);
  case QS_QUEENS_STEP_IS_ANY_ATTACKED:
    return g_strdup (step->detail ? _ ("Some queens attack each other.")
                                  : _ ("No queen is attacked any more."));
  case QS_QUEENS_STEP_PICK:
    return g_strdup_printf (_ ("The queen of row %d is attacked."), row);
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
    return describe_solution (trace, replay->effort.solutions);
  case QS_QUEENS_STEP_END:
    return describe_end (trace);
  default:
    return describe_line (trace, replay);
  }
}

QsFrame
qs_queens_words_for_frame (const QsQueensTrace *trace, const QsQueensReplay *replay, int index)
{
  const QsQueensStep *step = &replay->last_step;
  QsFrame frame = { 0 };

  if (index == replay->n_calls) {
    g_snprintf (frame.call, sizeof frame.call, "is_safe(row=%d, col=%d)", step->row, step->column);
    if (step->kind != QS_QUEENS_STEP_CHECK_ENTER && step->detail < trace->start.size)
      g_snprintf (frame.variables, sizeof frame.variables, "other=%d", step->detail);
    return frame;
  }

  QsQueensSquare square = replay->calls[index].square;
  g_snprintf (frame.call, sizeof frame.call,
              trace->method == QS_QUEENS_METHOD_PLAIN ? "place(row=%d)" : "solve() row=%d",
              square.row);
  if (square.column != QS_QUEENS_NO_COLUMN) {
    g_snprintf (frame.variables, sizeof frame.variables, "col=%d", square.column);
    g_strlcpy (frame.place, qs_queens_name_square (square).text, sizeof frame.place);
  }
  return frame;
}

/* The row whose entry the step reads or writes, or -1. */
static int
find_touched_row (const QsQueensStep *step)
{
  switch (step->kind) {
  case QS_QUEENS_STEP_PLACE:
  case QS_QUEENS_STEP_REMOVE:
  case QS_QUEENS_STEP_MOVE:
  case QS_QUEENS_STEP_FORGET:
  case QS_QUEENS_STEP_IS_GIVEN:
    return step->row;
  default:
    return step->kind > QS_QUEENS_STEP_CHECK_ENTER ? step->detail : -1;
  }
}

void
qs_queens_words_for_memory (const QsQueensTrace *trace, const QsQueensReplay *replay,
                            QsMemory *memory)
{
  GString *text = memory->text;

  g_string_append (text, "queens =\n");
  for (int row = 0; row < trace->start.size; row++) {
    g_string_append_c (text, row == 0 ? '[' : ' ');

    gsize start = text->len;
    if (replay->queens.rows[row] == 0)
      g_string_append (text, "·");
    else
      g_string_append_printf (text, "%d", qs_queens_replay_get_queen (replay, row).column);
    if (row == find_touched_row (&replay->last_step)) {
      memory->lit_start = start;
      memory->lit_end = text->len;
    }
  }
  g_string_append_printf (text, "]\nsolutions = %u", replay->effort.solutions);
}

QsQuizQuestion
qs_queens_words_for_question (const QsQueensStep *verdict)
{
  QsQuizQuestion question = {
    .answers = { _ ("A queen goes there"), _ ("It is passed over") },
    .right_answer = verdict->kind == QS_QUEENS_STEP_SAFE ? 0 : 1,
  };

  g_snprintf (question.text, sizeof question.text, _ ("What happens at %s?"),
              qs_queens_name_square (qs_queens_step_get_square (verdict)).text);
  return question;
}

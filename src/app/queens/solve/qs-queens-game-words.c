#include "qs-queens-game-words.h"

#include "qs-words.h"

#include <glib/gi18n.h>

/* Hints */

static char *
list_squares (const QsQueensSet *squares)
{
  /* Translators: this goes between the items of a list, as in “a1, b3”. */
  return qs_queens_set_print (squares, _ (", "));
}

static QsQueensName
name_unit (QsQueensUnit unit)
{
  QsQueensName name = { .text = { 'A' + unit.index } };

  if (unit.kind == QS_QUEENS_UNIT_COLUMN)
    return qs_queens_name_column (unit.index);
  if (unit.kind == QS_QUEENS_UNIT_ROW)
    g_snprintf (name.text, sizeof name.text, "%d", unit.index + 1);
  return name;
}

/* Such as "row 3" or "regions A, C". @indexes has a bit for each. */
static char *
list_units (QsQueensUnitKind kind, guint32 indexes)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = __builtin_popcount (indexes);

  for (; indexes != 0; indexes &= indexes - 1) {
    QsQueensUnit unit = { .kind = kind, .index = __builtin_ctz (indexes) };

    if (names->len > 0)
      g_string_append (names, _ (", "));
    g_string_append (names, name_unit (unit).text);
  }
  if (kind == QS_QUEENS_UNIT_ROW)
    return g_strdup_printf (ngettext ("row %s", "rows %s", count), names->str);
  if (kind == QS_QUEENS_UNIT_COLUMN)
    return g_strdup_printf (ngettext ("column %s", "columns %s", count), names->str);
  return g_strdup_printf (ngettext ("region %s", "regions %s", count), names->str);
}

static char *
explain_last_square (QsQueensUnit unit, const char *target)
{
  QsQueensName name = name_unit (unit);

  if (unit.kind == QS_QUEENS_UNIT_ROW)
    return g_strdup_printf (_ ("Row %s has one free square left: %s."), name.text, target);
  if (unit.kind == QS_QUEENS_UNIT_COLUMN)
    return g_strdup_printf (_ ("Column %s has one free square left: %s."), name.text, target);
  return g_strdup_printf (_ ("Region %s has one free square left: %s."), name.text, target);
}

static char *
explain_confinement (const QsQueensDeduction *deduction, const char *targets)
{
  g_autofree char *units = list_units (deduction->unit.kind, deduction->units);
  g_autofree char *hosts = list_units (deduction->host_kind, deduction->hosts);

  return g_strdup_printf (_ ("The queens of %s must all stand in %s, which leaves no room there "
                             "for another. That rules out %s."),
                          units, hosts, targets);
}

static char *
explain_chain (const QsQueensDeduction *deduction, const char *target, const char *unit)
{
  G_STATIC_ASSERT (QS_QUEENS_MAX_CHAIN == 2);

  if (deduction->chain_length == 1)
    return g_strdup_printf (_ ("A queen on %s would force one on %s, and leave %s no free square."),
                            target, qs_queens_name_square (deduction->chain[0]).text, unit);
  return g_strdup_printf (
      _ ("A queen on %s would force one on %s and then one on %s, and leave %s no free square."),
      target, qs_queens_name_square (deduction->chain[0]).text,
      qs_queens_name_square (deduction->chain[1]).text, unit);
}

static char *
explain_deduction (const QsQueensDeduction *deduction, const char *targets)
{
  QsQueensUnitKind kind = deduction->unit.kind;
  g_autofree char *unit = list_units (kind, 1U << deduction->unit.index);

  switch (deduction->reason) {
  case QS_QUEENS_REASON_NO_ROOM:
    return g_strdup_printf (_ ("No free square is left in %s. Take back the queen on %s."), unit,
                            targets);
  case QS_QUEENS_REASON_LAST_SQUARE:
    return explain_last_square (deduction->unit, targets);
  case QS_QUEENS_REASON_BLOCKS:
    return g_strdup_printf (
        qs_queens_set_count (&deduction->targets) == 1
            ? _ ("Cross out %s: a queen there would leave %s no free square.")
            : _ ("Cross out %s: a queen on any of them would leave %s no free square."),
        targets, unit);
  case QS_QUEENS_REASON_CONFINED:
    return explain_confinement (deduction, targets);
  default:
    return explain_chain (deduction, targets, unit);
  }
}

static char *
describe_conflict (const QsQueensPuzzle *puzzle, QsQueensSquare a, QsQueensSquare b)
{
  QsQueensName first = qs_queens_name_square (a);
  QsQueensName second = qs_queens_name_square (b);

  if (a.row == b.row)
    return g_strdup_printf (_ ("The queens on %s and %s share a row."), first.text, second.text);
  if (a.column == b.column)
    return g_strdup_printf (_ ("The queens on %s and %s share a column."), first.text, second.text);
  if (!puzzle->has_regions)
    return g_strdup_printf (_ ("The queens on %s and %s share a diagonal."), first.text,
                            second.text);
  if (ABS (a.row - b.row) == 1 && ABS (a.column - b.column) == 1)
    return g_strdup_printf (_ ("The queens on %s and %s touch."), first.text, second.text);
  return g_strdup_printf (_ ("The queens on %s and %s share a region."), first.text, second.text);
}

static char *
describe_hint (const QsQueensPuzzle *puzzle, const QsQueensHint *hint)
{
  g_autofree char *targets = list_squares (&hint->targets);

  if (hint->deduction.reason != QS_QUEENS_REASON_NONE)
    return explain_deduction (&hint->deduction, targets);
  if (hint->is_conflict) {
    g_autofree char *conflict =
        describe_conflict (puzzle, qs_queens_set_get_first (&hint->targets),
                           qs_queens_set_get_first (&hint->deduction.evidence));

    /* Translators: the first is a sentence on two queens that attack each other. */
    return g_strdup_printf (_ ("%s Take back the one on %s."), conflict, targets);
  }

  switch (hint->kind) {
  case QS_QUEENS_HINT_REMOVE_QUEEN:
    return g_strdup_printf (_ ("No solution has all these queens. Take back the one on %s."),
                            targets);
  case QS_QUEENS_HINT_REMOVE_MARK:
    return g_strdup_printf (_ ("The crosses leave no solution. Rub out the one on %s."), targets);
  case QS_QUEENS_HINT_PLACE_QUEEN:
    return g_strdup_printf (_ ("Nothing is forced yet. One solution goes on with %s."), targets);
  default:
    return g_strdup (_ ("The given queens leave no room for all the others."));
  }
}

/* The game */

static char *
describe_solved (const QsQueensProgress *progress)
{
  g_autofree char *time = qs_words_format_duration (progress->seconds);

  if (progress->n_hints == 0)
    return g_strdup_printf (_ ("Solved in %s, without a hint!"), time);
  return g_strdup_printf (
      ngettext ("Solved in %s, with %u hint.", "Solved in %s, with %u hints.", progress->n_hints),
      time, progress->n_hints);
}

/* The first conflict if there is one, or else the rules. */
static char *
describe_board (QsQueensGame *game)
{
  const QsQueensProgress *progress = qs_queens_game_get_progress (game);
  QsQueensSquare a;
  QsQueensSquare b;

  if (qs_queens_game_is_solved (game))
    return describe_solved (progress);
  if (qs_queens_find_conflict (&progress->puzzle, &progress->queens, &a, &b))
    return describe_conflict (&progress->puzzle, a, b);
  return g_strdup (
      progress->puzzle.has_regions
          ? _ ("Put one queen in each row, column and region. No two may touch, even at a corner.")
          : _ ("Put one queen in each row and column. No two may share a diagonal."));
}

char *
qs_queens_words_for_coach (QsQueensCoach *coach, QsQueensGame *game)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (coach), NULL);
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  switch (qs_queens_coach_get_state (coach)) {
  case QS_QUEENS_COACH_PREPARING:
    return g_strdup (_ ("Setting up the puzzle…"));
  case QS_QUEENS_COACH_SEARCHING:
    return g_strdup (_ ("Searching…"));
  case QS_QUEENS_COACH_HINTING:
    return describe_hint (&qs_queens_game_get_progress (game)->puzzle,
                          qs_queens_coach_get_hint (coach));
  case QS_QUEENS_COACH_CAN_FINISH:
    return g_strdup (_ ("Yes, this can still be finished."));
  case QS_QUEENS_COACH_CANNOT_FINISH:
    return g_strdup (qs_queens_set_is_empty (&qs_queens_game_get_progress (game)->queens)
                         ? _ ("The given queens leave no room for all the others.")
                         : _ ("No, there is no solution with all these queens."));
  case QS_QUEENS_COACH_GRADE_UNAVAILABLE:
    return g_strdup (
        _ ("A board this small has no puzzle of that difficulty. This is the nearest."));
  default:
    return describe_board (game);
  }
}

static char *
name_daily_puzzle (guint32 julian_day)
{
  g_autoptr (GDateTime) first_day = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) day = g_date_time_add_days (first_day, (int) julian_day - 1);

  /* Translators: see g_date_time_format(). This gives “Puzzle of December 25”. */
  return g_date_time_format (day != NULL ? day : first_day, _ ("Puzzle of %B %-d"));
}

char *
qs_queens_words_for_puzzle (const QsQueensPuzzle *puzzle, guint32 day)
{
  if (day != 0)
    return name_daily_puzzle (day);
  if (puzzle->has_regions)
    return g_strdup (_ ("Regions"));
  if (qs_queens_set_is_empty (&puzzle->givens))
    return g_strdup (_ ("Empty Board"));
  return g_strdup (_ ("Given Queens"));
}

char *
qs_queens_words_for_grade (int size, QsQueensGrade grade)
{
  static const char *const names[] = {
    [QS_QUEENS_EASY] = N_ ("Easy"),
    [QS_QUEENS_MEDIUM] = N_ ("Medium"),
    [QS_QUEENS_HARD] = N_ ("Hard"),
  };

  if (grade == QS_QUEENS_UNGRADED)
    return g_strdup_printf ("%d × %d", size, size);
  return g_strdup_printf ("%d × %d · %s", size, size, _ (names[grade]));
}

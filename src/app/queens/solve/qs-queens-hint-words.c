#include "qs-queens-hint-words.h"

#include "qs-queens-palette.h"

#include <glib/gi18n.h>

/* More than these are pointed at, not listed. */
#define MAX_NAMED_SQUARES 4

/* Names */

/* Such as "a, b and c". @items must not be empty. */
static char *
join (const GPtrArray *items)
{
  g_autoptr (GString) firsts = g_string_new (items->pdata[0]);

  if (items->len == 1)
    return g_strdup (firsts->str);
  for (guint i = 1; i < items->len - 1; i++) {
    /* Translators: this goes between the items of a list, as in “a1, b3 and c5”. */
    g_string_append (firsts, _ (", "));
    g_string_append (firsts, items->pdata[i]);
  }
  return g_strdup_printf (C_ ("list", "%s and %s"), firsts->str,
                          (const char *) items->pdata[items->len - 1]);
}

static char *
name_squares (const QsQueensSet *squares)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (qs_queens_set_count (squares) > MAX_NAMED_SQUARES)
    return g_strdup (_ ("the framed squares"));
  QS_QUEENS_SET_FOREACH (square, squares)
    g_ptr_array_add (names, g_strdup (qs_queens_name_square (square).text));
  return join (names);
}

static char *
label_unit (QsQueensUnitKind kind, int index, gboolean has_letters)
{
  if (kind == QS_QUEENS_UNIT_ROW)
    return g_strdup_printf ("%d", index + 1);
  if (kind == QS_QUEENS_UNIT_COLUMN)
    return g_strdup (qs_queens_name_column (index).text);
  return has_letters ? g_strdup_printf ("%c", 'A' + index)
                     : g_strdup (qs_queens_palette_get_name (index));
}

/* Such as "row 3" or "the blue and green regions". @indexes has a bit for each. */
static char *
name_units (QsQueensUnitKind kind, guint32 indexes, gboolean has_letters)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (; indexes != 0; indexes &= indexes - 1)
    g_ptr_array_add (labels, label_unit (kind, __builtin_ctz (indexes), has_letters));

  g_autofree char *list = join (labels);

  if (kind == QS_QUEENS_UNIT_ROW)
    return g_strdup_printf (ngettext ("row %s", "rows %s", labels->len), list);
  if (kind == QS_QUEENS_UNIT_COLUMN)
    return g_strdup_printf (ngettext ("column %s", "columns %s", labels->len), list);
  if (has_letters)
    return g_strdup_printf (ngettext ("region %s", "regions %s", labels->len), list);
  return g_strdup_printf (ngettext ("the %s region", "the %s regions", labels->len), list);
}

static char *
name_unit (QsQueensUnit unit, gboolean has_letters)
{
  return name_units (unit.kind, 1U << unit.index, has_letters);
}

/* Deductions */

/* Finds a unit of another kind that holds both the evidence and the targets. */
static gboolean
find_host (const QsQueensPuzzle *puzzle, const QsQueensDeduction *deduction, QsQueensUnit *host)
{
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  QS_QUEENS_GRID_FOREACH (unit, &grid) {
    QsQueensSet inside = qs_queens_grid_get_squares (&grid, unit);
    QsQueensSet outside = deduction->evidence;

    qs_queens_set_unite (&outside, &deduction->targets);
    qs_queens_set_subtract (&outside, &inside);
    if (qs_queens_set_is_empty (&outside)) {
      *host = unit;
      return TRUE;
    }
  }
  return FALSE;
}

static char *
explain_blockers (const QsQueensPuzzle *puzzle, const QsQueensDeduction *deduction,
                  gboolean has_letters)
{
  g_autofree char *unit = name_unit (deduction->unit, has_letters);
  g_autofree char *targets = name_squares (&deduction->targets);
  QsQueensUnit host;

  if (!find_host (puzzle, deduction, &host))
    return g_strdup_printf (_ ("Wherever the queen in %s goes, she rules out %s."), unit, targets);

  g_autofree char *host_name = name_unit (host, has_letters);

  return g_strdup_printf (
      _ ("The queen in %s has to be in %s, so no other queen fits there. Cross out %s."), unit,
      host_name, targets);
}

static char *
explain_confinement (const QsQueensDeduction *deduction, gboolean has_letters)
{
  g_autofree char *units = name_units (deduction->unit.kind, deduction->units, has_letters);
  g_autofree char *hosts = name_units (deduction->host_kind, deduction->hosts, has_letters);
  g_autofree char *targets = name_squares (&deduction->targets);

  return g_strdup_printf (
      _ ("The queens in %s have to be in %s, so no other queen fits there. Cross out %s."), units,
      hosts, targets);
}

static char *
explain_chain (const QsQueensDeduction *deduction, gboolean has_letters)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *targets = name_squares (&deduction->targets);

  for (int i = 0; i < deduction->chain_length; i++)
    g_ptr_array_add (names, g_strdup (qs_queens_name_square (deduction->chain[i]).text));

  g_autofree char *forced = join (names);
  g_autofree char *unit = name_unit (deduction->unit, has_letters);

  return g_strdup_printf (
      ngettext ("Cross out %s: a queen there would force another onto %s, and leave no room in %s.",
                "Cross out %s: a queen there would force others onto %s, and leave no room in %s.",
                names->len),
      targets, forced, unit);
}

static char *
explain_deduction (const QsQueensPuzzle *puzzle, const QsQueensHint *hint, gboolean has_letters)
{
  const QsQueensDeduction *deduction = &hint->deduction;
  g_autofree char *unit = name_unit (deduction->unit, has_letters);
  g_autofree char *target = name_squares (&hint->targets);

  switch (deduction->reason) {
  case QS_QUEENS_REASON_NO_ROOM:
    return g_strdup_printf (_ ("There is no room left in %s. Take back the queen on %s."), unit,
                            target);
  case QS_QUEENS_REASON_LAST_SQUARE:
    return g_strdup_printf (_ ("The only place for a queen in %s is %s."), unit, target);
  case QS_QUEENS_REASON_BLOCKS:
    return explain_blockers (puzzle, deduction, has_letters);
  case QS_QUEENS_REASON_CONFINED:
    return explain_confinement (deduction, has_letters);
  default:
    return explain_chain (deduction, has_letters);
  }
}

char *
qs_queens_words_for_conflict (const QsQueensPuzzle *puzzle, QsQueensSquare a, QsQueensSquare b)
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

char *
qs_queens_words_for_hint (const QsQueensPuzzle *puzzle, const QsQueensHint *hint,
                          gboolean has_letters)
{
  if (hint->kind == QS_QUEENS_HINT_NOTHING)
    return g_strdup (_ ("The given queens leave no room for all the others."));
  if (hint->deduction.reason != QS_QUEENS_REASON_NONE)
    return explain_deduction (puzzle, hint, has_letters);

  QsQueensSquare square = qs_queens_set_get_first (&hint->targets);
  QsQueensName target = qs_queens_name_square (square);

  if (hint->is_conflict) {
    g_autofree char *conflict = qs_queens_words_for_conflict (
        puzzle, square, qs_queens_set_get_first (&hint->deduction.evidence));

    /* Translators: the first is a sentence on two queens that attack each other. */
    return g_strdup_printf (_ ("%s Take back the one on %s."), conflict, target.text);
  }
  if (hint->kind == QS_QUEENS_HINT_REMOVE_QUEEN)
    return g_strdup_printf (_ ("No solution has all these queens. Take back the one on %s."),
                            target.text);
  if (hint->kind == QS_QUEENS_HINT_REMOVE_MARK)
    return g_strdup_printf (_ ("The crosses leave no solution. Rub out the one on %s."),
                            target.text);
  return g_strdup_printf (_ ("Nothing is forced yet. One solution goes on with %s."), target.text);
}

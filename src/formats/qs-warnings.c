#include "qs-warnings.h"

#include "qs-go-cursor.h"
#include "qs-go-info.h"

#include <glib/gi18n.h>

#define MAX_CHECKED_DEPTH 10000
#define MAX_NAMED_MOVES 5
#define MAX_NAMED_OMISSIONS 3

static const char *
describe_plain_repair (QsRepairs repair)
{
  switch (repair) {
  case QS_REPAIR_DAMAGED_TEXT:
    return _ ("Some characters were damaged, and were replaced with “�”.");
  case QS_REPAIR_TEXT_AROUND:
    return _ ("Text around the record was left out.");
  case QS_REPAIR_STRAY_TEXT:
    return _ ("Stray text inside the record was left out.");
  case QS_REPAIR_NO_OPENING:
    return _ ("A missing “(” was added.");
  case QS_REPAIR_NO_SEMICOLON:
    return _ ("A missing “;” was added.");
  case QS_REPAIR_NO_CLOSING:
    return _ ("A missing “)” was added.");
  case QS_REPAIR_CUT_SHORT:
    return _ ("The file is cut short, and was read as far as it goes.");
  case QS_REPAIR_LINE_RESUMES:
    return _ ("Moves that follow a “)” were joined to the line before it.");
  case QS_REPAIR_UNESCAPED_BRACKET:
    return _ ("A “]” without a backslash was read as part of a text.");
  case QS_REPAIR_UNCLOSED_VALUE:
    return _ ("A missing “]” was added.");
  case QS_REPAIR_PROPERTY_NAME:
    return _ ("Long or lower-case property names were changed to the standard ones.");
  case QS_REPAIR_REPEATED_PROPERTY:
    return _ ("Properties that stood twice in a node were merged.");
  case QS_REPAIR_POINT_NOTATION:
    return _ ("Points in an unusual notation were rewritten.");
  case QS_REPAIR_BAD_POINT:
    return _ ("Some points are not on the board: such a stone is not shown, and such a move counts "
              "as a pass.");
  case QS_REPAIR_BAD_KOMI:
    return _ ("The komi is not a number, and counts as 0.");
  case QS_REPAIR_BAD_HANDICAP:
    return _ ("The handicap is not a number, and was ignored.");
  case QS_REPAIR_HANDICAP_STONES:
    return _ ("The handicap stones were missing, and were put on the usual points.");
  case QS_REPAIR_NIHON_KIIN:
    return _ ("The Nihon Ki-in’s header was turned into standard game information.");
  case QS_REPAIR_MISSING_MOVE:
    return _ ("A move is missing among the diagram’s numbers, and was left out.");
  default:
    g_assert_not_reached ();
  }
}

static char *
describe_repair (const QsRecord *record, QsRepairs repair)
{
  QsGoSetup setup = qs_go_setup_from_root (record->root);

  switch (repair) {
  case QS_REPAIR_GUESSED_ENCODING:
    return g_strdup_printf (_ ("The file names no character set, and was read as %s."),
                            record->encoding);
  case QS_REPAIR_WRONG_ENCODING:
    return g_strdup_printf (
        _ ("The file is not in the character set that it names, and was read as %s."),
        record->encoding);
  case QS_REPAIR_SIZE:
    return g_strdup_printf (_ ("The board size is written oddly, and was read as %d × %d."),
                            setup.width, setup.height);
  case QS_REPAIR_OBLONG_DIAGRAM:
    return g_strdup_printf (
        _ ("The diagram is not square, and was read as a whole board of %d × %d."), setup.width,
        setup.height);
  case QS_REPAIR_KOMI:
    return g_strdup_printf (_ ("The komi is written in an unusual way, and was read as %g points."),
                            setup.komi);
  default:
    return g_strdup (describe_plain_repair (repair));
  }
}

void
qs_warnings_add_repairs (const QsRecord *record, GPtrArray *sentences)
{
  g_return_if_fail (record != NULL && sentences != NULL);

  for (guint repair = 1; repair <= record->repairs; repair <<= 1)
    if (record->repairs & repair)
      g_ptr_array_add (sentences, describe_repair (record, repair));
}

static void
add_rules (const QsRecord *record, GPtrArray *sentences)
{
  char *sentence = qs_go_info_dup_rules_warning (record->root);

  if (sentence != NULL)
    g_ptr_array_add (sentences, sentence);
}

void
qs_warnings_add_handicap (const QsRecord *record, GPtrArray *sentences)
{
  g_return_if_fail (record != NULL && sentences != NULL);

  int named = qs_go_setup_read_named_handicap (record->root);
  int standing = qs_go_setup_from_root (record->root).handicap;

  /* With no moves yet, a free handicap may still be placed. */
  if (named < 2 || named == standing || record->root->first_child == NULL)
    return;

  char *sentence = NULL;
  if (standing == 0)
    sentence = g_strdup_printf (
        _ ("The record names a handicap of %d, but its stones are missing and cannot be placed."),
        named);
  else
    sentence = g_strdup_printf (
        _ ("The record names a handicap of %d, but has the stones for one of %d, which counts."),
        named, standing);
  g_ptr_array_add (sentences, sentence);
}

static void
add_illegal_moves (const QsRecord *record, GPtrArray *sentences)
{
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (record->root);
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_illegal = 0;

  qs_go_cursor_go_to_depth (cursor, MAX_CHECKED_DEPTH);
  for (guint depth = 0; depth <= qs_go_cursor_get_depth (cursor); depth++) {
    QsGoVerdict verdict = qs_go_cursor_get_verdict (cursor, depth);

    /* A point off the board is among the repairs. */
    if (verdict == QS_GO_LEGAL || verdict == QS_GO_ILLEGAL_OFF_BOARD)
      continue;
    n_illegal++;
    if (n_illegal <= MAX_NAMED_MOVES)
      g_string_append_printf (list, "%s%u (%s)", n_illegal > 1 ? ", " : "",
                              qs_go_cursor_get_move_number (cursor, depth),
                              qs_go_info_name_violation (verdict));
  }
  if (n_illegal == 0)
    return;
  if (n_illegal > MAX_NAMED_MOVES)
    g_string_append (list, "…");

  char *sentence = g_strdup_printf (
      ngettext ("Move %s breaks the rules, and is played as recorded.",
                "Moves %s break the rules, and are played as recorded.", n_illegal),
      list->str);
  g_ptr_array_add (sentences, sentence);
}

void
qs_warnings_add_omissions (const QsCollection *collection, GPtrArray *sentences)
{
  g_return_if_fail (collection != NULL && sentences != NULL);

  guint n_omissions = collection->omissions->len;

  for (guint i = 0; i < MIN (n_omissions, MAX_NAMED_OMISSIONS); i++)
    g_ptr_array_add (sentences, g_strdup (g_ptr_array_index (collection->omissions, i)));
  if (n_omissions <= MAX_NAMED_OMISSIONS)
    return;

  guint n_more = n_omissions - MAX_NAMED_OMISSIONS;
  g_ptr_array_add (sentences, g_strdup_printf (ngettext ("%u more file was left out.",
                                                         "%u more files were left out.", n_more),
                                               n_more));
}

GPtrArray *
qs_warnings_new (const QsCollection *collection, const QsRecord *record)
{
  GPtrArray *sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  qs_warnings_add_omissions (collection, sentences);
  qs_warnings_add_repairs (record, sentences);
  add_rules (record, sentences);
  qs_warnings_add_handicap (record, sentences);
  add_illegal_moves (record, sentences);
  return sentences;
}

#include "qs-record.h"

#include "qs-go-cursor.h"
#include "qs-go-info.h"

#include <glib/gi18n.h>

#define MAX_CHECKED_DEPTH 10000
#define MAX_NAMED_FOULS 5

G_DEFINE_QUARK (qs_record_error_quark, qs_record_error)

static void
clear_record (gpointer data)
{
  QsRecord *record = data;

  qs_go_node_free (record->root);
}

GArray *
qs_record_array_new (void)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (QsRecord));

  g_array_set_clear_func (records, clear_record);
  return records;
}

gboolean
qs_record_get_setup (const QsRecord *self, QsGoSetup *setup, GError **error)
{
  g_return_val_if_fail (self != NULL && setup != NULL, FALSE);

  const char *game = qs_go_node_get (self->root, "GM");
  gint64 game_number = game != NULL ? g_ascii_strtoll (game, NULL, 10) : 1;

  if (game_number > 1) {
    g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_OTHER_GAME,
                 _ ("This is not a game of Go: it has GM[%d], and Go is GM[1]"),
                 (int) MIN (game_number, G_MAXINT));
    return FALSE;
  }

  *setup = qs_go_setup_from_root (self->root);
  if (MIN (setup->width, setup->height) < QS_GO_MIN_SIZE ||
      MAX (setup->width, setup->height) > QS_GO_MAX_SIZE) {
    g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_BOARD_SIZE,
                 _ ("The board is %d × %d, but its sides must be from %d to %d"), setup->width,
                 setup->height, QS_GO_MIN_SIZE, QS_GO_MAX_SIZE);
    return FALSE;
  }
  return TRUE;
}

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
  default:
    g_assert_not_reached ();
  }
}

static char *
describe_repair (const QsRecord *self, QsRepairs repair, const char *encoding)
{
  QsGoSetup setup = qs_go_setup_from_root (self->root);

  switch (repair) {
  case QS_REPAIR_GUESSED_ENCODING:
    return g_strdup_printf (_ ("The file names no character set, and was read as %s."), encoding);
  case QS_REPAIR_WRONG_ENCODING:
    return g_strdup_printf (
        _ ("The file is not in the character set that it names, and was read as %s."), encoding);
  case QS_REPAIR_SIZE:
    return g_strdup_printf (_ ("The board size is written oddly, and was read as %d × %d."),
                            setup.width, setup.height);
  case QS_REPAIR_KOMI:
    return g_strdup_printf (_ ("The komi is written in an unusual way, and was read as %g points."),
                            setup.komi);
  default:
    return g_strdup (describe_plain_repair (repair));
  }
}

void
qs_record_describe_repairs (const QsRecord *self, const char *encoding, GPtrArray *sentences)
{
  g_return_if_fail (self != NULL && sentences != NULL);

  for (guint repair = 1; repair <= self->repairs; repair <<= 1)
    if (self->repairs & repair)
      g_ptr_array_add (sentences, describe_repair (self, repair, encoding));
}

void
qs_record_describe_illegal_moves (const QsRecord *self, GPtrArray *sentences)
{
  g_return_if_fail (self != NULL && sentences != NULL);

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (self->root);
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_fouls = 0;

  qs_go_cursor_go_to_depth (cursor, MAX_CHECKED_DEPTH);
  for (guint depth = 0; depth <= qs_go_cursor_get_depth (cursor); depth++) {
    QsGoVerdict verdict = qs_go_cursor_get_verdict (cursor, depth);

    /* A point off the board is among the repairs. */
    if (verdict == QS_GO_LEGAL || verdict == QS_GO_ILLEGAL_OFF_BOARD)
      continue;
    n_fouls++;
    if (n_fouls <= MAX_NAMED_FOULS)
      g_string_append_printf (list, "%s%u (%s)", n_fouls > 1 ? ", " : "",
                              qs_go_cursor_count_moves (cursor, depth),
                              qs_go_info_name_violation (verdict));
  }
  if (n_fouls == 0)
    return;
  if (n_fouls > MAX_NAMED_FOULS)
    g_string_append (list, "…");

  char *sentence =
      g_strdup_printf (ngettext ("Move %s breaks the rules, and is played as recorded.",
                                 "Moves %s break the rules, and are played as recorded.", n_fouls),
                       list->str);
  g_ptr_array_add (sentences, sentence);
}

GPtrArray *
qs_record_dup_warnings (const QsRecord *self, const char *encoding)
{
  GPtrArray *sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  qs_record_describe_repairs (self, encoding, sentences);
  qs_record_describe_illegal_moves (self, sentences);
  return sentences;
}

gboolean
qs_record_check_length (guint64 length, GError **error)
{
  if (length <= QS_RECORD_MAX_BYTES)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The file is larger than %d MB"), QS_RECORD_MAX_BYTES >> 20);
  return FALSE;
}

gboolean
qs_record_check_nodes (guint n_nodes, GError **error)
{
  if (n_nodes <= QS_RECORD_MAX_NODES)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The file has more than %d million nodes"), QS_RECORD_MAX_NODES / 1000000);
  return FALSE;
}

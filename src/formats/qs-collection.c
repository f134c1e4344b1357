#include "qs-collection.h"

#include "qs-charset.h"
#include "qs-gib.h"
#include "qs-ngf.h"
#include "qs-plain-board.h"
#include "qs-senseis.h"
#include "qs-sgf.h"
#include "qs-ugf.h"

#include <glib/gi18n.h>
#include <string.h>

QsCollection *
qs_collection_new_for_records (GArray *records)
{
  g_return_val_if_fail (records != NULL, NULL);

  QsCollection *self = g_atomic_rc_box_new0 (QsCollection);

  self->records = records;
  self->omissions = g_ptr_array_new_with_free_func (g_free);
  g_mutex_init (&self->lock);
  return self;
}

static void
clear_collection (gpointer data)
{
  QsCollection *self = data;

  g_array_unref (self->records);
  g_ptr_array_unref (self->omissions);
  g_mutex_clear (&self->lock);
}

static gboolean
found_none (const GArray *records)
{
  return records != NULL && records->len == 0;
}

/* People and programs say it beside the board, in words. */
static void
read_turn (const char *text, QsGoNode *root)
{
  if (root->first_child == NULL && qs_go_node_get (root, "PL") == NULL &&
      g_regex_match_simple ("white (\\(.\\) )?to (play|move)|next player: white", text,
                            G_REGEX_CASELESS | G_REGEX_RAW, 0))
    qs_go_node_set (root, "PL", "W");
}

static GArray *
read_diagrams (const char *text, GError **error)
{
  GArray *records = qs_senseis_read (text, error);

  if (found_none (records)) {
    g_array_unref (records);
    records = qs_plain_board_read (text, error);
  }
  if (records != NULL && records->len == 1)
    read_turn (text, g_array_index (records, QsRecord, 0).root);
  return records;
}

/* Returns @text without the ">" that mail puts before each line, or NULL if no record is quoted. */
static char *
dup_unquoted (const char *text)
{
  GRegexCompileFlags flags = G_REGEX_MULTILINE | G_REGEX_RAW;

  if (text[strspn (text, " \t\r\n")] == '(' ||
      !g_regex_match_simple ("^>[> ]*+(\\(\\s*+;|\\[Header\\]|\\\\HS)", text, flags, 0))
    return NULL;

  g_autoptr (GRegex) quoting = g_regex_new ("^>[> ]*+", flags, 0, NULL);
  return g_regex_replace_literal (quoting, text, -1, 0, "", 0, NULL);
}

static GArray *
read_records (const char *text, gboolean *imported, GError **error)
{
  *imported = TRUE;
  if (qs_gib_recognize (text))
    return qs_gib_read (text, error);
  if (qs_ngf_recognize (text))
    return qs_ngf_read (text, error);
  if (qs_ugf_recognize (text))
    return qs_ugf_read (text, error);

  g_autoptr (GArray) records = qs_sgf_read (text, TRUE, error);
  *imported = found_none (records);
  return *imported ? read_diagrams (text, error) : g_steal_pointer (&records);
}

/* Some programs end a file with NUL, as they would a string. UTF-16 has NULs throughout, and needs
 * the one that completes its last character. */
static gsize
measure_without_closing_nuls (const char *bytes, gsize length)
{
  gsize end = length;

  while (end > 0 && bytes[end - 1] == '\0')
    end--;
  if (end < length && end % 2 == 1 && memchr (bytes, '\0', end) != NULL)
    end++;
  return end;
}

/* Other games in a collection are left as they are, so that saving keeps them. */
static gboolean
repair_records (GArray *records, const QsDecoded *decoded, GError **error)
{
  gboolean has_go = FALSE;
  QsGoSetup setup;

  if (records->len == 0) {
    qs_record_set_no_game_error (error);
    return FALSE;
  }

  for (guint i = 0; i < records->len; i++) {
    QsRecord *record = &g_array_index (records, QsRecord, i);

    record->repairs |= decoded->repairs;
    record->encoding = g_intern_string (decoded->encoding);
    qs_sgf_repair_root (record);
    if (qs_record_get_setup (record, &setup, NULL)) {
      qs_sgf_repair (record, &setup);
      has_go = TRUE;
      if (!qs_record_check_rectangles (record, error))
        return FALSE;
    }
  }
  if (has_go)
    return TRUE;

  /* This fails, and tells what is wrong with the first game. */
  return qs_record_get_setup (&g_array_index (records, QsRecord, 0), &setup, error);
}

QsCollection *
qs_collection_new (QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  GArray *records = qs_record_array_new ();
  QsRecord record = { .root = root };

  g_array_append_val (records, record);
  return qs_collection_new_for_records (records);
}

QsCollection *
qs_collection_parse (const char *bytes, gsize length, const char *encoding, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_auto (QsDecoded) decoded = { 0 };
  gboolean imported = FALSE;

  if (!qs_record_check_length (length, error) ||
      !qs_charset_decode (bytes, measure_without_closing_nuls (bytes, length), encoding, &decoded,
                          error))
    return NULL;

  g_autofree char *unquoted = dup_unquoted (decoded.text);
  if (unquoted != NULL)
    decoded.repairs |= QS_REPAIR_TEXT_AROUND;

  g_autoptr (GArray) records =
      read_records (unquoted != NULL ? unquoted : decoded.text, &imported, error);
  if (records == NULL || !repair_records (records, &decoded, error))
    return NULL;

  QsCollection *self = qs_collection_new_for_records (g_steal_pointer (&records));
  self->imported = imported;
  return self;
}

QsCollection *
qs_collection_restore (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  GArray *records = qs_sgf_read (g_utf8_validate (text, -1, NULL) ? text : "", FALSE, NULL);
  g_autoptr (QsCollection) self = qs_collection_new_for_records (records);
  if (qs_collection_find_game (self) < records->len && !qs_collection_differs_from_file (self))
    return g_steal_pointer (&self);

  g_set_error_literal (error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME, _ ("It is damaged"));
  return NULL;
}

QsCollection *
qs_collection_ref (QsCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
qs_collection_unref (QsCollection *self)
{
  g_atomic_rc_box_release_full (self, clear_collection);
}

const char *
qs_collection_get_encoding (const QsCollection *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *encoding = qs_collection_get (self, 0)->encoding;

  return encoding != NULL ? encoding : "UTF-8";
}

guint
qs_collection_find_game (const QsCollection *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint index = 0;
  QsGoSetup setup;

  while (index < self->records->len &&
         !qs_record_get_setup (qs_collection_get (self, index), &setup, NULL))
    index++;
  return index;
}

gboolean
qs_collection_differs_from_file (const QsCollection *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->records->len; i++)
    if (qs_collection_get (self, i)->repairs != 0)
      return TRUE;
  return self->imported;
}

guint
qs_collection_to_sgf (QsCollection *self, GString *text)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (text != NULL, 0);

  guint n_nodes = 0;

  /* Game by game, so that an edit need not wait for all of a large file. */
  for (guint i = 0; i < self->records->len; i++) {
    g_mutex_lock (&self->lock);
    n_nodes += qs_sgf_write (qs_collection_get (self, i)->root, text);
    g_mutex_unlock (&self->lock);
  }
  return n_nodes;
}

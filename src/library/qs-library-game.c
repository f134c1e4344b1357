#include "qs-library-game.h"

#include "qs-go-info.h"
#include "qs-go-value.h"
#include "qs-library-words.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FIELD_LENGTH 200
#define MAX_TAGS 50
#define DIGITS "0123456789"

/* From a record */

static char *
dup_field (const QsGoNode *root, const char *id)
{
  return qs_go_shorten_text (g_strstrip (qs_go_node_dup_info (root, id)), MAX_FIELD_LENGTH);
}

/* Moves @text past the next number. Returns 0 if there is none, or if it is more than @limit. */
static int
read_number (const char **text, int limit)
{
  const char *start = *text + strcspn (*text, DIGITS);
  guint64 number = g_ascii_strtoull (start, NULL, 10);

  *text = start + strspn (start, DIGITS);
  return number <= (guint64) limit ? (int) number : 0;
}

/* Dates are written in many ways, but nearly all have the year in four digits, and then the rest.
 */
static int
read_day (const char *date)
{
  int number = 0;

  while (number < 1000 && *date != '\0')
    number = read_number (&date, 29991231);
  if (number >= 10000101)
    return number;
  if (number < 1000 || number > 2999)
    return 0;

  int month = read_number (&date, 12);
  return number * 10000 + month * 100 + read_number (&date, 31);
}

static QsGoColor
find_person (const QsGoNode *root)
{
  gboolean black_is_engine = qs_go_node_get (root, QS_GO_BLACK_ENGINE_ID) != NULL;
  gboolean white_is_engine = qs_go_node_get (root, QS_GO_WHITE_ENGINE_ID) != NULL;

  if (black_is_engine == white_is_engine)
    return QS_GO_EMPTY;
  return black_is_engine ? QS_GO_WHITE : QS_GO_BLACK;
}

static char *
write_record (const QsGoNode *root)
{
  GString *text = g_string_new (NULL);

  qs_sgf_write (root, text);
  return g_string_free (text, FALSE);
}

QsLibraryGame *
qs_library_game_new (const QsGoNode *root, const char *origin)
{
  g_return_val_if_fail (root != NULL && origin != NULL, NULL);

  QsLibraryGame *self = g_new0 (QsLibraryGame, 1);
  QsGoSetup setup = qs_go_setup_from_root (root);

  self->black = dup_field (root, "PB");
  self->white = dup_field (root, "PW");
  self->black_rank = dup_field (root, "BR");
  self->white_rank = dup_field (root, "WR");
  self->event = dup_field (root, qs_go_node_get_info (root, "EV")[0] != '\0' ? "EV" : "GN");
  self->date = dup_field (root, "DT");
  self->day = read_day (self->date);
  self->result = dup_field (root, "RE");
  self->winner = qs_go_result_parse (self->result).winner;
  self->person = find_person (root);
  self->width = setup.width;
  self->height = setup.height;
  self->tags = g_strdup ("");
  self->origin = g_strdup (origin);

  self->timeline = qs_timeline_new (root, &setup);
  self->n_moves = (int) qs_timeline_count_moves (self->timeline, G_MAXUINT);
  self->signature = qs_timeline_get_signature (self->timeline, setup.width, setup.height);

  /* The same stones with the other side to play are another problem. */
  if (self->n_moves == 0 && g_strcmp0 (qs_go_node_get (root, "PL"), "W") == 0)
    self->signature ^= 1;
  self->sgf = write_record (root);
  return self;
}

void
qs_library_game_free (QsLibraryGame *self)
{
  g_free (self->black);
  g_free (self->white);
  g_free (self->black_rank);
  g_free (self->white_rank);
  g_free (self->event);
  g_free (self->date);
  g_free (self->result);
  g_free (self->tags);
  g_free (self->origin);
  g_array_unref (self->timeline);
  g_free (self->sgf);
  g_free (self);
}

/* Loading */

QsLibraryGame *
qs_library_game_load (QsLibrary *library, gint64 id)
{
  g_auto (QsSqlRows) row = qs_sql_select (
      qs_library_get_sql (library),
      "SELECT revision, black, white, black_rank, white_rank, event, date, day, result, winner,"
      "  person, width, height, moves, tags, origin, review, timeline, signature"
      "  FROM games JOIN records ON game = id WHERE id = ?"
      "  AND min (width, height) >= 2 AND max (width, height) <= " G_STRINGIFY (QS_GO_MAX_SIZE),
      QS_SQL_VALUES (qs_sql_int (id)));

  if (!qs_sql_rows_next (&row))
    return NULL;

  QsLibraryGame *self = g_new0 (QsLibraryGame, 1);

  self->id = id;
  self->revision = qs_sql_rows_read_int (&row);
  self->black = qs_sql_rows_read_text (&row);
  self->white = qs_sql_rows_read_text (&row);
  self->black_rank = qs_sql_rows_read_text (&row);
  self->white_rank = qs_sql_rows_read_text (&row);
  self->event = qs_sql_rows_read_text (&row);
  self->date = qs_sql_rows_read_text (&row);
  self->day = (int) qs_sql_rows_read_int (&row);
  self->result = qs_sql_rows_read_text (&row);
  self->winner = qs_sql_rows_read_int (&row);
  self->person = qs_sql_rows_read_int (&row);
  self->width = (int) qs_sql_rows_read_int (&row);
  self->height = (int) qs_sql_rows_read_int (&row);
  self->n_moves = (int) qs_sql_rows_read_int (&row);
  self->tags = qs_sql_rows_read_text (&row);
  self->origin = qs_sql_rows_read_text (&row);
  self->review = qs_sql_rows_read_int (&row);
  self->timeline = qs_sql_rows_read_array (&row, sizeof (QsEvent));
  self->signature = qs_sql_rows_read_int (&row);
  return self;
}

char *
qs_library_game_load_text (QsLibrary *library, gint64 id)
{
  g_auto (QsSqlRows) row =
      qs_sql_select (qs_library_get_sql (library), "SELECT sgf FROM records WHERE game = ?",
                     QS_SQL_VALUES (qs_sql_int (id)));

  return qs_sql_rows_next (&row) ? qs_sql_rows_read_text (&row) : NULL;
}

QsCollection *
qs_library_game_load_record (QsLibrary *library, gint64 id)
{
  g_autofree char *text = qs_library_game_load_text (library, id);
  g_autoptr (QsCollection) record = text != NULL ? qs_collection_restore (text, NULL) : NULL;

  return record != NULL && record->records->len == 1 ? g_steal_pointer (&record) : NULL;
}

/* Storing */

static char *
prepare_both (const char *first, const char *second)
{
  g_autofree char *text = g_strjoin (" ", first, second, NULL);

  return qs_library_words_prepare (text);
}

static void
store_words (const QsLibraryGame *self, QsSql *sql)
{
  const char *plus = strchr (self->result, '+');
  gboolean has_cause = plus != NULL && g_ascii_isalpha (plus[1]); /* As in “W+Resign”. */
  g_autofree char *black = prepare_both (self->black, self->black_rank);
  g_autofree char *white = prepare_both (self->white, self->white_rank);
  g_autofree char *event = qs_library_words_prepare (self->event);
  g_autofree char *date = qs_library_words_prepare (self->date);
  g_autofree char *result = prepare_both (self->result, has_cause ? plus + 1 : "");
  g_autofree char *size = g_strdup_printf ("%dx%d", self->width, self->height);
  g_autofree char *tags = qs_library_words_prepare (self->tags);

  qs_sql_run (sql,
              "REPLACE INTO words (rowid, black, white, event, date, result, size, tag)"
              "  VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              QS_SQL_VALUES (qs_sql_int (self->id), qs_sql_text (black), qs_sql_text (white),
                             qs_sql_text (event), qs_sql_text (date), qs_sql_text (result),
                             qs_sql_text (size), qs_sql_text (tags)));
}

#define INFORMATION                                                                                \
  "(black, white, black_rank, white_rank, black_key, white_key, event, date, day, result, winner," \
  " person, width, height, moves, signature, tags, origin, review, revision)"
#define ITS_VALUES "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"

static void
store_information (QsLibraryGame *self, QsSql *sql)
{
  g_autofree char *black_key = qs_go_fold_text (self->black);
  g_autofree char *white_key = qs_go_fold_text (self->white);
  const QsSqlValue *values = QS_SQL_VALUES (
      qs_sql_text (self->black), qs_sql_text (self->white), qs_sql_text (self->black_rank),
      qs_sql_text (self->white_rank), qs_sql_text (black_key), qs_sql_text (white_key),
      qs_sql_text (self->event), qs_sql_text (self->date), qs_sql_int (self->day),
      qs_sql_text (self->result), qs_sql_int (self->winner), qs_sql_int (self->person),
      qs_sql_int (self->width), qs_sql_int (self->height), qs_sql_int (self->n_moves),
      qs_sql_int (self->signature), qs_sql_text (self->tags), qs_sql_text (self->origin),
      qs_sql_int (self->review), qs_sql_int (self->revision), qs_sql_int (self->id));

  if (self->id != 0) {
    qs_sql_run (sql, "UPDATE games SET removed = 0, " INFORMATION " = " ITS_VALUES " WHERE id = ?",
                values);
    return;
  }

  /* This statement has no parameter for the last value, which is the ID. */
  qs_sql_run (sql, "INSERT INTO games " INFORMATION " VALUES " ITS_VALUES, values);
  self->id = qs_sql_select_int (sql, "SELECT last_insert_rowid ()", NULL);
}

void
qs_library_game_store (QsLibraryGame *self, QsLibrary *library)
{
  g_return_if_fail (self != NULL && self->sgf != NULL);

  QsSql *sql = qs_library_get_sql (library);

  /* It is random, not counted. If the library were made anew, a draft could otherwise find its ID
   * and revision in another game, and save over that. */
  self->revision = qs_sql_select_int (sql, "SELECT random ()", NULL);
  store_information (self, sql);
  store_words (self, sql);
  qs_sql_run (
      sql, "REPLACE INTO records VALUES (?, ?, ?)",
      QS_SQL_VALUES (qs_sql_int (self->id),
                     qs_sql_blob (self->timeline->data, self->timeline->len * sizeof (QsEvent)),
                     qs_sql_text (self->sgf)));
}

void
qs_library_game_store_tags (const QsLibraryGame *self, QsLibrary *library)
{
  QsSql *sql = qs_library_get_sql (library);

  qs_sql_run (sql, "UPDATE games SET tags = ? WHERE id = ?",
              QS_SQL_VALUES (qs_sql_text (self->tags), qs_sql_int (self->id)));
  store_words (self, sql);
}

void
qs_library_game_store_ratings (QsLibrary *library, gint64 id, const QsGoNode *root)
{
  g_autofree char *text = write_record (root);

  qs_sql_run (qs_library_get_sql (library), "UPDATE records SET sgf = ? WHERE game = ?",
              QS_SQL_VALUES (qs_sql_text (text), qs_sql_int (id)));
}

/* Words */

void
qs_library_game_add_tags (QsLibraryGame *self, const char *tags)
{
  g_autofree char *all = g_strjoin (",", self->tags, tags, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("[,，、]", all, 0, 0);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (MAX_TAGS, NULL, TRUE);

  for (char **part = parts; *part != NULL && kept->len < MAX_TAGS; part++) {
    char *tag = qs_go_shorten_text (g_strstrip (*part), MAX_FIELD_LENGTH);

    if (tag[0] != '\0' && !g_ptr_array_find_with_equal_func (kept, tag, g_str_equal, NULL))
      g_ptr_array_add (kept, tag);
  }
  g_free (self->tags);
  self->tags = g_strjoinv (", ", (GStrv) kept->pdata);
}

static void
append_part (GString *line, const char *separator, const char *part)
{
  if (line->len > 0 && part[0] != '\0')
    g_string_append (line, separator);
  g_string_append (line, part);
}

static const char *
name_player (const QsLibraryGame *self, QsGoColor color)
{
  const char *name = color == QS_GO_BLACK ? self->black : self->white;

  if (name[0] != '\0')
    return name;
  if (self->person == color && self->origin[0] == '\0')
    return _ ("You");
  return color == QS_GO_BLACK ? _ ("Black") : _ ("White");
}

static char *
dup_player (const QsLibraryGame *self, QsGoColor color)
{
  GString *player = g_string_new (name_player (self, color));

  append_part (player, " ", color == QS_GO_BLACK ? self->black_rank : self->white_rank);
  return g_string_free (player, FALSE);
}

char *
qs_library_game_dup_title (const QsLibraryGame *self)
{
  if (self->black[0] == '\0' && self->white[0] == '\0')
    return g_strdup (self->event[0] != '\0' ? self->event : _ ("Untitled Game"));

  g_autofree char *black = dup_player (self, QS_GO_BLACK);
  g_autofree char *white = dup_player (self, QS_GO_WHITE);

  return qs_go_info_join_players (black, " – ", white);
}

char *
qs_library_game_dup_details (const QsLibraryGame *self)
{
  GString *details = g_string_new (self->date);
  /* The library keeps no rules, so a margin is in points alone. */
  g_autofree char *result = qs_go_info_spell_out_result (self->result, QS_GO_RULES_JAPANESE);

  append_part (details, " · ", result);
  if (self->black[0] != '\0' || self->white[0] != '\0')
    append_part (details, " · ", self->event);
  return g_string_free (details, FALSE);
}

#include "qs-library.h"

#include "qs-file.h"
#include "qs-go-value.h"
#include "qs-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define DATABASE_NAME "games.sqlite"
#define STAMP_NAME "checked"
#define APPLICATION_NUMBER 0x51534c42 /* "QSLB" */
#define VERSION 1

#define RESTAMP_SEGMENT                                                                            \
  "BEGIN REPLACE INTO segments VALUES (new.id / " G_STRINGIFY (                                    \
      QS_LIBRARY_SEGMENT_GAMES) ", random ()); END;"

/* The records have a table of their own, so that sorting the games need not read them. */
static const char schema[] =
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  black TEXT, white TEXT, black_rank TEXT, white_rank TEXT, black_key TEXT, white_key TEXT,"
    "  event TEXT, date TEXT, day INTEGER, result TEXT, winner INTEGER, person INTEGER,"
    "  width INTEGER, height INTEGER, moves INTEGER, signature INTEGER, tags TEXT, origin TEXT,"
    "  revision INTEGER DEFAULT 0, removed INTEGER DEFAULT 0, review INTEGER DEFAULT 0);"
    "CREATE INDEX games_by_signature ON games (signature);"
    "CREATE INDEX games_by_review ON games (review) WHERE review != 0;"
    "CREATE TABLE records (game INTEGER PRIMARY KEY, timeline BLOB, sgf TEXT);"
    "CREATE VIRTUAL TABLE words USING fts5 (black, white, event, date, result, size, tag,"
    "  tokenize = \"unicode61 remove_diacritics 2 tokenchars '+'\");"
    "CREATE TABLE losses (game INTEGER, color INTEGER, stage INTEGER, moves INTEGER, points REAL,"
    "  PRIMARY KEY (game, color, stage)) WITHOUT ROWID;"
    "CREATE TABLE mistakes (game INTEGER, depth INTEGER, number INTEGER, color INTEGER,"
    "  stage INTEGER, kind INTEGER, points REAL, PRIMARY KEY (game, depth)) WITHOUT ROWID;"
    "CREATE TABLE fetched (address TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE segments (number INTEGER PRIMARY KEY, stamp INTEGER);"
    "CREATE TRIGGER added AFTER INSERT ON games " RESTAMP_SEGMENT
    "CREATE TRIGGER changed AFTER UPDATE OF revision, removed ON games " RESTAMP_SEGMENT
    "CREATE TRIGGER deleted AFTER DELETE ON games BEGIN"
    "  DELETE FROM records WHERE game = old.id; DELETE FROM words WHERE rowid = old.id;"
    "  DELETE FROM losses WHERE game = old.id; DELETE FROM mistakes WHERE game = old.id; END;"
    "PRAGMA application_id = " G_STRINGIFY (
        APPLICATION_NUMBER) ";"
                            "PRAGMA user_version = " G_STRINGIFY (VERSION);

static const char preparation[] =
    "PRAGMA cache_size = -32000; PRAGMA temp_store = MEMORY; PRAGMA synchronous = FULL;"
    "CREATE TEMP TABLE my_names (key TEXT);"
    "CREATE TEMP VIEW my_games AS SELECT * FROM (SELECT *, CASE WHEN person != 0 THEN person"
    "  WHEN black_key IN my_names THEN 1 WHEN white_key IN my_names THEN 2 END AS me FROM games)"
    "  WHERE me IS NOT NULL AND removed = 0";

struct _QsLibrary {
  char *folder;
  QsSql *sql;
  GCancellable *cancellable;

  /* Nothing is written before the whole database has been checked. That takes long, so the file
   * STAMP_NAME remembers how it looked when we last left it sound. */
  gboolean is_sound;
};

/* Soundness */

static char *
dup_stamp (QsLibrary *self)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, DATABASE_NAME, NULL);

  return qs_file_dup_stamp (file);
}

static gboolean
is_as_we_left_it (QsLibrary *self)
{
  g_autofree char *path = g_build_filename (self->folder, STAMP_NAME, NULL);
  g_autofree char *stamp = dup_stamp (self);
  g_autofree char *remembered = NULL;

  return g_file_get_contents (path, &remembered, NULL, NULL) && g_strcmp0 (stamp, remembered) == 0;
}

static void
remember_soundness (QsLibrary *self, gboolean is_sound)
{
  g_autofree char *path = g_build_filename (self->folder, STAMP_NAME, NULL);
  g_autofree char *stamp = dup_stamp (self);

  if (!is_sound)
    g_unlink (path);
  else if (stamp != NULL && !is_as_we_left_it (self))
    g_file_set_contents_full (path, stamp, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
}

static void
check_soundness (QsLibrary *self)
{
  self->is_sound =
      qs_sql_select_int (self->sql, "SELECT quick_check = 'ok' FROM pragma_quick_check", NULL);
  if (!self->is_sound)
    qs_sql_fail_as_damaged (self->sql);
}

/* Opening */

static gboolean
is_blank (QsLibrary *self)
{
  return qs_sql_select_int (self->sql, "SELECT count (*) = 0 FROM sqlite_schema", NULL);
}

/* SQLite does not wait for a lock to change the journal, so two first runs take turns. */
static void
create_tables (QsLibrary *self)
{
  int lock = g_open (self->folder, O_RDONLY | O_CLOEXEC, 0);

  flock (lock, LOCK_EX);
  if (is_blank (self)) {
    qs_sql_run_script (self->sql, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    qs_sql_run_script (self->sql, schema);
    qs_sql_run_script (self->sql, "COMMIT");
  }
  if (lock >= 0)
    g_close (lock, NULL);
}

static gboolean
prepare (QsLibrary *self, GError **error)
{
  if (is_blank (self))
    create_tables (self);

  gint64 version = qs_sql_select_int (self->sql, "PRAGMA user_version", NULL);

  if (qs_sql_select_int (self->sql, "PRAGMA application_id", NULL) != APPLICATION_NUMBER)
    qs_sql_fail_as_damaged (self->sql);
  if (!qs_sql_check (self->sql, error))
    return FALSE;
  if (version > VERSION) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The library is from a newer Queenstone, and was left as it is"));
    return FALSE;
  }

  qs_sql_run_script (self->sql, preparation);
  return qs_sql_check (self->sql, error);
}

static gboolean
make_folder (const char *folder, const char *database_path, GError **error)
{
  g_autoptr (GFile) database = g_file_new_for_path (database_path);

  if (g_mkdir_with_parents (folder, 0777) == 0)
    return qs_check_writable (database, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
  return FALSE;
}

char *
qs_library_dup_default_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "queenstone", "library", NULL);
}

QsLibrary *
qs_library_open (const char *folder, QsLibraryAccess access, GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (folder != NULL, NULL);

  /* SQLite would take a relative path that begins with "file:" for an address. */
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autofree char *path = g_build_filename (absolute, DATABASE_NAME, NULL);
  gboolean is_missing = g_access (path, F_OK) != 0 && errno != EACCES;

  if (is_missing && access == QS_LIBRARY_CREATE && !make_folder (absolute, path, error))
    return NULL;

  g_autoptr (QsLibrary) self = g_new0 (QsLibrary, 1);

  self->folder = g_steal_pointer (&absolute);
  g_set_object (&self->cancellable, cancellable);
  self->sql = qs_sql_open (is_missing && access == QS_LIBRARY_IF_PRESENT ? NULL : path);
  qs_sql_set_cancellable (self->sql, cancellable);
  if (!prepare (self, error))
    return NULL;

  self->is_sound = is_as_we_left_it (self);
  return g_steal_pointer (&self);
}

void
qs_library_close (QsLibrary *self)
{
  gboolean is_damaged = qs_sql_has_seen_damage (self->sql);

  qs_sql_close (self->sql);
  if (self->is_sound)
    remember_soundness (self, !is_damaged);
  g_clear_object (&self->cancellable);
  g_free (self->folder);
  g_free (self);
}

/* Using */

const char *
qs_library_get_folder (QsLibrary *self)
{
  return self->folder;
}

GCancellable *
qs_library_get_cancellable (QsLibrary *self)
{
  return self->cancellable;
}

QsSql *
qs_library_get_sql (QsLibrary *self)
{
  return self->sql;
}

void
qs_library_set_names (QsLibrary *self, const char *const *names)
{
  g_return_if_fail (self != NULL && names != NULL);

  qs_sql_run (self->sql, "DELETE FROM my_names", NULL);
  for (; *names != NULL; names++) {
    g_autofree char *key = g_strstrip (qs_go_fold_text (*names));

    if (key[0] != '\0')
      qs_sql_run (self->sql, "INSERT INTO my_names VALUES (?)", QS_SQL_VALUES (qs_sql_text (key)));
  }
}

void
qs_library_begin (QsLibrary *self)
{
  g_return_if_fail (self != NULL);

  if (!self->is_sound)
    check_soundness (self);
  qs_sql_run (self->sql, "BEGIN IMMEDIATE", NULL);
}

gboolean
qs_library_commit (QsLibrary *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  qs_sql_run (self->sql, "COMMIT", NULL);
  return qs_sql_check (self->sql, error);
}

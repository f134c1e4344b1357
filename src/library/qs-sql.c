#include "qs-sql.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sqlite3.h>

#define LOCK_RETRY_MICROSECONDS 5000
#define MAX_LOCK_RETRIES 12000 /* A minute. */
#define STEPS_BETWEEN_CANCEL_CHECKS 10000

struct _QsSql {
  sqlite3 *database;
  GHashTable *statements; /* By their text. */
  GCancellable *cancellable;
  GError *failure;
  gboolean has_seen_damage;
};

/* Failures */

static GError *
describe_system_failure (QsSql *self, int status)
{
  int number = sqlite3_system_errno (self->database);

  if (status == SQLITE_FULL || number == ENOSPC)
    return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("The disk is full"));
  return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED,
                              number != 0 ? g_strerror (number) : sqlite3_errstr (status));
}

static void
fail (QsSql *self, int status)
{
  if (self->failure != NULL ||
      g_cancellable_set_error_if_cancelled (self->cancellable, &self->failure))
    return;

  switch (status) {
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
  case SQLITE_ERROR: /* Our statements are sound, so a table is not as we made it. */
    qs_sql_fail_as_damaged (self);
    break;
  case SQLITE_BUSY:
    self->failure = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_BUSY,
                                         _ ("Another program keeps the library locked"));
    break;
  case SQLITE_READONLY:
    self->failure = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_READ_ONLY, g_strerror (EACCES));
    break;
  default:
    self->failure = describe_system_failure (self, status);
  }
}

static void
note_status (QsSql *self, int status)
{
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    fail (self, status);
}

void
qs_sql_fail_as_damaged (QsSql *self)
{
  if (self->failure != NULL)
    return;

  g_autofree char *path = g_filename_display_name (sqlite3_db_filename (self->database, "main"));

  self->has_seen_damage = TRUE;
  self->failure = g_error_new (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                               _ ("The library in “%s” is damaged, and was left as it is"), path);
}

gboolean
qs_sql_check (QsSql *self, GError **error)
{
  if (self->failure == NULL)
    return TRUE;

  if (!sqlite3_get_autocommit (self->database))
    sqlite3_exec (self->database, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&self->failure));
  return FALSE;
}

gboolean
qs_sql_has_seen_damage (QsSql *self)
{
  return self->has_seen_damage;
}

/* The connection */

static int
is_cancelled_cb (void *user_data)
{
  const QsSql *self = user_data;

  return g_cancellable_is_cancelled (self->cancellable);
}

static int
wait_for_lock_cb (void *user_data, int n_retries)
{
  g_usleep (LOCK_RETRY_MICROSECONDS);
  return n_retries < MAX_LOCK_RETRIES && !is_cancelled_cb (user_data);
}

static void
free_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

QsSql *
qs_sql_open (const char *path)
{
  QsSql *self = g_new0 (QsSql, 1);

  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_statement);
  note_status (self, sqlite3_open (path != NULL ? path : ":memory:", &self->database));
  sqlite3_busy_handler (self->database, wait_for_lock_cb, self);
  sqlite3_progress_handler (self->database, STEPS_BETWEEN_CANCEL_CHECKS, is_cancelled_cb, self);
  return self;
}

void
qs_sql_close (QsSql *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->database);
  g_clear_error (&self->failure);
  g_free (self);
}

void
qs_sql_set_cancellable (QsSql *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
}

gboolean
qs_sql_has_moved (QsSql *self)
{
  int has_moved = TRUE;

  sqlite3_file_control (self->database, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved;
}

/* Statements */

static sqlite3_stmt *
compile (QsSql *self, const char *text)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, text);

  if (statement != NULL)
    return statement;

  note_status (self, sqlite3_prepare_v2 (self->database, text, -1, &statement, NULL));
  if (statement != NULL)
    g_hash_table_insert (self->statements, g_strdup (text), statement);
  return statement;
}

static int
bind (sqlite3_stmt *statement, int number, QsSqlValue value)
{
  switch (value.type) {
  case QS_SQL_REAL:
    return sqlite3_bind_double (statement, number, value.real);
  case QS_SQL_TEXT:
    return sqlite3_bind_text (statement, number, value.data, -1, NULL);
  case QS_SQL_BLOB:
    return sqlite3_bind_blob64 (statement, number, value.data, value.integer, NULL);
  default:
    return sqlite3_bind_int64 (statement, number, value.integer);
  }
}

QsSqlRows
qs_sql_select (QsSql *self, const char *statement, const QsSqlValue *values)
{
  QsSqlRows rows = { .sql = self };

  if (self->failure == NULL)
    rows.statement = compile (self, statement);
  for (int i = 0; values != NULL && i < sqlite3_bind_parameter_count (rows.statement); i++)
    note_status (self, bind (rows.statement, i + 1, values[i]));
  return rows;
}

void
qs_sql_run (QsSql *self, const char *statement, const QsSqlValue *values)
{
  g_auto (QsSqlRows) rows = qs_sql_select (self, statement, values);

  qs_sql_rows_next (&rows);
}

gint64
qs_sql_select_int (QsSql *self, const char *statement, const QsSqlValue *values)
{
  g_auto (QsSqlRows) rows = qs_sql_select (self, statement, values);

  return qs_sql_rows_next (&rows) ? qs_sql_rows_read_int (&rows) : 0;
}

void
qs_sql_run_script (QsSql *self, const char *statements)
{
  if (self->failure == NULL)
    note_status (self, sqlite3_exec (self->database, statements, NULL, NULL, NULL));
}

/* Rows */

gboolean
qs_sql_rows_next (QsSqlRows *self)
{
  if (self->sql->failure != NULL)
    return FALSE;

  int status = sqlite3_step (self->statement);

  self->column = 0;
  note_status (self->sql, status);
  return status == SQLITE_ROW;
}

gint64
qs_sql_rows_read_int (QsSqlRows *self)
{
  return sqlite3_column_int64 (self->statement, self->column++);
}

double
qs_sql_rows_read_real (QsSqlRows *self)
{
  return sqlite3_column_double (self->statement, self->column++);
}

char *
qs_sql_rows_read_text (QsSqlRows *self)
{
  const char *text = (const char *) sqlite3_column_text (self->statement, self->column++);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

GArray *
qs_sql_rows_read_array (QsSqlRows *self, guint element_size)
{
  const void *data = sqlite3_column_blob (self->statement, self->column);
  guint length = sqlite3_column_bytes (self->statement, self->column++) / element_size;

  return g_array_append_vals (g_array_new (FALSE, FALSE, element_size), data, length);
}

GArray *
qs_sql_rows_list_ints (QsSqlRows *self, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (qs_sql_rows_next (self)) {
    gint64 number = qs_sql_rows_read_int (self);

    g_array_append_val (numbers, number);
  }
  return qs_sql_check (self->sql, error) ? g_steal_pointer (&numbers) : NULL;
}

void
qs_sql_rows_clear (QsSqlRows *self)
{
  sqlite3_reset (self->statement);
}

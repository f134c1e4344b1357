/* A connection to SQLite, which one thread may use at a time. After a failure it does nothing and
 * finds no rows until qs_sql_check() has reported that, so a series of statements needs one check.
 */
#pragma once

#include <gio/gio.h>

typedef struct _QsSql QsSql;

typedef enum {
  QS_SQL_INTEGER,
  QS_SQL_REAL,
  QS_SQL_TEXT,
  QS_SQL_BLOB,
} QsSqlType;

/* For a "?" in a statement. What it points to must last until the statement is done. */
typedef struct {
  QsSqlType type;
  gint64 integer; /* For a blob, its length. */
  double real;
  const void *data;
} QsSqlValue;

#define QS_SQL_VALUES(...) ((const QsSqlValue[]){ __VA_ARGS__ })

static inline QsSqlValue
qs_sql_int (gint64 integer)
{
  return (QsSqlValue){ .type = QS_SQL_INTEGER, .integer = integer };
}

static inline QsSqlValue
qs_sql_real (double real)
{
  return (QsSqlValue){ .type = QS_SQL_REAL, .real = real };
}

static inline QsSqlValue
qs_sql_text (const char *text)
{
  return (QsSqlValue){ .type = QS_SQL_TEXT, .data = text };
}

static inline QsSqlValue
qs_sql_blob (const void *data, gsize length)
{
  return (QsSqlValue){ .type = QS_SQL_BLOB, .integer = (gint64) length, .data = data };
}

/* The answer to a query. Its columns are read from left to right. Declare it with g_auto(). */
typedef struct {
  QsSql *sql;
  struct sqlite3_stmt *statement;
  int column;
} QsSqlRows;

/* A failure to open counts as that of a statement.
 * @path: (nullable): without one, the database is empty and in memory
 * Returns: (transfer full) */
QsSql *qs_sql_open (const char *path);
void qs_sql_close (QsSql *self);

/* Statements, and waits for another connection's lock, end once it is cancelled.
 * @cancellable: (nullable) (transfer none) */
void qs_sql_set_cancellable (QsSql *self, GCancellable *cancellable);

/* There must be a value for each parameter, and may be more. A statement is compiled only the first
 * time. */
void qs_sql_run (QsSql *self, const char *statement, const QsSqlValue *values);
QsSqlRows qs_sql_select (QsSql *self, const char *statement, const QsSqlValue *values);

/* The first column of the first row, or 0 if there is none. */
gint64 qs_sql_select_int (QsSql *self, const char *statement, const QsSqlValue *values);

void qs_sql_run_script (QsSql *self, const char *statements);

/* For damage that SQLite cannot see. */
void qs_sql_fail_as_damaged (QsSql *self);

/* After a failure it takes back the open transaction. Damage is G_IO_ERROR_INVALID_DATA. */
gboolean qs_sql_check (QsSql *self, GError **error);
gboolean qs_sql_has_seen_damage (QsSql *self);

/* Whether its path no longer leads to its file, or it has none. */
gboolean qs_sql_has_moved (QsSql *self);

gboolean qs_sql_rows_next (QsSqlRows *self);
gint64 qs_sql_rows_read_int (QsSqlRows *self);
double qs_sql_rows_read_real (QsSqlRows *self);

/* Both return (transfer full): valid UTF-8, and an array of elements of @element_size. */
char *qs_sql_rows_read_text (QsSqlRows *self);
GArray *qs_sql_rows_read_array (QsSqlRows *self, guint element_size);

/* Reads the first column of all rows, and then checks the connection.
 * Returns: (transfer full) (element-type gint64), or NULL on an error */
GArray *qs_sql_rows_list_ints (QsSqlRows *self, GError **error);

void qs_sql_rows_clear (QsSqlRows *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsSqlRows, qs_sql_rows_clear)

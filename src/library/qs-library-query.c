#include "qs-library-query.h"

#include "qs-library-words.h"

static const char *const scopes[] = {
  [QS_LIBRARY_ALL_GAMES] = "games WHERE removed = 0",
  [QS_LIBRARY_MY_GAMES] = "my_games WHERE TRUE",
  [QS_LIBRARY_MY_WINS] = "my_games WHERE winner = me",
  [QS_LIBRARY_MY_LOSSES] = "my_games WHERE winner NOT IN (0, me)",
  [QS_LIBRARY_REMOVED_GAMES] = "games WHERE removed != 0",
};

/* What is unknown comes last. */
static const char *const orders[] = {
  [QS_LIBRARY_NEWEST_FIRST] = "day DESC, id DESC",
  [QS_LIBRARY_OLDEST_FIRST] = "day = 0, day, id",
  [QS_LIBRARY_LAST_ADDED_FIRST] = "id DESC",
  [QS_LIBRARY_BY_BLACK] = "black = '', black_key, day, id",
  [QS_LIBRARY_BY_WHITE] = "white = '', white_key, day, id",
  [QS_LIBRARY_BY_EVENT] = "event = '', event COLLATE NOCASE, day, id",
  [QS_LIBRARY_BY_RESULT] = "winner = 0, winner, CAST (substr (result, 3) AS REAL), result, id",
  [QS_LIBRARY_LONGEST_FIRST] = "moves DESC, id",
};

GArray *
qs_library_query_run (const QsLibraryQuery *self, QsLibrary *library, GError **error)
{
  g_return_val_if_fail (self->scope < QS_LIBRARY_N_SCOPES && self->order < QS_LIBRARY_N_ORDERS,
                        NULL);

  QsSql *sql = qs_library_get_sql (library);
  gboolean has_words = self->words != NULL && self->words[0] != '\0';
  g_autofree char *statement =
      g_strconcat ("SELECT id FROM ", scopes[self->scope],
                   has_words ? " AND id IN (SELECT rowid FROM words (?))" : "", " ORDER BY ",
                   orders[self->order], NULL);
  g_auto (QsSqlRows) rows =
      qs_sql_select (sql, statement, QS_SQL_VALUES (qs_sql_text (self->words)));

  return qs_sql_rows_list_ints (&rows, error);
}

GArray *
qs_library_find_games_of (QsLibrary *library, const char *name, GError **error)
{
  g_autofree char *words = name != NULL ? qs_library_words_for_player (name, FALSE) : NULL;

  return qs_library_query_run (&(QsLibraryQuery){ .words = words }, library, error);
}

#include "qs-library-duplicates.h"

#include "qs-record-merge.h"

/* Two games may well begin alike. Shorter ones are the same only if their information is too. */
#define MOVES_THAT_IDENTIFY 30

static gboolean
have_same_information (const QsLibraryGame *a, const QsLibraryGame *b)
{
  return g_str_equal (a->black, b->black) && g_str_equal (a->white, b->white) && a->day == b->day &&
         a->winner == b->winner;
}

/* @symmetry: (out): what turns @game into @known */
static gboolean
is_copy_of (const QsLibraryGame *game, const QsLibraryGame *known, QsGoSymmetry *symmetry)
{
  if (game->n_moves < MOVES_THAT_IDENTIFY && !have_same_information (game, known))
    return FALSE;

  for (*symmetry = 0; *symmetry < QS_GO_N_SYMMETRIES; (*symmetry)++) {
    gboolean is_sideways = qs_go_symmetry_is_sideways (*symmetry);

    if (known->width == (is_sideways ? game->height : game->width) &&
        known->height == (is_sideways ? game->width : game->height) &&
        qs_timeline_equal (game->timeline, game->width, game->height, *symmetry, known->timeline))
      return TRUE;
  }
  return FALSE;
}

/* Returns: (transfer full) (nullable) */
static QsLibraryGame *
find_known (QsLibrary *library, const QsLibraryGame *game, QsGoSymmetry *symmetry)
{
  g_auto (QsSqlRows) rows = qs_sql_select (
      qs_library_get_sql (library),
      "SELECT id FROM games WHERE signature = ?1 AND (?2 OR (black = ?3 AND white = ?4))",
      QS_SQL_VALUES (qs_sql_int (game->signature),
                     qs_sql_int (game->n_moves >= MOVES_THAT_IDENTIFY), qs_sql_text (game->black),
                     qs_sql_text (game->white)));

  while (qs_sql_rows_next (&rows)) {
    g_autoptr (QsLibraryGame) known = qs_library_game_load (library, qs_sql_rows_read_int (&rows));

    if (known != NULL && is_copy_of (game, known, symmetry))
      return g_steal_pointer (&known);
  }
  return NULL;
}

static gboolean
is_stored_as (QsLibrary *library, gint64 id, const QsLibraryGame *game)
{
  return qs_sql_select_int (
      qs_library_get_sql (library),
      "SELECT sgf = ? AND tags = ? FROM records JOIN games ON id = game WHERE id = ?",
      QS_SQL_VALUES (qs_sql_text (game->sgf), qs_sql_text (game->tags), qs_sql_int (id)));
}

/* Returns FALSE if the known record is damaged. */
static gboolean
merge (QsLibrary *library, const QsLibraryGame *known, const QsLibraryGame *game,
       QsGoSymmetry symmetry)
{
  g_autoptr (QsCollection) kept = qs_library_game_load_record (library, known->id);
  g_autoptr (QsCollection) copy = qs_collection_restore (game->sgf, NULL);

  if (kept == NULL || copy == NULL)
    return FALSE;

  qs_go_symmetry_apply (symmetry, qs_collection_get (copy, 0)->root);
  qs_record_merge (qs_collection_get (kept, 0)->root, qs_collection_get (copy, 0)->root);

  g_autoptr (QsLibraryGame) merged =
      qs_library_game_new (qs_collection_get (kept, 0)->root, known->origin);
  merged->id = known->id;
  merged->review = known->review;
  qs_library_game_add_tags (merged, known->tags);
  qs_library_game_add_tags (merged, game->tags);
  if (!is_stored_as (library, known->id, merged))
    qs_library_game_store (merged, library);
  return TRUE;
}

/* Returns whether it had been removed. */
static gboolean
restore (QsLibrary *library, gint64 id)
{
  return qs_sql_select_int (
      qs_library_get_sql (library),
      "UPDATE games SET removed = 0 WHERE id = ? AND removed != 0 RETURNING 1",
      QS_SQL_VALUES (qs_sql_int (id)));
}

gboolean
qs_library_store_once (QsLibrary *library, QsLibraryGame *game)
{
  g_return_val_if_fail (library != NULL && game != NULL, FALSE);

  QsGoSymmetry symmetry = 0;
  g_autoptr (QsLibraryGame) known = find_known (library, game, &symmetry);
  gboolean was_removed = known != NULL && restore (library, known->id);

  if (known == NULL ||
      (!is_stored_as (library, known->id, game) && !merge (library, known, game, symmetry))) {
    qs_library_game_store (game, library);
    return TRUE;
  }

  return was_removed;
}

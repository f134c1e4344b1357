#include "qs-library-edit.h"

#include "qs-go-review.h"

#include <glib/gi18n.h>
#include <string.h>

#define SECONDS_A_DAY (24 * 60 * 60)

QsCollection *
qs_library_open_game (QsLibrary *library, QsLibraryLink *link, GError **error)
{
  g_return_val_if_fail (library != NULL && link != NULL, NULL);

  /* Should it change between these two, saving will take ours for out of date, which is safe. */
  g_autoptr (QsLibraryGame) game = qs_library_game_load (library, link->id);
  g_autoptr (QsCollection) record = qs_library_game_load_record (library, link->id);

  if (game != NULL && record == NULL)
    qs_sql_fail_as_damaged (qs_library_get_sql (library));
  if (!qs_sql_check (qs_library_get_sql (library), error))
    return NULL;
  if (game == NULL || record == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("The game is no longer in the library"));
    return NULL;
  }

  link->revision = game->revision;
  qs_go_symmetry_apply (link->symmetry, qs_collection_get (record, 0)->root);
  return g_steal_pointer (&record);
}

/* Saving */

static gboolean
have_same_main_line (const QsLibraryGame *a, const QsLibraryGame *b)
{
  return a->timeline->len == b->timeline->len &&
         memcmp (a->timeline->data, b->timeline->data, a->timeline->len * sizeof (QsEvent)) == 0;
}

/* The library may have reviewed the game while it was open. */
static void
take_ratings (QsGoNode *root, QsLibrary *library, gint64 id)
{
  g_autoptr (QsCollection) stored = qs_library_game_load_record (library, id);
  const QsGoNode *rated = stored != NULL ? qs_collection_get (stored, 0)->root : NULL;

  for (QsGoNode *node = root; node != NULL && rated != NULL; node = node->first_child) {
    if (qs_go_rating_from_node (rated).visits > qs_go_rating_from_node (node).visits)
      qs_go_node_set (node, QS_GO_RATING_ID, qs_go_node_get (rated, QS_GO_RATING_ID));
    rated = rated->first_child;
  }
}

/* As the day of a QsLibraryGame. */
static int
get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100 +
         g_date_time_get_day_of_month (now);
}

/* Returns: (transfer full) */
static QsLibraryGame *
new_revision (QsLibrary *library, const QsLibraryGame *old, QsGoNode *root)
{
  g_autoptr (QsLibraryGame) as_given = qs_library_game_new (root, "");
  gboolean keeps_review = have_same_main_line (as_given, old);

  if (keeps_review)
    take_ratings (root, library, old->id);

  QsLibraryGame *game = qs_library_game_new (root, old->origin);

  game->id = old->id;
  if (keeps_review || old->review == QS_LIBRARY_QUEUED)
    game->review = old->review;
  return game;
}

gboolean
qs_library_save_game (QsLibrary *library, QsLibraryLink *link, const char *sgf, GError **error)
{
  g_return_val_if_fail (library != NULL && link != NULL && sgf != NULL, FALSE);

  g_autoptr (QsCollection) record = qs_collection_restore (sgf, error);
  if (record == NULL)
    return FALSE;

  QsGoNode *root = qs_collection_get (record, 0)->root;
  qs_go_symmetry_apply (qs_go_symmetry_invert (link->symmetry), root);
  qs_library_begin (library);

  g_autoptr (QsLibraryGame) old = qs_library_game_load (library, link->id);
  g_autoptr (QsLibraryGame) game = old != NULL && old->revision == link->revision
                                       ? new_revision (library, old, root)
                                       : qs_library_game_new (root, old != NULL ? old->origin : "");

  if (old != NULL)
    qs_library_game_add_tags (game, old->tags);

  /* A game of our own that has no date would come last in the list of the newest. */
  if (game->day == 0 && game->origin[0] == '\0')
    game->day = old != NULL ? old->day : get_today ();
  qs_library_game_store (game, library);
  if (!qs_library_commit (library, error))
    return FALSE;

  link->id = game->id;
  link->revision = game->revision;
  return TRUE;
}

/* Several games at once */

gboolean
qs_library_tag_games (QsLibrary *library, const GArray *ids, const char *tags, gboolean replaces,
                      GError **error)
{
  g_return_val_if_fail (library != NULL && ids != NULL && tags != NULL, FALSE);

  qs_library_begin (library);
  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (QsLibraryGame) game = qs_library_game_load (library, g_array_index (ids, gint64, i));

    if (game == NULL)
      continue;
    if (replaces)
      game->tags[0] = '\0';
    qs_library_game_add_tags (game, tags);
    qs_library_game_store_tags (game, library);
  }
  return qs_library_commit (library, error);
}

static void
set_time_of_removal (QsLibrary *library, const GArray *ids, gint64 time)
{
  for (guint i = 0; i < ids->len; i++)
    qs_sql_run (qs_library_get_sql (library), "UPDATE games SET removed = ? WHERE id = ?",
                QS_SQL_VALUES (qs_sql_int (time), qs_sql_int (g_array_index (ids, gint64, i))));
}

gboolean
qs_library_remove_games (QsLibrary *library, const GArray *ids, GError **error)
{
  g_return_val_if_fail (library != NULL && ids != NULL, FALSE);

  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  qs_library_begin (library);
  set_time_of_removal (library, ids, now);
  qs_sql_run (qs_library_get_sql (library), "DELETE FROM games WHERE removed BETWEEN 1 AND ?",
              QS_SQL_VALUES (qs_sql_int (now - QS_LIBRARY_DAYS_TO_RESTORE * SECONDS_A_DAY)));
  return qs_library_commit (library, error);
}

gboolean
qs_library_restore_games (QsLibrary *library, const GArray *ids, GError **error)
{
  g_return_val_if_fail (library != NULL && ids != NULL, FALSE);

  qs_library_begin (library);
  set_time_of_removal (library, ids, 0);
  return qs_library_commit (library, error);
}

#include "qs-library-review.h"

#include "qs-go-cursor.h"
#include "qs-mistake-kind.h"

#include <glib/gi18n.h>
#include <math.h>

/* The queue */

static void
set_state (QsLibrary *library, gint64 id, QsLibraryReviewState state)
{
  qs_sql_run (qs_library_get_sql (library), "UPDATE games SET review = ? WHERE id = ?",
              QS_SQL_VALUES (qs_sql_int (state), qs_sql_int (id)));
}

GArray *
qs_library_find_unreviewed (QsLibrary *library, const GArray *ids, GError **error)
{
  g_return_val_if_fail (library != NULL && ids != NULL, NULL);

  QsSql *sql = qs_library_get_sql (library);
  g_autoptr (GArray) unreviewed = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < ids->len; i++) {
    gint64 id = g_array_index (ids, gint64, i);

    if (qs_sql_select_int (sql, "SELECT review IN (?, ?) FROM games WHERE id = ?",
                           QS_SQL_VALUES (qs_sql_int (QS_LIBRARY_UNREVIEWED),
                                          qs_sql_int (QS_LIBRARY_QUEUED), qs_sql_int (id))))
      g_array_append_val (unreviewed, id);
  }
  return qs_sql_check (sql, error) ? g_steal_pointer (&unreviewed) : NULL;
}

gboolean
qs_library_queue_reviews (QsLibrary *library, const GArray *ids, GError **error)
{
  qs_library_begin (library);

  g_autoptr (GArray) unreviewed = qs_library_find_unreviewed (library, ids, error);
  if (unreviewed == NULL)
    return FALSE;

  for (guint i = 0; i < unreviewed->len; i++)
    set_state (library, g_array_index (unreviewed, gint64, i), QS_LIBRARY_QUEUED);
  return qs_library_commit (library, error);
}

gboolean
qs_library_clear_review_queue (QsLibrary *library, GError **error)
{
  qs_library_begin (library);
  qs_sql_run (qs_library_get_sql (library),
              "UPDATE games SET review = 0 WHERE review != 0 AND review = ?",
              QS_SQL_VALUES (qs_sql_int (QS_LIBRARY_QUEUED)));
  return qs_library_commit (library, error);
}

GArray *
qs_library_list_review_queue (QsLibrary *library, GError **error)
{
  QsSql *sql = qs_library_get_sql (library);
  g_auto (QsSqlRows) rows =
      qs_sql_select (sql,
                     "SELECT id FROM games WHERE review != 0 AND review = ? AND removed = 0"
                     "  ORDER BY day DESC, id DESC",
                     QS_SQL_VALUES (qs_sql_int (QS_LIBRARY_QUEUED)));

  return qs_sql_rows_list_ints (&rows, error);
}

/* One game */

/* Returns: (transfer full): a QsMistakeKind for each step */
static guint8 *
find_kinds (const GArray *steps, const QsBotReview *review)
{
  g_autoptr (QsGoCursor) cursor =
      qs_go_cursor_new_for_record (g_array_index (steps, QsGoStep, 0).node);
  guint8 *kinds = g_new0 (guint8, steps->len);

  for (guint i = 1; i < steps->len && !g_cancellable_is_cancelled (review->cancellable); i++) {
    if (qs_go_steps_get_loss (steps, i) >= QS_GO_MIN_MISTAKE_LOSS) {
      QsMistake mistake = {
        .before = qs_go_cursor_get_position (cursor),
        .played = qs_go_node_get_move (g_array_index (steps, QsGoStep, i).node),
        .better = g_array_index (steps, QsGoStep, i - 1).rating.best.points[0],
        .loss = qs_go_steps_get_loss (steps, i),
      };

      qs_go_cursor_go_to_depth (cursor, i - 1);
      kinds[i] = qs_mistake_find_kind (&mistake, review->network, review->cancellable);
    }
  }
  return kinds;
}

static void
store_losses (QsSql *sql, const QsLibraryGame *game, const GArray *steps, const guint8 *kinds)
{
  qs_sql_run (sql, "DELETE FROM losses WHERE game = ?", QS_SQL_VALUES (qs_sql_int (game->id)));
  qs_sql_run (sql, "DELETE FROM mistakes WHERE game = ?", QS_SQL_VALUES (qs_sql_int (game->id)));

  for (guint i = 1; i < steps->len; i++) {
    const QsGoStep *step = &g_array_index (steps, QsGoStep, i);
    float loss = qs_go_steps_get_loss (steps, i);
    const QsSqlValue *values = QS_SQL_VALUES (
        qs_sql_int (game->id), qs_sql_int (qs_go_node_get_move (step->node).color),
        qs_sql_int (qs_go_step_get_stage (step, game->width * game->height)), qs_sql_real (loss),
        qs_sql_int (i), qs_sql_int (step->move_number), qs_sql_int (kinds[i]));

    if (!isnan (loss))
      qs_sql_run (sql,
                  "INSERT INTO losses (game, color, stage, points, moves) VALUES (?, ?, ?, ?, 1)"
                  "  ON CONFLICT DO UPDATE SET moves = moves + 1, points = points + ?4",
                  values);
    if (loss >= QS_GO_MIN_MISTAKE_LOSS)
      qs_sql_run (sql,
                  "INSERT INTO mistakes (game, color, stage, points, depth, number, kind)"
                  "  VALUES (?, ?, ?, ?, ?, ?, ?)",
                  values);
  }
}

/* A game that has been changed meanwhile stays as it is, and still lacks its review. */
static gboolean
store_review (QsLibrary *library, const QsLibraryGame *game, const GArray *steps,
              const guint8 *kinds, GError **error)
{
  QsSql *sql = qs_library_get_sql (library);

  qs_library_begin (library);
  if (qs_sql_select_int (sql, "SELECT revision = ? AND review != ? FROM games WHERE id = ?",
                         QS_SQL_VALUES (qs_sql_int (game->revision),
                                        qs_sql_int (QS_LIBRARY_REVIEWED), qs_sql_int (game->id)))) {
    qs_library_game_store_ratings (library, game->id, g_array_index (steps, QsGoStep, 0).node);
    if (kinds != NULL) {
      store_losses (sql, game, steps, kinds);
      set_state (library, game->id, QS_LIBRARY_REVIEWED);
    }
  }
  return qs_library_commit (library, error);
}

static gboolean
refuse (QsLibrary *library, gint64 id, const GError *cause, GError **error)
{
  qs_library_begin (library);
  set_state (library, id, QS_LIBRARY_UNREVIEWABLE);
  if (qs_library_commit (library, error))
    g_propagate_error (error, g_error_copy (cause));
  return FALSE;
}

gboolean
qs_library_review_game (QsLibrary *library, gint64 id, const QsBotReview *review, GError **error)
{
  g_return_val_if_fail (library != NULL && review != NULL, FALSE);

  g_autoptr (QsLibraryGame) game = qs_library_game_load (library, id);
  g_autoptr (QsCollection) record = qs_library_game_load_record (library, id);
  g_autoptr (GError) cause = NULL;

  if (!qs_sql_check (qs_library_get_sql (library), error))
    return FALSE;
  if (game == NULL || record == NULL) {
    cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("It is damaged"));
    return refuse (library, id, cause, error);
  }
  if (game->review == QS_LIBRARY_REVIEWED)
    return TRUE;

  g_autoptr (GArray) steps = qs_go_steps_new (qs_collection_get (record, 0)->root);
  if (!qs_bot_review_check (steps, &cause))
    return refuse (library, id, cause, error);

  qs_bot_review_run (review, steps);

  g_autofree guint8 *kinds = find_kinds (steps, review);
  gboolean is_whole = !g_cancellable_set_error_if_cancelled (review->cancellable, &cause);

  if (!store_review (library, game, steps, is_whole ? kinds : NULL, error))
    return FALSE;
  if (!is_whole)
    g_propagate_error (error, g_steal_pointer (&cause));
  return is_whole;
}

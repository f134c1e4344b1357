#include "qs-own-problems.h"

#include "qs-go-cursor.h"
#include "qs-go-value.h"
#include "qs-import.h"
#include "qs-library-game.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 200
#define MAX_FROM_A_GAME 2 /* What is overlooked once is often overlooked for many moves. */
#define MIN_LOSS_OF_NO_KIND 5

static void
add_move (QsGoNode *root, QsGoMove move, const char *judgement, const char *comment)
{
  QsGoNode *node = qs_go_node_new_move (move);

  qs_go_node_set (node, judgement, "1");
  qs_go_node_set_text (node, "C", comment);
  qs_go_node_insert (root, node, G_MAXUINT);
}

/* Returns: (transfer full) (nullable) */
static QsGoNode *
pose (QsGoNode *game, const QsReportedMistake *mistake)
{
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (game);

  if (mistake->depth == 0 || mistake->depth > qs_go_cursor_get_last_depth (cursor))
    return NULL;
  qs_go_cursor_go_to_depth (cursor, mistake->depth - 1);

  const QsGoPosition *position = qs_go_cursor_get_position (cursor);
  QsGoMove played = qs_go_node_get_move (qs_go_cursor_get_node_at (cursor, mistake->depth));
  QsGoMove better = qs_go_move (
      played.color, qs_go_rating_from_node (qs_go_cursor_get_node (cursor)).best.points[0]);
  QsGoPoint last = qs_go_position_get_last_move (position).point;

  if (played.color == QS_GO_EMPTY || !qs_go_point_is_intersection (better.point) ||
      !qs_go_board_has_stone (qs_go_position_get_board (position), last) ||
      qs_go_position_check (position, better) != QS_GO_LEGAL)
    return NULL;

  QsGoSetup setup = qs_go_setup_from_root (game);
  g_autofree char *kind = g_strdup_printf ("%d", mistake->kind);
  g_autofree char *reproach =
      g_strdup_printf (_ ("That is the move of your game. It lost %.1f points."), mistake->loss);

  setup.handicap = 0;

  QsGoNode *root = qs_go_setup_new_root (&setup);
  qs_import_set_stones (root, qs_go_position_get_board (position));
  qs_go_node_set (root, QS_OWN_PROBLEM_ID, kind);
  qs_go_node_set (root, "PL", qs_go_color_letter (played.color));
  qs_go_node_set (root, "CR", qs_go_point_to_sgf (last).text);
  add_move (root, better, "TE", _ ("That is the engine’s move."));
  add_move (root, played, "BM", reproach);
  return root;
}

static void
add_problems (GArray *problems, QsLibrary *library, const GArray *mistakes, gboolean have_kind)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < mistakes->len && problems->len < MAX_PROBLEMS; i++) {
    const QsReportedMistake *mistake = &g_array_index (mistakes, QsReportedMistake, i);
    int n_from_game = GPOINTER_TO_INT (g_hash_table_lookup (counts, &mistake->game));

    if (n_from_game == MAX_FROM_A_GAME || have_kind != (mistake->kind != QS_MISTAKE_OTHER) ||
        (!have_kind && mistake->loss < MIN_LOSS_OF_NO_KIND))
      continue;
    g_hash_table_insert (counts, (gpointer) &mistake->game, GINT_TO_POINTER (n_from_game + 1));

    g_autoptr (QsCollection) game = qs_library_game_load_record (library, mistake->game);
    QsRecord problem = { .root = game != NULL ? pose (qs_collection_get (game, 0)->root, mistake)
                                              : NULL };

    if (problem.root != NULL)
      g_array_append_val (problems, problem);
  }
}

GArray *
qs_own_problems_list (QsLibrary *library, GError **error)
{
  g_autoptr (QsLibraryReport) report = qs_library_report_new (library, error);
  g_autoptr (GArray) problems = qs_record_array_new ();

  if (report == NULL)
    return NULL;

  add_problems (problems, library, report->mistakes, TRUE);
  add_problems (problems, library, report->mistakes, FALSE);
  return qs_sql_check (qs_library_get_sql (library), error) ? g_steal_pointer (&problems) : NULL;
}

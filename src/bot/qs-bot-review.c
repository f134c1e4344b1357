#include "qs-bot-review.h"

#include "qs-bot-search.h"
#include "qs-go-cursor.h"

#include <glib/gi18n.h>

#define MAX_THREADS 16

gboolean
qs_bot_review_check (const GArray *steps, GError **error)
{
  QsGoSetup setup = qs_go_setup_from_root (g_array_index (steps, QsGoStep, 0).node);

  if (MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The built-in opponent plays on boards up to 19 × 19"));
    return FALSE;
  }
  if (g_array_index (steps, QsGoStep, steps->len - 1).node->first_child != NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("A review covers up to %d nodes"),
                 QS_GO_REVIEW_MAX_NODES);
    return FALSE;
  }
  return TRUE;
}

void
qs_bot_review_run (const QsBotReview *self, GArray *steps)
{
  g_return_if_fail (self != NULL && qs_bot_review_check (steps, NULL));

  QsGoNode *root = g_array_index (steps, QsGoStep, 0).node;
  QsBotGame game = { .setup = qs_go_setup_from_root (root) };
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &game.setup);
  g_autoptr (QsBotSearch) search =
      qs_bot_search_new (self->network, MIN (g_get_num_processors (), MAX_THREADS), 1);
  QsBotLimits limits = { .visits = self->n_visits, .seconds = G_MAXDOUBLE };
  QsGoAnalysis analysis;

  for (guint i = 0; i < steps->len; i++) {
    QsGoStep *step = &g_array_index (steps, QsGoStep, i);

    if (step->rating.visits >= self->n_visits)
      continue;
    if (self->progressed != NULL)
      self->progressed (i, steps->len, self->user_data);

    qs_go_cursor_go_to_depth (cursor, i);
    game.position = (QsGoPosition *) qs_go_cursor_get_position (cursor);
    qs_bot_search_analyse (search, &game, limits, self->cancellable, &analysis);
    if (g_cancellable_is_cancelled (self->cancellable))
      return;

    step->rating = qs_go_rating_from_analysis (&analysis);

    g_autofree char *text = qs_go_rating_format (&step->rating);
    qs_go_node_set (step->node, QS_GO_RATING_ID, text);
  }
}

#include "qs-go-reviewer.h"

#include "qs-go-game-properties.h"

#define DEEP_VISITS 64
#define LONGEST_SECONDS 5
#define QUICK_SHARE 0.1 /* Of the progress. */

struct _QsGoReviewer {
  GObject parent_instance;

  QsGoAnalyst *analyst;
  QsGoGame *game;
  GSignalGroup *game_signals;
  GArray *steps; /* Read when they are asked for. */

  /* While it runs. */
  QsGoCursor *cursor;
  GCancellable *asking;
  guint n_done; /* Steps, of both passes. */
};

G_DEFINE_FINAL_TYPE (QsGoReviewer, qs_go_reviewer, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
abandon (QsGoReviewer *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->steps, g_array_unref);
}

static void ask (QsGoReviewer *self);

static void
analysed_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoReviewer *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis = qs_go_engine_analyse_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis == NULL) {
    qs_go_reviewer_stop (self);
    qs_go_analyst_fail (self->analyst, error);
    return;
  }

  /* The quick pass does not replace what an earlier review found. */
  QsGoRating *rating =
      &g_array_index (self->steps, QsGoStep, self->n_done % self->steps->len).rating;
  if (self->n_done >= self->steps->len || rating->visits == 0)
    *rating = qs_go_rating_from_analysis (analysis);

  if (++self->n_done == 2 * self->steps->len) {
    qs_go_reviewer_stop (self);
    return;
  }
  ask (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
ask (QsGoReviewer *self)
{
  QsBotLimits limits = { self->n_done < self->steps->len ? 1 : DEEP_VISITS, LONGEST_SECONDS };

  qs_go_cursor_go_to_depth (self->cursor, self->n_done % self->steps->len);

  QsBotGame game = { *qs_go_game_get_setup (self->game),
                     (QsGoPosition *) qs_go_cursor_get_position (self->cursor) };
  qs_go_engine_analyse_async (qs_go_analyst_get_engine (self->analyst), &game, limits, self->asking,
                              analysed_cb, self);
}

static gboolean
is_still_main_line (QsGoReviewer *self)
{
  const QsGoNode *node = qs_go_game_get_root (self->game);

  for (guint i = 0; i < self->steps->len; i++, node = node->first_child)
    if (node != g_array_index (self->steps, QsGoStep, i).node)
      return FALSE;
  return TRUE;
}

/* Trying out variations does not disturb it. */
static void
tree_changed_cb (QsGoReviewer *self)
{
  if (self->cursor != NULL && is_still_main_line (self))
    return;
  abandon (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
qs_go_reviewer_dispose (GObject *object)
{
  QsGoReviewer *self = QS_GO_REVIEWER (object);

  abandon (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->analyst);

  G_OBJECT_CLASS (qs_go_reviewer_parent_class)->dispose (object);
}

static void
qs_go_reviewer_class_init (QsGoReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_reviewer_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
qs_go_reviewer_init (QsGoReviewer *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (tree_changed_cb),
                                  self);
}

QsGoReviewer *
qs_go_reviewer_new (QsGoAnalyst *analyst)
{
  QsGoReviewer *self = g_object_new (QS_TYPE_GO_REVIEWER, NULL);

  self->analyst = g_object_ref (analyst);
  return self;
}

void
qs_go_reviewer_set_game (QsGoReviewer *self, QsGoGame *game)
{
  qs_go_reviewer_stop (self);
  abandon (self);
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  g_signal_emit (self, signals[CHANGED], 0);
}

const GArray *
qs_go_reviewer_get_steps (QsGoReviewer *self)
{
  if (self->steps == NULL)
    self->steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (self->game));
  return self->steps;
}

void
qs_go_reviewer_start (QsGoReviewer *self)
{
  abandon (self);

  QsGoNode *root = g_array_index (qs_go_reviewer_get_steps (self), QsGoStep, 0).node;
  self->cursor = qs_go_cursor_new (root, qs_go_game_get_setup (self->game));
  self->asking = g_cancellable_new ();
  self->n_done = 0;
  g_signal_emit (self, signals[CHANGED], 0);
  ask (self);
}

void
qs_go_reviewer_stop (QsGoReviewer *self)
{
  if (self->cursor == NULL)
    return;

  g_autoptr (GArray) steps = g_steal_pointer (&self->steps);
  abandon (self);
  qs_go_game_set_ratings (self->game, steps);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
qs_go_reviewer_is_running (QsGoReviewer *self)
{
  return self->cursor != NULL;
}

double
qs_go_reviewer_get_progress (QsGoReviewer *self)
{
  double passes = self->cursor != NULL ? (double) self->n_done / self->steps->len : 0;

  return passes <= 1 ? passes * QUICK_SHARE : QUICK_SHARE + (passes - 1) * (1 - QUICK_SHARE);
}

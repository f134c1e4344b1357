#include "qs-go-reviewer.h"

#include "qs-notifier.h"

#define QUICK_VISITS 1
#define DEEP_VISITS 64
#define LONGEST_SECONDS 5
#define QUICK_SHARE 0.1 /* Of the progress. */

struct _QsGoReviewer {
  GObject parent_instance;

  QsGoAnalyst *analyst;
  QsGoGame *game;
  GSignalGroup *game_signals;
  QsNotifier *notifier;
  GArray *steps; /* Read when they are asked for. */

  /* While it runs. */
  QsGoCursor *cursor;
  GCancellable *asking;
  gboolean is_deep_pass;
  guint index; /* Of the step that is being rated. */
};

G_DEFINE_FINAL_TYPE (QsGoReviewer, qs_go_reviewer, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_CAN_START,
  PROP_PROGRESS,
  PROP_STEPS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void ask (QsGoReviewer *self);

static void
notify_steps (QsGoReviewer *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEPS]);
  qs_notifier_update (self->notifier);
}

static void
reset (QsGoReviewer *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->steps, g_array_unref);
}

/* Returns FALSE after the last step of the deep pass. */
static gboolean
advance (QsGoReviewer *self)
{
  self->index++;
  if (self->index < self->steps->len)
    return TRUE;
  if (self->is_deep_pass)
    return FALSE;

  self->is_deep_pass = TRUE;
  self->index = 0;
  return TRUE;
}

static void
analysed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoReviewer *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis =
      qs_go_engine_analyse_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis == NULL) {
    qs_go_reviewer_stop (self);
    qs_go_analyst_fail (self->analyst, error);
    return;
  }

  /* The quick pass does not replace what an earlier review found. */
  QsGoStep *step = &g_array_index (self->steps, QsGoStep, self->index);
  if (self->is_deep_pass || step->rating.visits == 0) {
    step->rating = qs_go_rating_from_analysis (analysis);
    qs_go_game_rate_node (self->game, step->node, &step->rating);
  }

  if (advance (self)) {
    ask (self);
    notify_steps (self);
  } else {
    qs_go_reviewer_stop (self);
  }
}

static void
ask (QsGoReviewer *self)
{
  qs_go_cursor_go_to_depth (self->cursor, self->index);

  QsBotGame game = {
    .setup = *qs_go_game_get_setup (self->game),
    .position = (QsGoPosition *) qs_go_cursor_get_position (self->cursor),
  };
  QsBotLimits limits = {
    .visits = self->is_deep_pass ? DEEP_VISITS : QUICK_VISITS,
    .seconds = LONGEST_SECONDS,
  };
  qs_go_engine_analyse_async (qs_go_analyst_get_engine (self->analyst), &game, limits, self->asking,
                              analysed_cb, self);
}

static gboolean
is_still_main_line (QsGoReviewer *self)
{
  const QsGoNode *node = qs_go_game_get_root (self->game);

  for (guint i = 0; i < self->steps->len; i++) {
    if (node != g_array_index (self->steps, QsGoStep, i).node)
      return FALSE;
    node = node->first_child;
  }
  return TRUE;
}

/* Trying out variations does not disturb it. */
static void
record_edited_cb (QsGoReviewer *self)
{
  if (qs_go_reviewer_is_running (self) && is_still_main_line (self))
    return;
  reset (self);
  notify_steps (self);
}

static gboolean
has_moves (QsGoReviewer *self)
{
  return self->game != NULL && qs_go_game_get_root (self->game)->first_child != NULL;
}

/* GObject */

static void
qs_go_reviewer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoReviewer *self = QS_GO_REVIEWER (object);

  switch (id) {
  case PROP_RUNNING:
    g_value_set_boolean (value, qs_go_reviewer_is_running (self));
    break;
  case PROP_CAN_START:
    g_value_set_boolean (value, has_moves (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_go_reviewer_get_progress (self));
    break;
  case PROP_STEPS:
    g_value_set_pointer (value, (gpointer) qs_go_reviewer_get_steps (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_reviewer_dispose (GObject *object)
{
  QsGoReviewer *self = QS_GO_REVIEWER (object);

  reset (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->analyst);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_reviewer_parent_class)->dispose (object);
}

static void
qs_go_reviewer_class_init (QsGoReviewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_reviewer_get_property;
  object_class->dispose = qs_go_reviewer_dispose;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_START] =
      g_param_spec_boolean ("can-start", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_STEPS] = g_param_spec_pointer ("steps", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_reviewer_init (QsGoReviewer *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (record_edited_cb), self);
}

QsGoReviewer *
qs_go_reviewer_new (QsGoAnalyst *analyst)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (analyst), NULL);

  QsGoReviewer *self = g_object_new (QS_TYPE_GO_REVIEWER, NULL);

  self->analyst = g_object_ref (analyst);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

void
qs_go_reviewer_set_game (QsGoReviewer *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  qs_go_reviewer_stop (self);
  reset (self);
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  notify_steps (self);
}

const GArray *
qs_go_reviewer_get_steps (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), NULL);

  if (self->steps == NULL)
    self->steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (self->game));
  return self->steps;
}

QsGoRating
qs_go_reviewer_rate_position (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), (QsGoRating){ 0 });

  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (self->analyst);
  if (analysis != NULL)
    return qs_go_rating_from_analysis (analysis);

  const GArray *steps = qs_go_reviewer_get_steps (self);
  guint depth = MIN (qs_go_game_get_depth (self->game), steps->len - 1);
  const QsGoStep *step = &g_array_index (steps, QsGoStep, depth);

  if (step->node != qs_go_game_get_node (self->game))
    return (QsGoRating){ .visits = 0 };
  return step->rating;
}

void
qs_go_reviewer_start (QsGoReviewer *self)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));

  reset (self);

  QsGoNode *root = g_array_index (qs_go_reviewer_get_steps (self), QsGoStep, 0).node;
  self->cursor = qs_go_cursor_new (root, qs_go_game_get_setup (self->game));
  self->asking = g_cancellable_new ();
  self->is_deep_pass = FALSE;
  self->index = 0;
  notify_steps (self);
  ask (self);
}

void
qs_go_reviewer_stop (QsGoReviewer *self)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));

  if (!qs_go_reviewer_is_running (self))
    return;

  reset (self);
  notify_steps (self);
}

gboolean
qs_go_reviewer_is_running (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), FALSE);

  return self->cursor != NULL;
}

double
qs_go_reviewer_get_progress (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), 0);

  if (!qs_go_reviewer_is_running (self))
    return 0;

  double share_of_pass = (double) self->index / self->steps->len;
  if (self->is_deep_pass)
    return QUICK_SHARE + share_of_pass * (1 - QUICK_SHARE);
  return share_of_pass * QUICK_SHARE;
}

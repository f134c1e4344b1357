#include "qs-go-estimator.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"

#include <math.h>

/* The opponent shares the engine, and waits meanwhile. */
#define VISITS 32
#define LONGEST_SECONDS 0.3

struct _QsGoEstimator {
  GObject parent_instance;

  QsGoMatch *match;
  GSignalGroup *game_signals;

  gboolean active;
  GCancellable *analysing;
  QsGoAnalysis *estimate;
  const QsGoNode *node; /* Last asked about. It may be gone, and is only compared. */
};

G_DEFINE_FINAL_TYPE (QsGoEstimator, qs_go_estimator, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_ESTIMATE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_estimate (QsGoEstimator *self, const QsGoAnalysis *estimate)
{
  g_free (self->estimate);
  self->estimate = g_memdup2 (estimate, sizeof *estimate);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ESTIMATE]);
}

static void
analysed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoEstimator *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis =
      qs_go_engine_analyse_finish (QS_GO_ENGINE (source), result, &error);

  /* After a cancellation, @self may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (analysis != NULL) {
    set_estimate (self, analysis);
    return;
  }
  qs_go_estimator_set_active (self, FALSE);
  g_signal_emit (self, signals[FAILED], 0, error->message);
}

static void
analyse (QsGoEstimator *self)
{
  qs_cancellable_clear (&self->analysing);
  if (!self->active)
    return;

  /* One move on, the old estimate is nearly right, and stays so that the board does not blink. */
  const QsGoNode *node = qs_go_game_get_node (qs_go_match_get_game (self->match));
  if (self->estimate != NULL && node->parent != self->node)
    set_estimate (self, NULL);
  self->node = node;

  QsBotGame game = qs_go_game_to_bot_game (qs_go_match_get_game (self->match));
  g_autoptr (QsGoPosition) position = qs_go_position_copy (game.position);
  QsBotLimits limits = { .visits = VISITS, .seconds = LONGEST_SECONDS };

  /* After a pass, the engine would reckon with the game ending as it stands. */
  if (qs_go_position_get_passes (position) > 0)
    qs_go_position_set_up (position, NULL, 0, qs_go_position_get_turn (position));
  game.position = position;

  self->analysing = g_cancellable_new ();
  qs_go_engine_analyse_async (qs_go_match_get_bot (self->match), &game, limits, self->analysing,
                              analysed_cb, self);
}

static void
qs_go_estimator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoEstimator *self = QS_GO_ESTIMATOR (object);

  switch (id) {
  case PROP_ACTIVE:
    g_value_set_boolean (value, self->active);
    break;
  case PROP_ESTIMATE:
    g_value_set_pointer (value, self->estimate);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_estimator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    qs_go_estimator_set_active (QS_GO_ESTIMATOR (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_estimator_dispose (GObject *object)
{
  QsGoEstimator *self = QS_GO_ESTIMATOR (object);

  qs_cancellable_clear (&self->analysing);
  g_clear_pointer (&self->estimate, g_free);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (qs_go_estimator_parent_class)->dispose (object);
}

static void
qs_go_estimator_class_init (QsGoEstimatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_estimator_get_property;
  object_class->set_property = qs_go_estimator_set_property;
  object_class->dispose = qs_go_estimator_dispose;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_ESTIMATE] = g_param_spec_pointer ("estimate", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[FAILED] = g_signal_new ("failed", QS_TYPE_GO_ESTIMATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_go_estimator_init (QsGoEstimator *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (analyse),
                                  self);
}

QsGoEstimator *
qs_go_estimator_new (void)
{
  return g_object_new (QS_TYPE_GO_ESTIMATOR, NULL);
}

void
qs_go_estimator_set_match (QsGoEstimator *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_ESTIMATOR (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  qs_go_estimator_set_active (self, FALSE);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  g_set_object (&self->match, match);
}

gboolean
qs_go_estimator_is_active (QsGoEstimator *self)
{
  g_return_val_if_fail (QS_IS_GO_ESTIMATOR (self), FALSE);

  return self->active;
}

void
qs_go_estimator_set_active (QsGoEstimator *self, gboolean active)
{
  g_return_if_fail (QS_IS_GO_ESTIMATOR (self));

  if (self->active == active)
    return;

  self->active = active;
  analyse (self);
  set_estimate (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
}

const QsGoAnalysis *
qs_go_estimator_get_estimate (QsGoEstimator *self)
{
  g_return_val_if_fail (QS_IS_GO_ESTIMATOR (self), NULL);

  return self->estimate;
}

int
qs_go_estimator_get_lead (QsGoEstimator *self)
{
  g_return_val_if_fail (QS_IS_GO_ESTIMATOR (self) && self->estimate != NULL, 0);

  int lead = (int) lroundf (self->estimate->candidates[0].lead);
  return self->estimate->turn == QS_GO_BLACK ? lead : -lead;
}

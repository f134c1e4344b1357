#include "qs-playback.h"

#include "qs-notifier.h"

#define DEFAULT_SPEED 4
#define FRAME_MILLISECONDS 20
#define NO_KIND 63

typedef struct {
  guint n_steps;
  guint position;
  guint speed;
  gboolean stops_at_questions;

  guint timer; /* 0 unless it is playing. */
  gint64 start_time;
  guint n_strides; /* Since then. */
} QsPlaybackPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsPlayback, qs_playback, G_TYPE_OBJECT)

enum {
  PROP_POSITION = 1,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_STOPS_AT_QUESTIONS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  MOVED,
  LOADED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
stop_timer (QsPlayback *self)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  g_clear_handle_id (&priv->timer, g_source_remove);
}

static gboolean
ends_playing (QsPlayback *self, guint position)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  return position == priv->n_steps ||
         (priv->stops_at_questions && qs_playback_get_step_at (self, position).raises_question);
}

static void
move_to (QsPlayback *self, guint position)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);
  int from = (int) priv->position;

  priv->position = MIN (position, priv->n_steps);
  QS_PLAYBACK_GET_CLASS (self)->seek (self, priv->position);
  if (ends_playing (self, priv->position))
    stop_timer (self);
  if ((int) priv->position != from)
    g_signal_emit (self, signals[MOVED], 0, (int) priv->position - from);
}

/* The strides follow from the time, so that a slow frame does not slow the program. */
static gboolean
timer_cb (gpointer user_data)
{
  QsPlayback *self = user_data;
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  double seconds = (double) (g_get_monotonic_time () - priv->start_time) / G_USEC_PER_SEC;
  guint position = priv->position;

  do {
    position = qs_playback_find_stop (self, position, QS_STRIDE_USUAL, 1);
    priv->n_strides++;
  } while (priv->n_strides + 1 <= seconds * priv->speed && !ends_playing (self, position));

  move_to (self, position);
  qs_notifier_end_operation (notifier);
  return G_SOURCE_CONTINUE;
}

/* Below the frame clock's priority, or drawing would never get its turn on a slow machine. */
static void
start_timer (QsPlayback *self)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  stop_timer (self);
  priv->start_time = g_get_monotonic_time ();
  priv->n_strides = 0;
  priv->timer = g_timeout_add_full (
      G_PRIORITY_DEFAULT_IDLE, MAX (1000 / priv->speed, FRAME_MILLISECONDS), timer_cb, self, NULL);
}

/* GObject */

static void
qs_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (QS_PLAYBACK (object));

  switch (id) {
  case PROP_POSITION:
    g_value_set_uint (value, priv->position);
    break;
  case PROP_PLAYING:
    g_value_set_boolean (value, priv->timer != 0);
    break;
  case PROP_SPEED:
    g_value_set_uint (value, priv->speed);
    break;
  case PROP_STOPS_AT_QUESTIONS:
    g_value_set_boolean (value, priv->stops_at_questions);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsPlayback *self = QS_PLAYBACK (object);
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  switch (id) {
  case PROP_POSITION:
    qs_playback_set_position (self, g_value_get_uint (value));
    break;
  case PROP_PLAYING:
    qs_playback_set_playing (self, g_value_get_boolean (value));
    break;
  case PROP_SPEED:
    qs_playback_set_speed (self, g_value_get_uint (value));
    break;
  case PROP_STOPS_AT_QUESTIONS:
    priv->stops_at_questions = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_playback_dispose (GObject *object)
{
  stop_timer (QS_PLAYBACK (object));

  G_OBJECT_CLASS (qs_playback_parent_class)->dispose (object);
}

static void
qs_playback_class_init (QsPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_playback_get_property;
  object_class->set_property = qs_playback_set_property;
  object_class->dispose = qs_playback_dispose;

  properties[PROP_POSITION] =
      g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READWRITE);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SPEED] =
      g_param_spec_uint ("speed", NULL, NULL, 1, G_MAXUINT, DEFAULT_SPEED, QS_PARAM_READWRITE);
  properties[PROP_STOPS_AT_QUESTIONS] = g_param_spec_boolean (
      "stops-at-questions", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", QS_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
  signals[LOADED] = g_signal_new ("loaded", QS_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
qs_playback_init (QsPlayback *self)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  priv->speed = DEFAULT_SPEED;
}

void
qs_playback_load (QsPlayback *self, guint n_steps)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  stop_timer (self);
  priv->n_steps = n_steps;
  priv->position = 0;
  QS_PLAYBACK_GET_CLASS (self)->seek (self, 0);
  g_signal_emit (self, signals[LOADED], 0);
  qs_notifier_end_operation (notifier);
}

guint
qs_playback_count_steps (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), 0);

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  return priv->n_steps;
}

guint
qs_playback_get_position (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), 0);

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  return priv->position;
}

QsStep
qs_playback_get_step_at (QsPlayback *self, guint position)
{
  if (position == 0)
    return (QsStep){ .kind = NO_KIND };
  return QS_PLAYBACK_GET_CLASS (self)->get_step (self, position - 1);
}

QsStep
qs_playback_get_current_step (QsPlayback *self)
{
  return qs_playback_get_step_at (self, qs_playback_get_position (self));
}

static gboolean
ends_stride (QsStride stride, QsStep from, QsStep step)
{
  switch (stride) {
  case QS_STRIDE_USUAL:
    return from.is_detail || !step.is_detail;
  case QS_STRIDE_OVER:
    return step.depth <= from.depth;
  case QS_STRIDE_OUT:
    return step.depth < from.depth;
  default:
    return TRUE;
  }
}

guint
qs_playback_find_stop (QsPlayback *self, guint position, QsStride stride, int direction)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);
  QsStep from = qs_playback_get_step_at (self, position);
  guint limit = direction > 0 ? priv->n_steps : 0;

  while (position != limit) {
    position += direction;
    if (ends_stride (stride, from, qs_playback_get_step_at (self, position)))
      break;
  }
  return position;
}

void
qs_playback_set_position (QsPlayback *self, guint position)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  stop_timer (self);
  move_to (self, position);
  qs_notifier_end_operation (notifier);
}

void
qs_playback_step (QsPlayback *self, QsStride stride, int direction)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  qs_playback_set_position (
      self, qs_playback_find_stop (self, qs_playback_get_position (self), stride, direction));
}

static gboolean
run_until (QsPlayback *self, guint64 kinds, gboolean or_question)
{
  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  for (guint position = priv->position + 1; position <= priv->n_steps; position++) {
    QsStep step = qs_playback_get_step_at (self, position);

    if ((kinds & QS_STEP_BIT (step.kind)) || (or_question && step.raises_question)) {
      qs_playback_set_position (self, position);
      return TRUE;
    }
  }
  qs_playback_set_playing (self, FALSE);
  return FALSE;
}

gboolean
qs_playback_run_to (QsPlayback *self, guint64 kinds)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), FALSE);

  return run_until (self, kinds, FALSE);
}

gboolean
qs_playback_run_to_question (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), FALSE);

  return run_until (self, 0, TRUE);
}

void
qs_playback_visit (QsPlayback *self, const guint *positions, guint n_positions,
                   void (*func) (guint position, gpointer user_data), gpointer user_data)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  for (guint i = 0; i < n_positions; i++) {
    QS_PLAYBACK_GET_CLASS (self)->seek (self, positions[i]);
    func (positions[i], user_data);
  }
  QS_PLAYBACK_GET_CLASS (self)->seek (self, qs_playback_get_position (self));
}

gboolean
qs_playback_is_playing (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), FALSE);

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  return priv->timer != 0;
}

void
qs_playback_set_playing (QsPlayback *self, gboolean playing)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  if (!playing) {
    stop_timer (self);
  } else if (priv->timer == 0) {
    start_timer (self);
    move_to (self,
             qs_playback_find_stop (self, priv->position % priv->n_steps, QS_STRIDE_USUAL, 1));
  }
  qs_notifier_end_operation (notifier);
}

guint
qs_playback_get_speed (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), 0);

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  return priv->speed;
}

void
qs_playback_set_speed (QsPlayback *self, guint steps_per_second)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  QsPlaybackPrivate *priv = qs_playback_get_instance_private (self);

  if (priv->speed == steps_per_second || steps_per_second == 0)
    return;
  priv->speed = steps_per_second;
  if (priv->timer != 0)
    start_timer (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

QsListing *
qs_playback_dup_listing (QsPlayback *self, QsLanguage language)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), NULL);

  return QS_PLAYBACK_GET_CLASS (self)->dup_listing (self, language);
}

const QsCallTree *
qs_playback_get_tree (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), NULL);

  return QS_PLAYBACK_GET_CLASS (self)->get_tree (self);
}

char *
qs_playback_narrate (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), NULL);

  return QS_PLAYBACK_GET_CLASS (self)->narrate (self);
}

QsFrame
qs_playback_get_frame (QsPlayback *self, guint index)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), (QsFrame){ 0 });

  return QS_PLAYBACK_GET_CLASS (self)->get_frame (self, index);
}

void
qs_playback_show_memory (QsPlayback *self, QsMemory *memory)
{
  g_return_if_fail (QS_IS_PLAYBACK (self));

  QS_PLAYBACK_GET_CLASS (self)->show_memory (self, memory);
}

QsQuizQuestion
qs_playback_ask (QsPlayback *self)
{
  g_return_val_if_fail (QS_IS_PLAYBACK (self), (QsQuizQuestion){ 0 });

  return QS_PLAYBACK_GET_CLASS (self)->ask (self);
}

#include "qs-queens-playback.h"

#include "qs-notifier.h"

#define DEFAULT_SIZE 8
#define DEFAULT_SPEED 4
#define FRAME_MILLISECONDS 20

G_DEFINE_ENUM_TYPE (QsQueensMethod, qs_queens_method,
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_FORWARD, "forward"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_FEWEST_FIRST, "fewest-first"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_METHOD_MIN_CONFLICTS, "min-conflicts"))

struct _QsQueensPlayback {
  GObject parent_instance;

  int size;
  QsQueensMethod method;
  guint32 seed;
  QsQueensTrace *traces[QS_QUEENS_N_METHODS];
  QsQueensReplay replay;

  guint speed;
  guint timer;       /* 0 unless it is playing. */
  gint64 start_time; /* When it was at @start_position. */
  guint start_position;
};

G_DEFINE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, G_TYPE_OBJECT)

enum {
  PROP_SIZE = 1,
  PROP_METHOD,
  PROP_SPEED,
  PROP_PLAYING,
  PROP_POSITION,
  PROP_TRACE,
  PROP_N_TESTS,
  PROP_N_PLACEMENTS,
  PROP_N_DEAD_ENDS,
  PROP_N_SOLUTIONS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  MOVED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_at_end (QsQueensPlayback *self)
{
  return self->replay.n_steps == self->traces[self->method]->steps->len;
}

static void
stop_timer (QsQueensPlayback *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
move_to (QsQueensPlayback *self, guint position)
{
  int from = (int) self->replay.n_steps;

  qs_queens_trace_seek (self->traces[self->method], &self->replay, position);
  if (is_at_end (self))
    stop_timer (self);

  int distance = (int) self->replay.n_steps - from;

  if (distance != 0)
    g_signal_emit (self, signals[MOVED], 0, distance);
}

/* The position follows from the time, so that a slow frame does not slow the search. */
static gboolean
timer_cb (gpointer user_data)
{
  QsQueensPlayback *self = user_data;
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  double seconds = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;
  double due = self->start_position + seconds * self->speed;

  move_to (self, (guint) CLAMP (due, self->replay.n_steps + 1, G_MAXINT));
  qs_notifier_end_operation (notifier);
  return G_SOURCE_CONTINUE;
}

/* Below the frame clock's priority, or drawing would never get its turn on a slow machine. */
static void
start_timer (QsQueensPlayback *self, guint position)
{
  stop_timer (self);
  self->start_time = g_get_monotonic_time ();
  self->start_position = position;
  self->timer = g_timeout_add_full (
      G_PRIORITY_DEFAULT_IDLE, MAX (1000 / self->speed, FRAME_MILLISECONDS), timer_cb, self, NULL);
}

static void
record (QsQueensPlayback *self, QsQueensMethod method)
{
  g_clear_pointer (&self->traces[method], qs_queens_trace_free);
  self->traces[method] = qs_queens_trace_new (self->size, method, self->seed);
}

static void
record_all (QsQueensPlayback *self)
{
  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    record (self, method);
}

/* The trace is notified by hand, for a new one may have the address of the old. */
static void
start_new_trace (QsQueensPlayback *self)
{
  stop_timer (self);
  self->replay = (QsQueensReplay){ 0 };
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TRACE]);
}

static void
qs_queens_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->size);
    break;
  case PROP_METHOD:
    g_value_set_enum (value, self->method);
    break;
  case PROP_SPEED:
    g_value_set_uint (value, self->speed);
    break;
  case PROP_PLAYING:
    g_value_set_boolean (value, qs_queens_playback_is_playing (self));
    break;
  case PROP_POSITION:
    g_value_set_uint (value, self->replay.n_steps);
    break;
  case PROP_TRACE:
    g_value_set_pointer (value, self->traces[self->method]);
    break;
  case PROP_N_TESTS:
    g_value_set_uint (value, self->replay.effort.tests);
    break;
  case PROP_N_PLACEMENTS:
    g_value_set_uint (value, self->replay.effort.placements);
    break;
  case PROP_N_DEAD_ENDS:
    g_value_set_uint (value, self->replay.effort.dead_ends);
    break;
  case PROP_N_SOLUTIONS:
    g_value_set_uint (value, self->replay.effort.solutions);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  switch (id) {
  case PROP_SIZE:
    qs_queens_playback_set_size (self, g_value_get_int (value));
    break;
  case PROP_METHOD:
    qs_queens_playback_set_method (self, g_value_get_enum (value));
    break;
  case PROP_SPEED:
    qs_queens_playback_set_speed (self, g_value_get_uint (value));
    break;
  case PROP_PLAYING:
    qs_queens_playback_set_playing (self, g_value_get_boolean (value));
    break;
  case PROP_POSITION:
    qs_queens_playback_set_position (self, g_value_get_uint (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_playback_finalize (GObject *object)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  stop_timer (self);
  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    qs_queens_trace_free (self->traces[method]);

  G_OBJECT_CLASS (qs_queens_playback_parent_class)->finalize (object);
}

static GParamSpec *
new_count_property (const char *name)
{
  return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
}

static void
qs_queens_playback_class_init (QsQueensPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_playback_get_property;
  object_class->set_property = qs_queens_playback_set_property;
  object_class->finalize = qs_queens_playback_finalize;

  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, QS_QUEENS_MIN_WATCHED_SIZE, QS_QUEENS_MAX_WATCHED_SIZE,
                        DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_METHOD] = g_param_spec_enum ("method", NULL, NULL, QS_TYPE_QUEENS_METHOD,
                                               QS_QUEENS_METHOD_PLAIN, QS_PARAM_READWRITE);
  properties[PROP_SPEED] =
      g_param_spec_uint ("speed", NULL, NULL, 1, G_MAXUINT, DEFAULT_SPEED, QS_PARAM_READWRITE);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_POSITION] =
      g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READWRITE);
  properties[PROP_TRACE] = g_param_spec_pointer ("trace", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_N_TESTS] = new_count_property ("n-tests");
  properties[PROP_N_PLACEMENTS] = new_count_property ("n-placements");
  properties[PROP_N_DEAD_ENDS] = new_count_property ("n-dead-ends");
  properties[PROP_N_SOLUTIONS] = new_count_property ("n-solutions");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", QS_TYPE_QUEENS_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
qs_queens_playback_init (QsQueensPlayback *self)
{
  self->size = DEFAULT_SIZE;
  self->method = QS_QUEENS_METHOD_PLAIN;
  self->speed = DEFAULT_SPEED;
  record_all (self);
}

QsQueensPlayback *
qs_queens_playback_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_PLAYBACK, NULL);
}

void
qs_queens_playback_set_size (QsQueensPlayback *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));
  g_return_if_fail (size >= QS_QUEENS_MIN_WATCHED_SIZE && size <= QS_QUEENS_MAX_WATCHED_SIZE);

  if (self->size == size)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->size = size;
  record_all (self);
  start_new_trace (self);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));
  g_return_if_fail (method < QS_QUEENS_N_METHODS);

  if (self->method == method)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->method = method;
  start_new_trace (self);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_playback_reshuffle (QsQueensPlayback *self)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->seed++;
  record (self, QS_QUEENS_METHOD_MIN_CONFLICTS);
  start_new_trace (self);
  qs_notifier_end_operation (notifier);
}

const QsQueensTrace *
qs_queens_playback_get_trace (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);

  return self->traces[self->method];
}

const QsQueensTrace *
qs_queens_playback_get_trace_of (QsQueensPlayback *self, QsQueensMethod method)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);
  g_return_val_if_fail (method < QS_QUEENS_N_METHODS, NULL);

  return self->traces[method];
}

const QsQueensReplay *
qs_queens_playback_get_replay (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), NULL);

  return &self->replay;
}

void
qs_queens_playback_set_position (QsQueensPlayback *self, guint position)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  stop_timer (self);
  move_to (self, position);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_playback_go_to_next_solution (QsQueensPlayback *self)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  qs_queens_playback_set_position (
      self, qs_queens_trace_find_solution (self->traces[self->method], self->replay.n_steps));
}

void
qs_queens_playback_go_to_next_dead_end (QsQueensPlayback *self)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  qs_queens_playback_set_position (
      self, qs_queens_trace_find_dead_end (self->traces[self->method], self->replay.n_steps));
}

gboolean
qs_queens_playback_is_playing (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), FALSE);

  return self->timer != 0;
}

void
qs_queens_playback_set_playing (QsQueensPlayback *self, gboolean playing)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  if (!playing) {
    stop_timer (self);
  } else if (!qs_queens_playback_is_playing (self)) {
    guint position = is_at_end (self) ? 1 : self->replay.n_steps + 1;

    start_timer (self, position);
    move_to (self, position);
  }
  qs_notifier_end_operation (notifier);
}

guint
qs_queens_playback_get_speed (QsQueensPlayback *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PLAYBACK (self), 0);

  return self->speed;
}

void
qs_queens_playback_set_speed (QsQueensPlayback *self, guint steps_per_second)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (self));
  g_return_if_fail (steps_per_second >= 1);

  if (self->speed == steps_per_second)
    return;

  self->speed = steps_per_second;
  if (qs_queens_playback_is_playing (self))
    start_timer (self, self->replay.n_steps);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

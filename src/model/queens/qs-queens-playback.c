#include "qs-queens-playback.h"

#define DEFAULT_SIZE 8
#define FRAME_MILLISECONDS 20

struct _QsQueensPlayback {
  GObject parent_instance;

  QsQueensTrace *traces[QS_QUEENS_N_METHODS];
  QsQueensMethod method;
  guint32 seed;
  QsQueensReplay replay;

  guint speed;
  guint tick_source;
  gint64 start_time; /* When it stood at @start_step. */
  guint start_step;
};

G_DEFINE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, G_TYPE_OBJECT)

enum {
  TRACE_CHANGED,
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_at_end (QsQueensPlayback *self)
{
  return self->replay.n_steps == self->traces[self->method]->steps->len;
}

static void
go_to (QsQueensPlayback *self, guint n_steps)
{
  qs_queens_trace_seek (self->traces[self->method], &self->replay, n_steps);
  if (is_at_end (self))
    g_clear_handle_id (&self->tick_source, g_source_remove);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* It goes by the time, so that a slow frame does not slow the search. */
static gboolean
tick_cb (gpointer user_data)
{
  QsQueensPlayback *self = user_data;
  double seconds = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;
  double due = self->start_step + seconds * self->speed;

  go_to (self, (guint) CLAMP (due, self->replay.n_steps + 1, G_MAXINT));
  return G_SOURCE_CONTINUE;
}

/* Below the frame clock's priority, or drawing would never get its turn on a slow machine. */
static void
start_ticking (QsQueensPlayback *self)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->start_time = g_get_monotonic_time ();
  self->start_step = self->replay.n_steps;
  self->tick_source = g_timeout_add_full (
      G_PRIORITY_DEFAULT_IDLE, MAX (1000 / self->speed, FRAME_MILLISECONDS), tick_cb, self, NULL);
}

static void
record (QsQueensPlayback *self, int size, QsQueensMethod method)
{
  g_clear_pointer (&self->traces[method], qs_queens_trace_free);
  self->traces[method] = qs_queens_trace_new (size, method, self->seed);
}

static void
start_over (QsQueensPlayback *self)
{
  self->replay = (QsQueensReplay){ 0 };
  g_signal_emit (self, signals[TRACE_CHANGED], 0);
  qs_queens_playback_seek (self, 0);
}

static void
qs_queens_playback_finalize (GObject *object)
{
  QsQueensPlayback *self = QS_QUEENS_PLAYBACK (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    qs_queens_trace_free (self->traces[method]);

  G_OBJECT_CLASS (qs_queens_playback_parent_class)->finalize (object);
}

static void
qs_queens_playback_class_init (QsQueensPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_queens_playback_finalize;

  signals[TRACE_CHANGED] = g_signal_new ("trace-changed", QS_TYPE_QUEENS_PLAYBACK,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_QUEENS_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_queens_playback_init (QsQueensPlayback *self)
{
  self->speed = 1;
  qs_queens_playback_set_size (self, DEFAULT_SIZE);
}

QsQueensPlayback *
qs_queens_playback_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_PLAYBACK, NULL);
}

void
qs_queens_playback_set_size (QsQueensPlayback *self, int size)
{
  g_return_if_fail (size >= 4 && size <= QS_QUEENS_MAX_WATCHED_SIZE);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    record (self, size, method);
  start_over (self);
}

void
qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method)
{
  g_return_if_fail (method < QS_QUEENS_N_METHODS);

  self->method = method;
  start_over (self);
}

void
qs_queens_playback_reshuffle (QsQueensPlayback *self)
{
  self->seed++;
  record (self, self->traces[self->method]->size, QS_QUEENS_METHOD_MIN_CONFLICTS);
  start_over (self);
}

const QsQueensTrace *
qs_queens_playback_get_trace (QsQueensPlayback *self)
{
  return self->traces[self->method];
}

const QsQueensTrace *
qs_queens_playback_get_trace_of (QsQueensPlayback *self, QsQueensMethod method)
{
  return self->traces[method];
}

const QsQueensReplay *
qs_queens_playback_get_replay (QsQueensPlayback *self)
{
  return &self->replay;
}

void
qs_queens_playback_seek (QsQueensPlayback *self, guint n_steps)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  go_to (self, n_steps);
}

gboolean
qs_queens_playback_is_playing (QsQueensPlayback *self)
{
  return self->tick_source != 0;
}

void
qs_queens_playback_set_playing (QsQueensPlayback *self, gboolean playing)
{
  if (!playing) {
    qs_queens_playback_seek (self, self->replay.n_steps);
    return;
  }
  if (is_at_end (self))
    self->replay = (QsQueensReplay){ 0 };
  start_ticking (self);
  go_to (self, ++self->start_step);
}

void
qs_queens_playback_set_speed (QsQueensPlayback *self, guint steps_per_second)
{
  self->speed = MAX (steps_per_second, 1);
  if (qs_queens_playback_is_playing (self))
    start_ticking (self);
}

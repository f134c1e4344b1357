#include "qs-go-stopwatch.h"

#include <math.h>

struct _QsGoStopwatch {
  GObject parent_instance;

  double seconds; /* Before it was last started. */

  /* While it runs. */
  gint64 start_time;
  guint end_source;
  guint warning_source;
};

G_DEFINE_FINAL_TYPE (QsGoStopwatch, qs_go_stopwatch, G_TYPE_OBJECT)

enum {
  TIME_RUNNING_OUT,
  TIME_RAN_OUT,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static guint
add_timeout (QsGoStopwatch *self, double seconds, GSourceOnceFunc callback)
{
  return g_timeout_add_once ((guint) MIN (ceil (seconds * 1000), G_MAXINT), callback, self);
}

static void
warning_cb (gpointer user_data)
{
  QsGoStopwatch *self = user_data;

  self->warning_source = 0;
  g_signal_emit (self, signals[TIME_RUNNING_OUT], 0);
}

static void
end_cb (gpointer user_data)
{
  QsGoStopwatch *self = user_data;

  self->seconds = qs_go_stopwatch_get_seconds (self);
  self->end_source = 0;
  g_signal_emit (self, signals[TIME_RAN_OUT], 0);
}

static void
qs_go_stopwatch_dispose (GObject *object)
{
  qs_go_stopwatch_stop (QS_GO_STOPWATCH (object));

  G_OBJECT_CLASS (qs_go_stopwatch_parent_class)->dispose (object);
}

static void
qs_go_stopwatch_class_init (QsGoStopwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_stopwatch_dispose;

  signals[TIME_RUNNING_OUT] = g_signal_new ("time-running-out", QS_TYPE_GO_STOPWATCH,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TIME_RAN_OUT] = g_signal_new ("time-ran-out", QS_TYPE_GO_STOPWATCH, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_stopwatch_init (QsGoStopwatch *self)
{
}

QsGoStopwatch *
qs_go_stopwatch_new (void)
{
  return g_object_new (QS_TYPE_GO_STOPWATCH, NULL);
}

void
qs_go_stopwatch_start (QsGoStopwatch *self, double seconds_left)
{
  g_return_if_fail (QS_IS_GO_STOPWATCH (self));

  qs_go_stopwatch_stop (self);
  self->start_time = g_get_monotonic_time ();
  self->end_source = add_timeout (self, seconds_left, end_cb);
  if (seconds_left > QS_GO_LAST_SECONDS)
    self->warning_source = add_timeout (self, seconds_left - QS_GO_LAST_SECONDS, warning_cb);
}

void
qs_go_stopwatch_stop (QsGoStopwatch *self)
{
  g_return_if_fail (QS_IS_GO_STOPWATCH (self));

  qs_go_stopwatch_set_seconds (self, qs_go_stopwatch_get_seconds (self));
}

gboolean
qs_go_stopwatch_is_running (QsGoStopwatch *self)
{
  g_return_val_if_fail (QS_IS_GO_STOPWATCH (self), FALSE);

  return self->end_source != 0;
}

double
qs_go_stopwatch_get_seconds (QsGoStopwatch *self)
{
  g_return_val_if_fail (QS_IS_GO_STOPWATCH (self), 0);

  if (!qs_go_stopwatch_is_running (self))
    return self->seconds;
  return self->seconds + (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;
}

void
qs_go_stopwatch_set_seconds (QsGoStopwatch *self, double seconds)
{
  g_return_if_fail (QS_IS_GO_STOPWATCH (self));

  self->seconds = seconds;
  g_clear_handle_id (&self->end_source, g_source_remove);
  g_clear_handle_id (&self->warning_source, g_source_remove);
}

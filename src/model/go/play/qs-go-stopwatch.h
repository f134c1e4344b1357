/* Times the move that is due in a match, which owns it. The record holds the clocks as of each
 * move; this measures the time since.
 *
 * Signals:
 *   time-running-out ()    QS_GO_LAST_SECONDS are left
 *   time-ran-out ()        it has stopped itself
 */
#pragma once

#include <glib-object.h>

#define QS_GO_LAST_SECONDS 10

#define QS_TYPE_GO_STOPWATCH (qs_go_stopwatch_get_type ())
G_DECLARE_FINAL_TYPE (QsGoStopwatch, qs_go_stopwatch, QS, GO_STOPWATCH, GObject)

/* Returns: (transfer full). */
QsGoStopwatch *qs_go_stopwatch_new (void);

/* Goes on from where it was stopped, for @seconds_left at most. */
void qs_go_stopwatch_start (QsGoStopwatch *self, double seconds_left);
void qs_go_stopwatch_stop (QsGoStopwatch *self);
gboolean qs_go_stopwatch_is_running (QsGoStopwatch *self);

/* The time spent. Setting it stops the stopwatch. */
double qs_go_stopwatch_get_seconds (QsGoStopwatch *self);
void qs_go_stopwatch_set_seconds (QsGoStopwatch *self, double seconds);

/* Tells how far a long count has come, and how long it will still take. */
#pragma once

#include <glib.h>

/* All zero at first. */
typedef struct {
  gint64 start_time;
  double start_fraction;
} QsQueensTimeLeft;

/* Such as "12.3%, about 5 minutes left". The time comes once there is a second to judge by. @now is
 * in microseconds, and not 0.
 *
 * Returns: (transfer full) */
char *qs_queens_time_left_describe (QsQueensTimeLeft *self, double fraction, gint64 now);

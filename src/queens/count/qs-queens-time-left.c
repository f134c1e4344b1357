#include "qs-queens-time-left.h"

#include <glib/gi18n.h>
#include <math.h>

#define MINUTE 60.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define YEAR (365.25 * DAY)

static guint
count_units (double seconds, double unit)
{
  return (guint) CLAMP (round (seconds / unit), 1, G_MAXINT);
}

char *
qs_queens_time_left_describe (QsQueensTimeLeft *self, double fraction, gint64 now)
{
  double percent = floor (1000 * fraction) / 10;

  if (self->start_time == 0)
    *self = (QsQueensTimeLeft){ .start_time = now, .start_fraction = fraction };
  if (now - self->start_time < G_USEC_PER_SEC || fraction <= self->start_fraction)
    return g_strdup_printf (_ ("%.1f%%"), percent);

  double left = (double) (now - self->start_time) / G_USEC_PER_SEC * (1 - fraction) /
                (fraction - self->start_fraction);
  guint n = 0;

  if (left < 2 * MINUTE) {
    n = count_units (left, 1);
    return g_strdup_printf (
        ngettext ("%.1f%%, about %u second left", "%.1f%%, about %u seconds left", n), percent, n);
  }
  if (left < 2 * HOUR) {
    n = count_units (left, MINUTE);
    return g_strdup_printf (
        ngettext ("%.1f%%, about %u minute left", "%.1f%%, about %u minutes left", n), percent, n);
  }
  if (left < 2 * DAY) {
    n = count_units (left, HOUR);
    return g_strdup_printf (
        ngettext ("%.1f%%, about %u hour left", "%.1f%%, about %u hours left", n), percent, n);
  }
  if (left < 2 * YEAR) {
    n = count_units (left, DAY);
    return g_strdup_printf (ngettext ("%.1f%%, about %u day left", "%.1f%%, about %u days left", n),
                            percent, n);
  }
  n = count_units (left, YEAR);
  return g_strdup_printf (ngettext ("%.1f%%, about %u year left", "%.1f%%, about %u years left", n),
                          percent, n);
}

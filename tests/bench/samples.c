#include "samples.h"

#include <stdlib.h>

static int
compare (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

double
median (double *samples, int n_samples)
{
  qsort (samples, n_samples, sizeof *samples, compare);
  return samples[n_samples / 2];
}

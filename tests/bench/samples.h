#pragma once

#include <glib.h>

/* @start is from g_get_monotonic_time(). */
double milliseconds_since (gint64 start);

/* Sorts @samples. */
double median (double *samples, int n_samples);

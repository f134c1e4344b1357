/* Chance that can be repeated: the same seed gives the same choices on any machine. */
#pragma once

#include <glib.h>

/* Returns: (transfer full) */
GRand *qs_queens_new_random (guint64 seed);

/* Fills @numbers with 0 to @count − 1 in a random order. */
void qs_queens_shuffle (int *numbers, int count, GRand *random);

/* Chance that can be repeated: the same seed gives the same choices on any machine. */
#pragma once

#include <glib.h>

GRand *qs_queens_new_random (guint64 seed);

/* Fills @numbers with those from 0 up to @count, in any order. */
void qs_queens_shuffle (int *numbers, int count, GRand *random);

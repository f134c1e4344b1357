#include "qs-queens-random.h"

GRand *
qs_queens_new_random (guint64 seed)
{
  return g_rand_new_with_seed_array ((const guint32[]){ seed & G_MAXUINT32, seed >> 32 }, 2);
}

void
qs_queens_shuffle (int *numbers, int count, GRand *random)
{
  for (int i = 0; i < count; i++) {
    int other = g_rand_int_range (random, 0, i + 1);

    numbers[i] = other < i ? numbers[other] : i;
    numbers[other] = i;
  }
}

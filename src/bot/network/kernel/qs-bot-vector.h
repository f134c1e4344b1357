/* Vectors of LANES floats. Everything in this folder is built once for each instruction set, with
 * KERNEL as its name. */
#pragma once

#include "qs-bot-kernel.h"

#if LANES > 4
#include <immintrin.h>
#endif

#define PANEL (2 * LANES)
#define LOG2_E 1.442695041F

#define INLINE static inline __attribute__ ((always_inline))

typedef float Vector __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef gint32 Integers __attribute__ ((vector_size (4 * LANES)));
typedef guint32 Bits __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));

INLINE Vector
load (const float *from)
{
  return *(const Vector *) from;
}

INLINE void
store (float *to, Vector value)
{
  *(Vector *) to = value;
}

INLINE Vector
repeat (float value)
{
  return value - (Vector){ 0 };
}

INLINE Vector
maximum (Vector a, Vector b)
{
#if LANES == 16
  return _mm512_max_ps (a, b);
#elif LANES == 8
  return _mm256_max_ps (a, b);
#else
  Integers is_greater = a > b;

  return (Vector) (((Integers) a & is_greater) | ((Integers) b & ~is_greater));
#endif
}

INLINE float
add_lanes (Vector value)
{
  float sum = 0;

  for (int lane = 0; lane < LANES; lane++)
    sum += value[lane];
  return sum;
}

/* Adding this leaves the nearest integer in the lowest bits of a float. */
#define ROUNDER 12582912.0F

/* 2 to the power of @x, which is at most 100, to seven digits. It goes no lower than 2⁻⁶⁰, since
 * processors are slow on the smallest floats. */
INLINE Vector
power_of_two (Vector x)
{
  x = maximum (x, repeat (-60));

  Vector whole = x + ROUNDER;
  Vector rest = x - (whole - ROUNDER);
  Vector power = 0.00132764719F * rest + 0.00967554133F;

  power = power * rest + 0.0555071327F;
  power = power * rest + 0.240221197F;
  power = power * rest + 0.693146967F;
  power = power * rest + 1.00000007F;
  return (Vector) ((Bits) power + ((Bits) whole << 23));
}

/* Above 20 it stays level, where no activation can tell. */
INLINE Vector
exponential (Vector x)
{
  return power_of_two (-LOG2_E * maximum (-x, repeat (-20)));
}

INLINE Vector
silu (Vector x)
{
  Vector power = exponential (x);

  return x * power / (power + 1);
}

/* x·tanh (ln (1 + eˣ)), with one exponential. */
INLINE Vector
mish (Vector x)
{
  Vector power = exponential (x);
  Vector product = power * (power + 2);

  return x * product / (product + 2);
}

/* Where a thread's share of @count things begins and ends. */
INLINE int
get_first (QsBotShare share, int count)
{
  return count * share.index / share.count;
}

INLINE int
get_end (QsBotShare share, int count)
{
  return count * (share.index + 1) / share.count;
}

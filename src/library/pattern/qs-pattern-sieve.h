/* Rules out most games of a block for one place of a pattern, without replaying any. A game can
 * match only if the last of the pattern's stones has arrived before the first of its empty points
 * is filled for good. A sieve is a plain value. */
#pragma once

#include "qs-pattern-block.h"
#include "qs-pattern.h"

/* The most stones, and the most empty points, that it tests. More would rule out too few games to
 * be worth their time. */
#define QS_SIEVE_MAX_POINTS 32

/* The empty points are tried so many at a time. */
#define QS_SIEVE_STRIDE 4

typedef struct _QsSieve QsSieve;

/* @planes: those of a block, from the offset of the pattern's top left on
 * @last_depths: (out): for each game that is left, the last depth at which it can match
 * Returns: a bit for each game that is left */
typedef guint64 (*QsSiftFunc) (const QsSieve *self, const guint8 *planes, guint8 *last_depths);

struct _QsSieve {
  QsSiftFunc sift; /* The fastest that the processor can run. */

  /* Offsets into a block's planes, for the pattern at the board's top left. */
  int n_stones;
  int stones[QS_SIEVE_MAX_POINTS];
  int n_empties; /* A multiple of QS_SIEVE_STRIDE. */
  int empties[QS_SIEVE_MAX_POINTS];
};

/* It holds for all blocks with the board of @block. */
void qs_sieve_init (QsSieve *self, const QsPattern *pattern, const QsBlock *block);

/* Asks memory for what a sifting of @planes will begin with. */
void qs_sieve_prefetch (const QsSieve *self, const guint8 *planes);

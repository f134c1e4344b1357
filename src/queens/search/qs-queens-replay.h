/* The board, the recursion stack and the work done after some of a solver's steps. It is a plain
 * value that only follows the steps, and so serves every method. */
#pragma once

#include "qs-queens-set.h"
#include "qs-queens-step.h"

#define QS_QUEENS_NO_COLUMN (-1)

typedef struct {
  guint tests;
  guint placements; /* The moves of min-conflicts count too. */
  guint dead_ends;  /* So do its restarts. */
  guint solutions;
} QsQueensEffort;

/* A call of the recursion that has not returned. */
typedef struct {
  QsQueensSquare square; /* Its row, and the column that it has come to, if any. */
  QsQueensSet crossed;   /* The squares that its queen has crossed out. */
} QsQueensCall;

/* All zero at the start, but for any given queens. */
typedef struct {
  guint n_steps;
  QsQueensStep last_step;
  QsQueensEffort effort;
  QsQueensSet queens;
  guint32 forgotten_rows; /* Whose queens should have been taken back. */

  int n_calls;
  QsQueensCall calls[QS_QUEENS_MAX_WATCHED_SIZE + 1]; /* The last finds the board full. */

  /* Min-conflicts: the attackers of the first @n_counted squares of the last step's row. */
  int n_counted;
  int n_attackers[QS_QUEENS_MAX_WATCHED_SIZE];
} QsQueensReplay;

void qs_queens_replay_apply (QsQueensReplay *self, const QsQueensStep *step);

/* @row must have a queen. */
QsQueensSquare qs_queens_replay_get_queen (const QsQueensReplay *self, int row);

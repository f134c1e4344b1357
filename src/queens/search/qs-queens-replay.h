/* How things stand after some of a solver's steps. It only does as the steps say, and knows no
 * method. */
#pragma once

#include "qs-queens-set.h"
#include "qs-queens-step.h"

#define QS_QUEENS_NO_COLUMN (-1)

typedef struct {
  guint tests;
  guint placements; /* Moves count too. */
  guint dead_ends;  /* And restarts. */
  guint solutions;
} QsQueensEffort;

/* A call of the recursion that has not returned. */
typedef struct {
  QsQueensSquare square; /* Its row, and the column that it has come to, if any. */
  QsQueensSet crossed;   /* By its queen. */
} QsQueensCall;

/* All zero at the start. */
typedef struct {
  guint n_steps;
  QsQueensStep last_step;
  QsQueensEffort effort;
  QsQueensSet queens;

  int n_calls;
  QsQueensCall calls[QS_QUEENS_MAX_WATCHED_SIZE];

  int n_counted; /* Of the last step's row, from the left. */
  int n_attackers[QS_QUEENS_MAX_WATCHED_SIZE];
} QsQueensReplay;

void qs_queens_replay_apply (QsQueensReplay *self, const QsQueensStep *step);

/* @row must have a queen. */
QsQueensSquare qs_queens_replay_get_queen (const QsQueensReplay *self, int row);

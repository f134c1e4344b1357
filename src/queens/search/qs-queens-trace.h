/* All the steps of one solver on one board, and the tree that they make. It never changes, so
 * threads can share it. */
#pragma once

#include "qs-call-tree.h"
#include "qs-queens-replay.h"

typedef enum {
  QS_QUEENS_METHOD_PLAIN,
  QS_QUEENS_METHOD_FORWARD,
  QS_QUEENS_METHOD_FEWEST_FIRST,
  QS_QUEENS_METHOD_MIN_CONFLICTS,
  QS_QUEENS_N_METHODS,
} QsQueensMethod;

/* How many pairs of queens attack each other at a step of min-conflicts that leaves the board full.
 */
typedef struct {
  guint position;
  int n_attacking_pairs;
} QsQueensAttackCount;

typedef struct {
  QsQueensStart start; /* Only backtracking has given queens, or forgets. */
  QsQueensMethod method;
  guint32 seed;          /* Only min-conflicts has one. */
  GArray *steps;         /* The last is QS_QUEENS_STEP_END, unless a solution ends the search. */
  GArray *checkpoints;   /* Replays at even intervals. */
  QsCallTree *tree;      /* The squares that were tried; NULL for min-conflicts. */
  GArray *attack_counts; /* Empty for the other methods. */
  QsQueensEffort to_first_solution;
  QsQueensEffort in_all;
  guint n_missed_solutions; /* Because it forgets to take queens back. */
} QsQueensTrace;

/* Runs the solver, and records it. The size is from QS_QUEENS_MIN_WATCHED_SIZE to
 * QS_QUEENS_MAX_WATCHED_SIZE. Only min-conflicts uses @seed.
 *
 * Returns: (transfer full) */
QsQueensTrace *qs_queens_trace_new (const QsQueensStart *start, QsQueensMethod method,
                                    guint32 seed);
QsQueensTrace *qs_queens_trace_ref (QsQueensTrace *self);
void qs_queens_trace_unref (QsQueensTrace *self);

/* Whether a new trace of its method would be the same. */
gboolean qs_queens_trace_matches (const QsQueensTrace *self, const QsQueensStart *start,
                                  guint32 seed);

static inline const QsQueensStep *
qs_queens_trace_get_step (const QsQueensTrace *self, guint index)
{
  return &g_array_index (self->steps, QsQueensStep, index);
}

/* Brings @replay, which is all zero or comes from this trace, to where it stands after @n_steps. */
void qs_queens_trace_seek (const QsQueensTrace *self, QsQueensReplay *replay, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensTrace, qs_queens_trace_unref)

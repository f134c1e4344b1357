/* All the steps of one solver on one board, and the tree that they make. */
#pragma once

#include "qs-queens-replay.h"

typedef enum {
  QS_QUEENS_METHOD_PLAIN,
  QS_QUEENS_METHOD_FORWARD,
  QS_QUEENS_METHOD_FEWEST_FIRST,
  QS_QUEENS_METHOD_MIN_CONFLICTS,
  QS_QUEENS_N_METHODS,
} QsQueensMethod;

/* A queen that was placed; node 0 is the empty board. Min-conflicts makes a chain of its full
 * boards, each the deeper for having fewer pairs that attack each other. */
typedef struct {
  guint parent;
  guint first_step; /* How many steps it takes for it to appear. */
  guint first_leaf; /* The leaves below it, numbered from the left. */
  guint last_leaf;
  guint16 depth;
  guint16 is_solution;
} QsQueensNode;

typedef struct {
  int size;
  QsQueensMethod method;
  GArray *steps; /* The last is QS_QUEENS_STEP_END, unless a solution ends the search. */
  GArray *nodes; /* In the order of their steps. */
  int height;    /* The depth of a solution. */
  QsQueensEffort to_first_solution;
  QsQueensEffort in_all;
} QsQueensTrace;

/* Runs the solver, and records it. @size is from QS_QUEENS_MIN_WATCHED_SIZE to
 * QS_QUEENS_MAX_WATCHED_SIZE. Only min-conflicts uses @seed.
 *
 * Returns: (transfer full) */
QsQueensTrace *qs_queens_trace_new (int size, QsQueensMethod method, guint32 seed);
void qs_queens_trace_free (QsQueensTrace *self);

/* Brings @replay to where it stands after @n_steps, forward or back. */
void qs_queens_trace_seek (const QsQueensTrace *self, QsQueensReplay *replay, guint n_steps);

/* How many steps lead to the next solution, or dead end, after @n_steps; or else to the end. */
guint qs_queens_trace_find_solution (const QsQueensTrace *self, guint n_steps);
guint qs_queens_trace_find_dead_end (const QsQueensTrace *self, guint n_steps);

/* How many nodes have appeared, and the one that the search is at. */
guint qs_queens_trace_count_nodes (const QsQueensTrace *self, const QsQueensReplay *replay);
guint qs_queens_trace_get_current_node (const QsQueensTrace *self, const QsQueensReplay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensTrace, qs_queens_trace_free)

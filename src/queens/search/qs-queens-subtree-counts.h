/* Walks the search tree from left to right in batches, and counts the solutions of each subtree. */
#pragma once

#include "qs-queens-symmetry.h"

/* The largest board whose subtrees are all counted in seconds, and are few enough to keep. */
#define QS_QUEENS_MAX_INDEXED_SIZE 16

typedef enum {
  QS_QUEENS_LIST_ALL,
  QS_QUEENS_LIST_DISTINCT, /* The first of each symmetry class. */
  QS_QUEENS_N_LISTS,
} QsQueensList;

typedef struct {
  QsQueensSolution start; /* Its first rows, as many as the depth, are the subtree's root. */
  guint64 counts[QS_QUEENS_N_LISTS];
} QsQueensSubtree;

/* How many solutions have a queen on each square, and how many symmetry classes there are of each
 * size. Kept for boards up to QS_QUEENS_MAX_INDEXED_SIZE. */
typedef struct {
  guint32 uses[QS_QUEENS_N_LISTS][QS_QUEENS_MAX_INDEXED_SIZE][QS_QUEENS_MAX_INDEXED_SIZE];
  guint32 classes_of_size[QS_QUEENS_N_SYMMETRIES + 1];
} QsQueensStatistics;

/* How far the walk has come. It is a plain value, so that a thread can work on a copy. */
typedef struct {
  int size;
  int depth;         /* How many rows the root of a subtree fills. */
  QsQueensSet open;  /* The squares that a queen may stand on. */
  gboolean mirrored; /* It stops at the middle, for the right half is the left in a mirror. */

  gboolean begun;
  gboolean done;
  QsQueensSolution last_root;
  QsQueensStatistics statistics;
} QsQueensSubtreeCounts;

/* Counts only the solutions that have a queen on each square of @through (nullable). */
void qs_queens_subtree_counts_init (QsQueensSubtreeCounts *self, int size,
                                    const QsQueensSet *through);

/* Counts the next batch, which takes some hundredths of a second.
 *
 * Returns: (transfer full): its QsQueensSubtrees, in order. */
GArray *qs_queens_subtree_counts_advance (QsQueensSubtreeCounts *self, guint n_threads);

/* From 0 to 1. */
double qs_queens_subtree_counts_get_progress (const QsQueensSubtreeCounts *self);

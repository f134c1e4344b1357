/* Walks the search tree from left to right in batches, and counts the solutions of each subtree. */
#pragma once

#include "qs-queens-symmetry.h"

/* The largest board whose whole counts takes seconds, and is small enough to keep. */
#define QS_QUEENS_MAX_INDEXED_SIZE 16

typedef enum {
  QS_QUEENS_LIST_ALL,
  QS_QUEENS_LIST_DISTINCT, /* The first of each symmetry class. */
  QS_QUEENS_N_LISTS,
} QsQueensList;

typedef struct {
  QsQueensSolution start; /* Its queens below the counts's depth are the subtree's root. */
  guint64 counts[QS_QUEENS_N_LISTS];
} QsQueensSubtree;

/* Kept up to QS_QUEENS_MAX_INDEXED_SIZE. */
typedef struct {
  guint32 uses[QS_QUEENS_N_LISTS][QS_QUEENS_MAX_INDEXED_SIZE][QS_QUEENS_MAX_INDEXED_SIZE];
  guint32 classes_of_size[QS_QUEENS_N_SYMMETRIES + 1];
} QsQueensStatistics;

/* A plain value, so that a thread can work on a copy. */
typedef struct {
  int size;
  int depth;
  QsQueensSet open;
  gboolean mirrored; /* It stops at the middle, for the right half is the left in a mirror. */

  gboolean begun;
  gboolean done;
  QsQueensSolution last_root;
  QsQueensStatistics statistics;
} QsQueensSubtreeCounts;

/* Of the solutions that have a queen on each square of @through, which may be NULL. */
void qs_queens_subtree_counts_init (QsQueensSubtreeCounts *self, int size,
                                    const QsQueensSet *through);

/* Takes some hundredths of a second, and returns the next QsQueensSubtrees in order. */
GArray *qs_queens_subtree_counts_advance (QsQueensSubtreeCounts *self, guint n_threads);

/* From 0 to 1. */
double qs_queens_subtree_counts_get_progress (const QsQueensSubtreeCounts *self);

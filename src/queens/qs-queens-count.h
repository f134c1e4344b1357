/* Counting solutions on several threads. The work is cut into pieces, one for each way to fill the
 * first few rows; pieces are dealt out in turn to the parts of a count, and taken by its threads.
 */
#pragma once

#include "qs-queens-solution.h"

typedef struct {
  int size;
  gboolean distinct;
  guint part; /* From 1. */
  guint n_parts;
} QsQueensCount;

/* How far a count has come: the first @n_done of its pieces hold @found solutions. */
typedef struct {
  guint n_done;
  guint64 found;
} QsQueensTally;

/* Returns FALSE to stop the count once the pieces in hand are done. */
typedef gboolean (*QsQueensCountFunc) (const QsQueensTally *tally, guint n_pieces,
                                       gpointer user_data);

guint qs_queens_count_get_n_pieces (const QsQueensCount *count);

/* Carries @tally on from where it stands, and returns FALSE if it was stopped. @progress, which may
 * be NULL, runs on the calling thread after each piece. */
gboolean qs_queens_count_run (const QsQueensCount *count, guint n_threads, QsQueensTally *tally,
                              QsQueensCountFunc progress, gpointer user_data);

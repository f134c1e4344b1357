/* Counting solutions on several threads. The work is cut into numbered pieces, which are dealt to
 * the parts of a count, and taken in order by a part's threads. */
#pragma once

#include "qs-queens-plan.h"

/* How far a count has come: the first @n_done of its plan's slots hold @found solutions. */
typedef struct {
  guint64 n_done;
  guint64 found;
} QsQueensTally;

/* Returns FALSE to stop the count once the pieces in hand are done. */
typedef gboolean (*QsQueensCountFunc) (const QsQueensTally *tally, guint64 length,
                                       gpointer user_data);

/* Counts the pieces that @tally lacks, and returns FALSE if it was stopped. @progress, which may
 * be NULL, runs on the calling thread at the start and then ten times a second. */
gboolean qs_queens_count_run (const QsQueensPlan *plan, guint n_threads, QsQueensTally *tally,
                              QsQueensCountFunc progress, gpointer user_data);

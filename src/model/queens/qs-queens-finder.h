/* One random solution of a board too large to list, found in the background.
 *
 * Properties:
 *
 *   size       changing it stops the search, and forgets the solution
 *   busy       whether it is searching (read-only)
 *   columns    the solution (read-only)
 */
#pragma once

#include "qs-queens-solve.h"

typedef struct {
  QsQueensSolvedBy method;
  double seconds;    /* Of the search, without the check. */
  gboolean is_valid; /* What qs_queens_check_columns() said. */
} QsQueensFinding;

#define QS_TYPE_QUEENS_FINDER (qs_queens_finder_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensFinder, qs_queens_finder, QS, QUEENS_FINDER, GObject)

/* Returns: (transfer full) */
QsQueensFinder *qs_queens_finder_new (void);

void qs_queens_finder_set_size (QsQueensFinder *self, int size);

/* Starts a search. The size must be at least 4. The old solution stays until the new one is there.
 */
void qs_queens_finder_find (QsQueensFinder *self);
gboolean qs_queens_finder_is_busy (QsQueensFinder *self);

/* Returns: (transfer none) (nullable): a guint32 column for each row. A thread may hold it. */
GBytes *qs_queens_finder_get_columns (QsQueensFinder *self);

/* Returns: (transfer none) (nullable): how the columns were found; it changes with them. */
const QsQueensFinding *qs_queens_finder_get_finding (QsQueensFinder *self);

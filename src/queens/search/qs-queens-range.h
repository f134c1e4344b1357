/* Solutions that follow each other in a list. A range is a plain value. */
#pragma once

#include "qs-queens-index.h"

/* Numbers count from 1, and @last may lie past the end of the list. */
typedef struct {
  int size;
  QsQueensList list;
  guint64 first;
  guint64 last;
} QsQueensRange;

QsQueensRange qs_queens_range_of_all (int size, QsQueensList list);

/* How many solutions it holds, by the published counts. It is for deciding at once whether to
 * collect them. */
guint64 qs_queens_range_predict_length (const QsQueensRange *self);

/* Searches for them, which takes long for late ones of a large board. @progress may be NULL.
 *
 * Returns: (transfer full) (nullable): the QsQueensSolutions, or NULL if it was cancelled. */
GArray *qs_queens_range_collect (const QsQueensRange *self, void (*progress) (double fraction),
                                 GCancellable *cancellable);

/* Solves any puzzle, by search where deductions do not reach. It can take long, and finds nothing
 * more once it is cancelled. */
#pragma once

#include "qs-queens-grid.h"

#include <gio/gio.h>

/* Enough solutions to tell whether a board has none, one or several. */
typedef struct {
  int count;
  QsQueensSet solutions[2];
} QsQueensAnswers;

/* @puzzle must have regions, as many as it has rows. */
QsQueensAnswers qs_queens_find_answers (const QsQueensPuzzle *puzzle, GCancellable *cancellable);

/* Finds a solution that holds the givens and @queens, which may be NULL. */
gboolean qs_queens_finish (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                           QsQueensSet *solution, GCancellable *cancellable);

/* Finds one that adds queens only on the free squares of @grid. */
gboolean qs_queens_finish_grid (const QsQueensGrid *grid, QsQueensSet *solution,
                                GCancellable *cancellable);

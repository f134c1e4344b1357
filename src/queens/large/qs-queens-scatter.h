/* One random solution of a large board, by Sosic and Gu's method: place nearly all queens greedily,
 * and fit the last few in by swaps. It is quick where solutions abound, and proves nothing if it
 * fails. */
#pragma once

#include "qs-queens-solution.h"

#include <gio/gio.h>

/* Makes one attempt to fill in @columns, which has one for each row. The QsQueensSquares of @givens
 * must not attack each other. */
gboolean qs_queens_scatter (int size, const GArray *givens, GRand *random, guint32 *columns,
                            GCancellable *cancellable);

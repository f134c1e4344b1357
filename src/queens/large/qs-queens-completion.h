/* Finishes a board that has some queens, or proves that it cannot be done. The problem is
 * NP-complete, so no limit on the time can be promised. */
#pragma once

#include "qs-queens-set.h"

#include <gio/gio.h>

#define QS_QUEENS_MAX_COMPLETION_SIZE 1000

/* Fills in @columns, which has one for each row. The QsQueensSquares of @givens must not attack
 * each other. No queen goes on a square that is @barred, which is NULL for a board too large for a
 * set. It also fails if it is cancelled. */
gboolean qs_queens_complete (int size, const GArray *givens, const QsQueensSet *barred,
                             GRand *random, guint32 *columns, GCancellable *cancellable);

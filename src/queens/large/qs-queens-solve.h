/* One solution of a board of any size, by whichever method suits it. */
#pragma once

#include "qs-queens-completion.h"

#define QS_QUEENS_MAX_SOLVED_SIZE 20000000

/* Past QS_QUEENS_MAX_COMPLETION_SIZE nothing can prove that there is no solution, so only one row
 * in this many may be given. So few leave most of every row free, and scattering soon succeeds. */
#define QS_QUEENS_ROWS_PER_GIVEN 60

#define QS_QUEENS_SOLVE_ERROR (qs_queens_solve_error_quark ())
GQuark qs_queens_solve_error_quark (void);

typedef enum {
  QS_QUEENS_SOLVE_ERROR_NO_SOLUTION, /* Its message gives the reason. */
  QS_QUEENS_SOLVE_ERROR_TOO_MANY_GIVENS,
} QsQueensSolveError;

/* @givens (nullable) has QsQueensSquares on the board.
 *
 * Returns: (transfer full) (nullable): the column of each row. */
guint32 *qs_queens_solve (int size, const GArray *givens, guint64 seed, GCancellable *cancellable,
                          GError **error);

typedef enum {
  QS_QUEENS_SOLVED_BY_SCATTERING, /* See qs-queens-scatter.h. */
  QS_QUEENS_SOLVED_BY_SEARCH,     /* See qs-queens-completion.h. */
} QsQueensSolvedBy;

/* The same, and sets @method to the one that found the solution. */
guint32 *qs_queens_solve_full (int size, const GArray *givens, guint64 seed,
                               QsQueensSolvedBy *method, GCancellable *cancellable, GError **error);

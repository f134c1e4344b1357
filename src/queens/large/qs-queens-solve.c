#include "qs-queens-solve.h"

#include "qs-queens-balance.h"
#include "qs-queens-random.h"
#include "qs-queens-scatter.h"

#include <glib/gi18n.h>

#define MIN_ROWS_TO_SCATTER 20
#define SCATTER_ATTEMPTS 2000

G_DEFINE_QUARK (qs_queens_solve_error_quark, qs_queens_solve_error)

static char *
describe_attack (QsQueensSquare a, QsQueensSquare b)
{
  if (a.row == b.row)
    return g_strdup_printf (_ ("The queens on %d,%d and %d,%d share a row"), a.row + 1,
                            a.column + 1, b.row + 1, b.column + 1);
  if (a.column == b.column)
    return g_strdup_printf (_ ("The queens on %d,%d and %d,%d share a column"), a.row + 1,
                            a.column + 1, b.row + 1, b.column + 1);
  return g_strdup_printf (_ ("The queens on %d,%d and %d,%d share a diagonal"), a.row + 1,
                          a.column + 1, b.row + 1, b.column + 1);
}

/* Returns @givens without repeats, or NULL if two attack each other. */
static GArray *
check_givens (int size, const GArray *givens, GError **error)
{
  g_autoptr (GArray) checked = g_array_new (FALSE, FALSE, sizeof (QsQueensSquare));
  g_autoptr (GHashTable) queen_on_line = g_hash_table_new (NULL, NULL);

  for (guint i = 0; givens != NULL && i < givens->len; i++) {
    QsQueensSquare *given = &g_array_index (givens, QsQueensSquare, i);
    const QsQueensSquare *other = NULL;

    for (int direction = 0; direction < QS_QUEENS_N_DIRECTIONS && other == NULL; direction++) {
      int line = qs_queens_get_line (size, *given, direction);

      other = g_hash_table_lookup (queen_on_line, GINT_TO_POINTER (line));
      g_hash_table_insert (queen_on_line, GINT_TO_POINTER (line), given);
    }
    if (other == NULL) {
      g_array_append_vals (checked, given, 1);
    } else if (other->row != given->row || other->column != given->column) {
      g_autofree char *message = describe_attack (*other, *given);

      g_set_error_literal (error, QS_QUEENS_SOLVE_ERROR, QS_QUEENS_SOLVE_ERROR_NO_SOLUTION,
                           message);
      return NULL;
    }
  }
  return g_steal_pointer (&checked);
}

static gboolean
fill_in (int size, const GArray *givens, GRand *random, guint32 *columns, QsQueensSolvedBy *method,
         GCancellable *cancellable)
{
  gboolean can_search = size <= QS_QUEENS_MAX_COMPLETION_SIZE;
  int n_empty_rows = size - (int) givens->len;

  *method = QS_QUEENS_SOLVED_BY_SCATTERING;

  /* Scattering fails where the givens leave little room. On a board too large to search, it is all
   * there is, and goes on until it succeeds. */
  if (n_empty_rows >= MAX (MIN_ROWS_TO_SCATTER, size / 8)) {
    for (int i = 0; i < SCATTER_ATTEMPTS || !can_search; i++) {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      if (qs_queens_scatter (size, givens, random, columns, cancellable))
        return TRUE;
    }
  }
  *method = QS_QUEENS_SOLVED_BY_SEARCH;
  return can_search && qs_queens_complete (size, givens, NULL, random, columns, cancellable);
}

guint32 *
qs_queens_solve (int size, const GArray *givens, guint64 seed, GCancellable *cancellable,
                 GError **error)
{
  QsQueensSolvedBy method;

  return qs_queens_solve_full (size, givens, seed, &method, cancellable, error);
}

guint32 *
qs_queens_solve_full (int size, const GArray *givens, guint64 seed, QsQueensSolvedBy *method,
                      GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) checked = check_givens (size, givens, error);

  if (checked == NULL)
    return NULL;
  if (size > QS_QUEENS_MAX_COMPLETION_SIZE &&
      (int) checked->len > size / QS_QUEENS_ROWS_PER_GIVEN) {
    g_set_error (error, QS_QUEENS_SOLVE_ERROR, QS_QUEENS_SOLVE_ERROR_TOO_MANY_GIVENS,
                 _ ("Past N = %d, one queen in %d may be given, so here at most %d"),
                 QS_QUEENS_MAX_COMPLETION_SIZE, QS_QUEENS_ROWS_PER_GIVEN,
                 size / QS_QUEENS_ROWS_PER_GIVEN);
    return NULL;
  }

  g_autoptr (GRand) random = qs_queens_new_random (seed);
  g_autofree guint32 *columns = g_new (guint32, size);

  if (fill_in (size, checked, random, columns, method, cancellable))
    return g_steal_pointer (&columns);
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (error, QS_QUEENS_SOLVE_ERROR, QS_QUEENS_SOLVE_ERROR_NO_SOLUTION,
                         checked->len > 0 ? _ ("The given queens leave no room for all the others")
                                          : _ ("The board is too small"));
  return NULL;
}

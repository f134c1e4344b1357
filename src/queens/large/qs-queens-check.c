#include "qs-queens-check.h"

gboolean
qs_queens_check_columns (const guint32 *columns, int size)
{
  g_return_val_if_fail (columns != NULL && size > 0, FALSE);

  gsize n = size;
  g_autofree guint8 *straight = g_new0 (guint8, n);
  g_autofree guint8 *rising = g_new0 (guint8, 2 * n);
  g_autofree guint8 *falling = g_new0 (guint8, 2 * n);

  for (gsize row = 0; row < n; row++) {
    gsize column = columns[row];

    if (column >= n || straight[column] || rising[n + column - row] || falling[column + row])
      return FALSE;
    straight[column] = TRUE;
    rising[n + column - row] = TRUE;
    falling[column + row] = TRUE;
  }
  return TRUE;
}

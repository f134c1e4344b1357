/* Checks a solution of any size. It shares no code with the solvers whose work it checks. */
#pragma once

#include <glib.h>

/* Whether each row's queen in @columns is on the board, and no two share a column or a diagonal. */
gboolean qs_queens_check_columns (const guint32 *columns, int size);

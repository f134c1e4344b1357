/* The number of symmetry classes, from the number of solutions. */
#pragma once

#include <glib.h>

/* Takes a minute or two on the largest boards, and calls @progress (nullable) meanwhile. It fails
 * if @n_solutions gives no whole number of classes, as seven in eight wrong values do. */
gboolean qs_queens_count_classes (int size, guint64 n_solutions, guint64 *n_classes,
                                  void (*progress) (double fraction));

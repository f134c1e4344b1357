/* The number of symmetry classes, from the number of solutions. */
#pragma once

#include <glib.h>

/* Takes a minute or two on the largest boards; @progress may be NULL. It fails for seven in eight
 * wrong values of @n_solutions. */
gboolean qs_queens_count_classes (int size, guint64 n_solutions, guint64 *n_classes,
                                  void (*progress) (double fraction));

/* The number of symmetry classes, from the number of solutions. */
#pragma once

#include <glib.h>

/* Adds up, over the eight symmetries, how many of the @n_solutions each leaves as they are. By
 * Burnside's lemma that is eight times the number of classes. */
guint64 qs_queens_sum_fixed (int size, guint64 n_solutions);

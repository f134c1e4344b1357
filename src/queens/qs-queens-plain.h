/* Backtracking as a textbook has it. It is the reference that the faster search is tested against.
 */
#pragma once

#include "qs-queens-solution.h"

typedef struct {
  guint64 tests;
  guint64 placements;
} QsQueensEffort;

/* Visits the solutions in order, and returns the work done until the search ended or was stopped.
 */
QsQueensEffort qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data);

/* Row-by-row backtracking with bit masks. It meets the solutions in lexicographic order. */
#pragma once

#include "qs-queens-solution.h"

/* Keeps the queens that @start has below @first_row, and visits each safe way to fill the rows from
 * there up to but not including @end_row. */
void qs_queens_search_rows (const QsQueensSolution *start, int first_row, int end_row,
                            QsQueensVisitor visit, gpointer user_data);

/* Visits every solution or, if @distinct, the first of each symmetry class. */
void qs_queens_search (int size, gboolean distinct, QsQueensVisitor visit, gpointer user_data);

/* Every solution in order, as an array of QsQueensSolution. */
GArray *qs_queens_collect (int size);

/* Row-by-row backtracking with bit masks. It meets the solutions in lexicographic order, and puts
 * queens only on the squares that are @open. */
#pragma once

#include "qs-queens-set.h"

/* Keeps the queens that @start has below @first_row, and visits each safe way to fill the rows from
 * there up to but not including @end_row. Returns FALSE if the visitor stopped it. */
gboolean qs_queens_search_rows (const QsQueensSet *open, const QsQueensSolution *start,
                                int first_row, int end_row, QsQueensVisitor visit,
                                gpointer user_data);

/* Visits the ways to fill the rows below @end_row that come after @last. */
gboolean qs_queens_search_after (const QsQueensSet *open, const QsQueensSolution *last, int end_row,
                                 QsQueensVisitor visit, gpointer user_data);

/* Slow and simple answers to test against. The arrays that they return are (transfer full). */
#pragma once

#include "qs-queens-puzzle.h"

/* Every QsQueensSolution in order, by the plain search. */
GArray *reference_collect (int size);

/* A QsQueensVisitor that appends to such an array. */
gboolean reference_append (const QsQueensSolution *solution, gpointer solutions);

/* Every solution of a puzzle as a QsQueensSet. It shares no code with the product's solvers. */
GArray *reference_solve_puzzle (const QsQueensPuzzle *puzzle);

void assert_valid_columns (const guint32 *columns, int size);

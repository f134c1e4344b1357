/* Shapes the regions of a puzzle. It starts from a map that gives the solution away, and moves the
 * borders a square at a time, only ever so that deductions can still finish the puzzle. */
#pragma once

#include "qs-queens-logic.h"
#include "qs-queens-map.h"

/* Only an easy puzzle has a region of one square, which it needs to start from. If many attempts do
 * not reach @grade, the puzzle has the next lower. */
QsQueensPuzzle qs_queens_generate_regions (int size, QsQueensGrade grade, QsQueensShape shape,
                                           GRand *random);

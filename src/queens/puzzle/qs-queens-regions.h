/* Shapes the regions of a puzzle. It starts with one that has the whole board but for the other
 * queens' squares, and moves the borders a square at a time, only ever so that deductions can still
 * finish the puzzle. */
#pragma once

#include "qs-queens-logic.h"

/* Tries until it has a puzzle of exactly @grade. */
QsQueensPuzzle qs_queens_generate_regions (int size, QsQueensGrade grade, GRand *random);

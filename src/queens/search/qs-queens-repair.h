/* Min-conflicts: start with all the queens on the board, and keep moving an attacked one to the
 * least attacked square of her row. It finds one solution, and cannot tell that there is none. */
#pragma once

#include "qs-queens-step.h"

/* Appends the QsQueensSteps up to a solution. @size is at least QS_QUEENS_MIN_WATCHED_SIZE. */
void qs_queens_repair_search (int size, GRand *random, GArray *steps);

/* Backtracking as a textbook has it. It is the reference that the faster searches are tested
 * against. */
#pragma once

#include "qs-queens-step.h"

/* Visits the solutions in order, and appends its QsQueensSteps. @visit and @steps may be NULL. */
void qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data, GArray *steps);

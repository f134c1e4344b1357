/* Backtracking as a textbook has it, line for line as in qs-queens-listing.c. It is also the
 * reference that the faster searches are tested against. */
#pragma once

#include "qs-queens-step.h"

/* Visits the solutions in order, until @visit returns FALSE. */
void qs_queens_plain_search (int size, QsQueensVisitor visit, gpointer user_data);

/* Appends a QsQueensStep for each line that runs. */
void qs_queens_plain_report (const QsQueensStart *start, GArray *steps);

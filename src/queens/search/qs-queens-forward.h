/* Backtracking with forward checking: each new queen crosses out the squares she attacks, so that a
 * dead end shows before the search gets there. */
#pragma once

#include "qs-queens-step.h"

/* Appends the QsQueensSteps of the whole search. It takes the rows in order or, if @fewest_first,
 * always the one with the fewest free squares. */
void qs_queens_forward_search (int size, gboolean fewest_first, GArray *steps);

/* The eight ways to turn and flip a board. Each of them takes a solution to a solution. */
#pragma once

#include "qs-queens-set.h"

/* Turns are clockwise, and a flip is from left to right and comes before the turn. The values are
 * the parameter of the action "queens.transform". */
typedef enum {
  QS_QUEENS_IDENTITY,
  QS_QUEENS_QUARTER_TURN,
  QS_QUEENS_HALF_TURN,
  QS_QUEENS_THREE_QUARTER_TURN,
  QS_QUEENS_FLIP,
  QS_QUEENS_FLIP_AND_QUARTER_TURN,
  QS_QUEENS_FLIP_AND_HALF_TURN,
  QS_QUEENS_FLIP_AND_THREE_QUARTER_TURN,
  QS_QUEENS_N_SYMMETRIES,
} QsQueensSymmetry;

QsQueensSquare qs_queens_transform_square (QsQueensSquare square, int size,
                                           QsQueensSymmetry symmetry);
QsQueensSolution qs_queens_transform (const QsQueensSolution *solution, QsQueensSymmetry symmetry);

/* The member that stands for @solution's symmetry class: the one with the lowest number. */
QsQueensSolution qs_queens_first_of_class (const QsQueensSolution *solution);
gboolean qs_queens_is_first_of_class (const QsQueensSolution *solution);

/* How many different boards the eight symmetries make of @solution: 8, 4, 2 or 1. */
int qs_queens_count_class (const QsQueensSolution *solution);

/* Where the queen of the first row stands. A mirror takes each half to the other. */
static inline gboolean
qs_queens_starts_left_of_middle (const QsQueensSolution *solution)
{
  return 2 * solution->columns[0] + 1 < solution->size;
}

static inline gboolean
qs_queens_starts_right_of_middle (const QsQueensSolution *solution)
{
  return 2 * solution->columns[0] + 1 > solution->size;
}

/* Shows that a board cannot be finished without searching it, by spreading fractions of queens.
 *
 * Each line has a factor, and a free square weighs the product of its four lines' factors. Those of
 * diagonals are at most 1. A solution uses each free row and column once and no diagonal twice, so
 * the product of its squares' weights is at least the product of all the factors. It is also at
 * most the product of each row's heaviest square. Where the first exceeds the second, there is no
 * solution. That holds for any factors; balancing them only looks for some that show it. */
#pragma once

#include "qs-queens-solution.h"

typedef enum {
  QS_QUEENS_ROWS,
  QS_QUEENS_COLUMNS,
  QS_QUEENS_RISING,
  QS_QUEENS_FALLING,
  QS_QUEENS_N_DIRECTIONS,
} QsQueensDirection;

/* All the lines of a board are numbered in one series, with room for this many times its size. */
#define QS_QUEENS_LINES_PER_ROW 6

/* The number of the line that goes through @square in @direction. */
static inline int
qs_queens_get_line (int size, QsQueensSquare square, QsQueensDirection direction)
{
  switch (direction) {
  case QS_QUEENS_ROWS:
    return square.row;
  case QS_QUEENS_COLUMNS:
    return size + square.column;
  case QS_QUEENS_RISING:
    return 3 * size + square.column - square.row;
  default:
    return 4 * size + square.column + square.row;
  }
}

/* A free square, as the numbers of its lines. */
typedef struct {
  guint16 lines[QS_QUEENS_N_DIRECTIONS];
} QsQueensCell;

/* It owns its arrays, which have an element for each line. */
typedef struct {
  int first_line[QS_QUEENS_N_DIRECTIONS + 1];
  double *factors;
  double *scratch;
} QsQueensBalance;

void qs_queens_balance_init (QsQueensBalance *self, int size);
void qs_queens_balance_clear (QsQueensBalance *self);

static inline double
qs_queens_balance_weigh (const QsQueensBalance *self, QsQueensCell cell)
{
  return self->factors[cell.lines[0]] * self->factors[cell.lines[1]] *
         (self->factors[cell.lines[2]] * self->factors[cell.lines[3]]);
}

/* Balances for @n_passes more, moves the squares that no solution can use to the end of @cells, and
 * returns how many are left. Every row and column that lacks a queen must have a cell. */
int qs_queens_balance_prune (QsQueensBalance *self, QsQueensCell *cells, int n_cells, int n_passes);

/* A puzzle under way: its queens, and the squares that are still free for the others. It is a plain
 * value, which borrows its puzzle. */
#pragma once

#include "qs-queens-puzzle.h"

/* A unit is a part of the board that needs exactly one queen. */
typedef enum {
  QS_QUEENS_UNIT_ROW,
  QS_QUEENS_UNIT_COLUMN,
  QS_QUEENS_UNIT_REGION,
  QS_QUEENS_N_UNIT_KINDS,
} QsQueensUnitKind;

typedef struct {
  QsQueensUnitKind kind;
  int index;
} QsQueensUnit;

typedef struct {
  const QsQueensPuzzle *puzzle;
  QsQueensSet regions[QS_QUEENS_MAX_REGIONS];
  QsQueensSet queens;
  QsQueensSet free;
  guint32 lacking[QS_QUEENS_N_UNIT_KINDS]; /* A bit for each unit that has no queen. */
} QsQueensGrid;

/* Declares @unit, and runs the next statement for each that lacks a queen. */
#define QS_QUEENS_GRID_FOREACH(unit, grid)                                                         \
  for (QsQueensUnit unit = { .kind = QS_QUEENS_UNIT_REGION, .index = -1 };                         \
       qs_queens_grid_next ((grid), &(unit));)

/* Places the givens, and @queens unless that is NULL. @puzzle must outlive the grid. */
void qs_queens_grid_init (QsQueensGrid *self, const QsQueensPuzzle *puzzle,
                          const QsQueensSet *queens);
void qs_queens_grid_place (QsQueensGrid *self, QsQueensSquare square);

/* Where no other queen can stand if one is on @square. That square is among them. */
QsQueensSet qs_queens_grid_get_attacks (const QsQueensGrid *self, QsQueensSquare square);

/* Moves @unit on to the next that lacks a queen. QS_QUEENS_GRID_FOREACH() is the way to use it. */
gboolean qs_queens_grid_next (const QsQueensGrid *self, QsQueensUnit *unit);

/* All the squares of @unit, and only its free ones. */
QsQueensSet qs_queens_grid_get_squares (const QsQueensGrid *self, QsQueensUnit unit);
QsQueensSet qs_queens_grid_get_free (const QsQueensGrid *self, QsQueensUnit unit);

/* Of the units that lack a queen, finds one with the fewest free squares, and returns how many. */
int qs_queens_grid_find_most_constrained (const QsQueensGrid *self, QsQueensUnit *found);

static inline gboolean
qs_queens_grid_is_full (const QsQueensGrid *self)
{
  return self->lacking[QS_QUEENS_UNIT_ROW] == 0;
}

static inline int
qs_queens_grid_get_unit_index (const QsQueensGrid *self, QsQueensUnitKind kind,
                               QsQueensSquare square)
{
  if (kind == QS_QUEENS_UNIT_REGION)
    return self->puzzle->regions[square.row][square.column];
  return kind == QS_QUEENS_UNIT_ROW ? square.row : square.column;
}

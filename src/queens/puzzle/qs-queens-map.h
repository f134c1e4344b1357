/* A board of regions while it is being made, as a plain value. Each region is in one piece, holds
 * one queen of the solution, and has the number of her row. */
#pragma once

#include "qs-queens-puzzle.h"

typedef enum {
  QS_QUEENS_SHAPE_FREE,

  /* A half turn gives the same regions. A mirror could not: it would give a second solution. */
  QS_QUEENS_SHAPE_SYMMETRIC,

  /* One region is a picture. */
  QS_QUEENS_SHAPE_FIGURE,
} QsQueensShape;

typedef struct {
  QsQueensPuzzle puzzle;
  QsQueensShape shape;
  QsQueensSet figure;
  int queens[QS_QUEENS_MAX_REGIONS];
  int areas[QS_QUEENS_MAX_REGIONS];
} QsQueensMap;

/* Places queens at random, and leaves most regions only their queen's square. */
void qs_queens_map_init (QsQueensMap *self, int size, QsQueensShape shape, GRand *random);

/* Moves a random square to a region beside it, and prefers short borders and even areas. It often
 * fails, and may then leave the map spoilt. No region shrinks below @min_area. */
gboolean qs_queens_map_move_border (QsQueensMap *self, int min_area, GRand *random);

/* How many squares can move independently of each other. */
int qs_queens_map_count_choices (const QsQueensMap *self);

int qs_queens_map_get_least_area (const QsQueensMap *self);

/* Everything that a picture of a queens board shows, as a plain value. Squares are indexed by row
 * and column. */
#pragma once

#include "qs-paint.h"
#include "qs-queens-puzzle.h"

#define QS_QUEENS_MAX_LINES 128

typedef enum {
  QS_QUEENS_TINT_NONE,
  QS_QUEENS_TINT_LINE,     /* On the lines of the queen that is pointed at. */
  QS_QUEENS_TINT_ATTACKER, /* Her own square. */
  QS_QUEENS_TINT_GOOD,
  QS_QUEENS_TINT_BAD,
  QS_QUEENS_TINT_SHADE,  /* No longer free. */
  QS_QUEENS_TINT_DIMMED, /* Plays no part in the hint that is shown. */
} QsQueensTint;

typedef struct {
  QsQueensSquare from;
  QsQueensSquare to;
} QsQueensLine;

typedef struct {
  QsQueensPuzzle board;
  gboolean has_letters; /* Whether each square shows the letter of its region. */
  guint8 tints[QS_QUEENS_SET_SIZE][QS_QUEENS_SET_SIZE];
  QsQueensSet crosses;
  QsQueensSet rings;

  QsQueensSet queens;                 /* With the givens. */
  QsSpot offsets[QS_QUEENS_SET_SIZE]; /* How far each row's queens still are from their squares. */
  QsSpot ghost;                       /* The column and row of a translucent queen. */
  double ghost_opacity;

  int n_lines;
  QsQueensLine lines[QS_QUEENS_MAX_LINES];
  double line_shortfall; /* The share of each line that is not drawn yet. */

  QsQueensSet numbered;
  guint32 numbers[QS_QUEENS_SET_SIZE][QS_QUEENS_SET_SIZE];
  gboolean is_heat_map; /* The numbers also colour the squares. */

  double confetti; /* Between 0 and 1 while confetti falls. */
} QsQueensScene;

static inline void
qs_queens_scene_tint (QsQueensScene *self, const QsQueensSet *squares, QsQueensTint tint)
{
  QS_QUEENS_SET_FOREACH (square, squares)
    self->tints[square.row][square.column] = tint;
}

static inline void
qs_queens_scene_add_line (QsQueensScene *self, QsQueensSquare from, QsQueensSquare to)
{
  if (self->n_lines < QS_QUEENS_MAX_LINES)
    self->lines[self->n_lines++] = (QsQueensLine){ .from = from, .to = to };
}

/* Draws a line between each two queens that conflict, and returns those queens. */
static inline QsQueensSet
qs_queens_scene_add_conflict_lines (QsQueensScene *self)
{
  QsQueensSet later = self->queens;
  QsQueensSet conflicting = { 0 };

  QS_QUEENS_SET_FOREACH (a, &self->queens) {
    qs_queens_set_put (&later, a, FALSE);
    QS_QUEENS_SET_FOREACH (b, &later) {
      if (qs_queens_puzzle_forbids (&self->board, a, b)) {
        qs_queens_scene_add_line (self, a, b);
        qs_queens_set_put (&conflicting, a, TRUE);
        qs_queens_set_put (&conflicting, b, TRUE);
      }
    }
  }
  return conflicting;
}

static inline void
qs_queens_scene_set_number (QsQueensScene *self, QsQueensSquare square, guint32 number)
{
  qs_queens_set_put (&self->numbered, square, TRUE);
  self->numbers[square.row][square.column] = number;
}

static inline void
qs_queens_scene_set_solution (QsQueensScene *self, const QsQueensSolution *solution)
{
  self->board.size = solution->size;
  for (int row = 0; row < solution->size; row++)
    self->queens.rows[row] = 1U << solution->columns[row];
}

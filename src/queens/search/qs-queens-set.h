/* A set of squares, with a bit for each. It is a plain value, and all zero is the empty set. */
#pragma once

#include "qs-queens-solution.h"

#define QS_QUEENS_SET_SIZE 32

typedef struct {
  guint32 rows[QS_QUEENS_SET_SIZE];
} QsQueensSet;

/* Declares @square, and runs the next statement for each member, row by row. */
#define QS_QUEENS_SET_FOREACH(square, set)                                                         \
  for (QsQueensSquare square = { .column = -1, .row = 0 }; qs_queens_set_next ((set), &(square));)

static inline gboolean
qs_queens_set_has (const QsQueensSet *self, QsQueensSquare square)
{
  return (self->rows[square.row] >> square.column & 1) != 0;
}

static inline void
qs_queens_set_put (QsQueensSet *self, QsQueensSquare square, gboolean member)
{
  if (member)
    self->rows[square.row] |= 1U << square.column;
  else
    self->rows[square.row] &= ~(1U << square.column);
}

static inline void
qs_queens_set_unite (QsQueensSet *self, const QsQueensSet *other)
{
  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    self->rows[row] |= other->rows[row];
}

static inline void
qs_queens_set_intersect (QsQueensSet *self, const QsQueensSet *other)
{
  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    self->rows[row] &= other->rows[row];
}

static inline void
qs_queens_set_subtract (QsQueensSet *self, const QsQueensSet *other)
{
  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    self->rows[row] &= ~other->rows[row];
}

static inline gboolean
qs_queens_set_is_empty (const QsQueensSet *self)
{
  guint32 any = 0;

  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    any |= self->rows[row];
  return any == 0;
}

/* Moves @square on to the next member. Begin with column -1 of row 0. */
gboolean qs_queens_set_next (const QsQueensSet *self, QsQueensSquare *square);

/* The set must not be empty. */
QsQueensSquare qs_queens_set_get_first (const QsQueensSet *self);

gboolean qs_queens_set_equal (const QsQueensSet *a, const QsQueensSet *b);
int qs_queens_set_count (const QsQueensSet *self);

QsQueensSet qs_queens_set_of_square (QsQueensSquare square);
QsQueensSet qs_queens_set_of_board (int size);

/* The row, the column and the diagonals through @square. */
QsQueensSet qs_queens_set_of_lines (QsQueensSquare square, int size);

/* The names of the members, such as "a1-e2".
 *
 * Returns: (transfer full) */
char *qs_queens_set_print (const QsQueensSet *self, const char *separator);

/* Makes @self the squares of the NULL-terminated @names. Fails unless each is on a board of @size.
 */
gboolean qs_queens_set_parse (QsQueensSet *self, char **names, int size);

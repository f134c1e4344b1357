/* A count is cut into pieces by which columns have their queens in the top half of the board. A
 * piece stands for its mirror images too. On a large board it also fixes the outermost rows.
 *
 * This numbering defines parts and checkpoints: a change needs a new checkpoint version. */
#pragma once

#include "qs-queens-set.h"

/* A smaller board has too few rows to halve twice. */
#define QS_QUEENS_MIN_HALVED_SIZE 8

#define QS_QUEENS_MAX_HALF (QS_QUEENS_MAX_SIZE / 2)

typedef enum {
  QS_QUEENS_TOP,
  QS_QUEENS_BOTTOM,
  QS_QUEENS_N_SIDES,
} QsQueensSide;

typedef struct {
  int weight; /* How many solutions each of its own stands for. */

  /* Masks of columns. The middle row of an odd board belongs to the top. */
  guint32 middle;
  guint32 columns[QS_QUEENS_N_SIDES];
  guint32 open[QS_QUEENS_N_SIDES]
              [QS_QUEENS_MAX_HALF]; /* By the row's distance from the middle, from 0. */
} QsQueensPiece;

/* Every piece has a number below this, but most such numbers belong to no piece. */
guint64 qs_queens_piece_count_numbers (int size);

/* Pieces with neighbouring numbers have nothing to do with each other, so any run of them is a fair
 * sample. Fails if @number is none. */
gboolean qs_queens_piece_init (QsQueensPiece *self, int size, guint64 number);

/* Of the eight images of a solution of an odd board, two have the queen of the middle column in the
 * top half and nearer to the centre than the queen of the middle row. Only those are counted. This
 * gives how many rows of the top that leaves to her. */
static inline int
qs_queens_piece_limit_middle_column (int size, int column_in_middle_row)
{
  return MAX (ABS (column_in_middle_row - size / 2) - 1, 0);
}

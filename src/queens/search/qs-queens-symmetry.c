#include "qs-queens-symmetry.h"

QsQueensSquare
qs_queens_transform_square (QsQueensSquare square, int size, QsQueensSymmetry symmetry)
{
  if (symmetry >= QS_QUEENS_FLIP)
    square.column = size - 1 - square.column;
  for (guint turn = 0; turn < symmetry % 4; turn++)
    square = (QsQueensSquare){ .column = square.row, .row = size - 1 - square.column };
  return square;
}

QsQueensSolution
qs_queens_transform (const QsQueensSolution *solution, QsQueensSymmetry symmetry)
{
  QsQueensSolution image = { .size = solution->size };

  for (int row = 0; row < solution->size; row++) {
    QsQueensSquare queen = qs_queens_solution_get_queen (solution, row);

    queen = qs_queens_transform_square (queen, solution->size, symmetry);
    image.columns[queen.row] = queen.column;
  }
  return image;
}

QsQueensSolution
qs_queens_first_of_class (const QsQueensSolution *solution)
{
  QsQueensSolution first = *solution;

  for (int symmetry = QS_QUEENS_IDENTITY + 1; symmetry < QS_QUEENS_N_SYMMETRIES; symmetry++) {
    QsQueensSolution image = qs_queens_transform (solution, symmetry);

    if (qs_queens_solution_compare (&image, &first) < 0)
      first = image;
  }
  return first;
}

/* Each image begins with the distance of some edge's queen from a corner. This is the least of
 * those of the three other edges. */
static int
find_nearest_to_corner (const QsQueensSolution *solution)
{
  int last = solution->size - 1;
  int nearest = MIN (solution->columns[last], last - solution->columns[last]);

  for (int row = 0; row <= last; row++)
    if (solution->columns[row] == 0 || solution->columns[row] == last)
      nearest = MIN (nearest, MIN (row, last - row));
  return nearest;
}

gboolean
qs_queens_is_first_of_class (const QsQueensSolution *solution)
{
  int nearest = find_nearest_to_corner (solution);

  /* Mostly the first column decides, and no image need be made. */
  if (solution->columns[0] != nearest)
    return solution->columns[0] < nearest;

  QsQueensSolution first = qs_queens_first_of_class (solution);

  return qs_queens_solution_compare (&first, solution) == 0;
}

static gboolean
is_unchanged_by (const QsQueensSolution *solution, QsQueensSymmetry symmetry)
{
  for (int row = 0; row < solution->size; row++) {
    QsQueensSquare image = qs_queens_transform_square (qs_queens_solution_get_queen (solution, row),
                                                       solution->size, symmetry);

    if (solution->columns[image.row] != image.column)
      return FALSE;
  }
  return TRUE;
}

/* No flip leaves two queens as they are, for they would share a line with their images. */
int
qs_queens_count_class (const QsQueensSolution *solution)
{
  if (solution->size == 1)
    return 1;
  if (!is_unchanged_by (solution, QS_QUEENS_HALF_TURN))
    return 8;
  return is_unchanged_by (solution, QS_QUEENS_QUARTER_TURN) ? 2 : 4;
}

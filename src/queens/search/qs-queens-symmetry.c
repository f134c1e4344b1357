#include "qs-queens-symmetry.h"

static const struct {
  gboolean flips;
  int n_quarter_turns;
} symmetries[QS_QUEENS_N_SYMMETRIES] = {
  [QS_QUEENS_IDENTITY] = { .n_quarter_turns = 0 },
  [QS_QUEENS_QUARTER_TURN] = { .n_quarter_turns = 1 },
  [QS_QUEENS_HALF_TURN] = { .n_quarter_turns = 2 },
  [QS_QUEENS_THREE_QUARTER_TURN] = { .n_quarter_turns = 3 },
  [QS_QUEENS_FLIP] = { .flips = TRUE, .n_quarter_turns = 0 },
  [QS_QUEENS_FLIP_AND_QUARTER_TURN] = { .flips = TRUE, .n_quarter_turns = 1 },
  [QS_QUEENS_FLIP_AND_HALF_TURN] = { .flips = TRUE, .n_quarter_turns = 2 },
  [QS_QUEENS_FLIP_AND_THREE_QUARTER_TURN] = { .flips = TRUE, .n_quarter_turns = 3 },
};

QsQueensSquare
qs_queens_transform_square (QsQueensSquare square, int size, QsQueensSymmetry symmetry)
{
  if (symmetries[symmetry].flips)
    square.column = size - 1 - square.column;
  for (int turn = 0; turn < symmetries[symmetry].n_quarter_turns; turn++)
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

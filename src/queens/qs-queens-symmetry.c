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

gboolean
qs_queens_is_first_of_class (const QsQueensSolution *solution)
{
  QsQueensSolution first = qs_queens_first_of_class (solution);

  return qs_queens_solution_compare (&first, solution) == 0;
}

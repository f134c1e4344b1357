#include "qs-queens-grid.h"

void
qs_queens_grid_init (QsQueensGrid *self, const QsQueensPuzzle *puzzle, const QsQueensSet *queens)
{
  QsQueensSet board = qs_queens_set_of_board (puzzle->size);
  QsQueensSet placed = puzzle->givens;
  guint32 all = board.rows[0];

  *self = (QsQueensGrid){ .puzzle = puzzle, .free = board };
  self->lacking[QS_QUEENS_UNIT_ROW] = all;
  self->lacking[QS_QUEENS_UNIT_COLUMN] = all;
  if (puzzle->has_regions) {
    self->lacking[QS_QUEENS_UNIT_REGION] = all;
    QS_QUEENS_SET_FOREACH (square, &board)
      qs_queens_set_put (&self->regions[puzzle->regions[square.row][square.column]], square, TRUE);
  }

  if (queens != NULL)
    qs_queens_set_unite (&placed, queens);
  QS_QUEENS_SET_FOREACH (queen, &placed)
    qs_queens_grid_place (self, queen);
}

void
qs_queens_grid_place (QsQueensGrid *self, QsQueensSquare square)
{
  QsQueensSet attacks = qs_queens_grid_get_attacks (self, square);

  qs_queens_set_put (&self->queens, square, TRUE);
  qs_queens_set_subtract (&self->free, &attacks);
  for (int kind = 0; kind < QS_QUEENS_N_UNIT_KINDS; kind++)
    if (self->lacking[kind] != 0)
      self->lacking[kind] &= ~(1U << qs_queens_grid_get_unit_index (self, kind, square));
}

QsQueensSet
qs_queens_grid_get_attacks (const QsQueensGrid *self, QsQueensSquare square)
{
  int size = self->puzzle->size;

  if (!self->puzzle->has_regions)
    return qs_queens_set_of_lines (square, size);

  QsQueensSet attacks = self->regions[self->puzzle->regions[square.row][square.column]];
  guint32 whole_row = (1U << size) - 1;
  guint32 column = 1U << square.column;
  guint32 touched = (column << 1 | column >> 1) & whole_row;

  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    attacks.rows[row] |= row < size ? column : 0;
  if (square.row > 0)
    attacks.rows[square.row - 1] |= touched;
  if (square.row < size - 1)
    attacks.rows[square.row + 1] |= touched;
  attacks.rows[square.row] = whole_row;
  return attacks;
}

/* Regions come first, for they are where a person looks first. */
gboolean
qs_queens_grid_next (const QsQueensGrid *self, QsQueensUnit *unit)
{
  static const QsQueensUnitKind next_kind[] = {
    [QS_QUEENS_UNIT_REGION] = QS_QUEENS_UNIT_ROW,
    [QS_QUEENS_UNIT_ROW] = QS_QUEENS_UNIT_COLUMN,
    [QS_QUEENS_UNIT_COLUMN] = QS_QUEENS_N_UNIT_KINDS,
  };

  while (unit->kind != QS_QUEENS_N_UNIT_KINDS) {
    guint64 ahead = self->lacking[unit->kind] & G_MAXUINT64 << (unit->index + 1);

    if (ahead != 0) {
      unit->index = __builtin_ctzll (ahead);
      return TRUE;
    }
    unit->kind = next_kind[unit->kind];
    unit->index = -1;
  }
  return FALSE;
}

QsQueensSet
qs_queens_grid_get_squares (const QsQueensGrid *self, QsQueensUnit unit)
{
  QsQueensSet squares = { 0 };

  if (unit.kind == QS_QUEENS_UNIT_REGION)
    return self->regions[unit.index];
  if (unit.kind == QS_QUEENS_UNIT_ROW)
    squares.rows[unit.index] = G_MAXUINT32 >> (QS_QUEENS_SET_SIZE - self->puzzle->size);
  else
    for (int row = 0; row < self->puzzle->size; row++)
      squares.rows[row] = 1U << unit.index;
  return squares;
}

QsQueensSet
qs_queens_grid_get_free (const QsQueensGrid *self, QsQueensUnit unit)
{
  QsQueensSet squares = qs_queens_grid_get_squares (self, unit);

  qs_queens_set_intersect (&squares, &self->free);
  return squares;
}

int
qs_queens_grid_find_most_constrained (const QsQueensGrid *self, QsQueensUnit *found)
{
  int counts[QS_QUEENS_N_UNIT_KINDS][QS_QUEENS_SET_SIZE] = { 0 };
  int fewest = G_MAXINT;

  for (int row = 0; row < self->puzzle->size; row++) {
    int n_in_row = 0;

    for (guint32 rest = self->free.rows[row]; rest != 0; rest &= rest - 1) {
      int column = __builtin_ctz (rest);

      n_in_row++;
      counts[QS_QUEENS_UNIT_COLUMN][column]++;
      if (self->puzzle->has_regions)
        counts[QS_QUEENS_UNIT_REGION][self->puzzle->regions[row][column]]++;
    }
    counts[QS_QUEENS_UNIT_ROW][row] = n_in_row;
  }
  QS_QUEENS_GRID_FOREACH (unit, self) {
    if (counts[unit.kind][unit.index] < fewest) {
      fewest = counts[unit.kind][unit.index];
      *found = unit;
    }
  }
  return fewest;
}

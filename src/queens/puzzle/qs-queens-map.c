#include "qs-queens-map.h"

#include "qs-queens-figure.h"
#include "qs-queens-random.h"

#define N_SIDES 4
#define NO_REGION QS_QUEENS_MAX_REGIONS

/* A move is taken if its cost, in longer borders and more uneven areas, is no more than a random
 * number from a range this wide around zero. */
#define NOISE 10
#define BORDER_COST 2

static QsQueensSquare
get_neighbour (QsQueensSquare square, int side)
{
  static const QsQueensSquare steps[N_SIDES] = {
    { .column = 1 }, { .row = 1 }, { .column = -1 }, { .row = -1 }
  };

  return (QsQueensSquare){ .column = square.column + steps[side].column,
                           .row = square.row + steps[side].row };
}

/* -1 off the board. */
static int
get_region (const QsQueensMap *self, QsQueensSquare square)
{
  int size = self->puzzle.size;

  if (square.column < 0 || square.column >= size || square.row < 0 || square.row >= size)
    return -1;
  return self->puzzle.regions[square.row][square.column];
}

static QsQueensSquare
get_queen (const QsQueensMap *self, int region)
{
  return (QsQueensSquare){ .column = self->queens[region], .row = region };
}

static void
set_region (QsQueensMap *self, QsQueensSquare square, int region)
{
  int old_region = get_region (self, square);

  if (old_region != NO_REGION)
    self->areas[old_region]--;
  self->areas[region]++;
  self->puzzle.regions[square.row][square.column] = region;
}

/* On a symmetric map the opposite square goes to the opposite region. */
static void
give_square (QsQueensMap *self, QsQueensSquare square, int region)
{
  int last = self->puzzle.size - 1;

  set_region (self, square, region);
  if (self->shape == QS_QUEENS_SHAPE_SYMMETRIC)
    set_region (self, (QsQueensSquare){ .column = last - square.column, .row = last - square.row },
                last - region);
}

/* The start */

/* Rows pair up from the outside in, and so do columns. The middle row has the middle column. */
static void
shuffle_symmetrically (int *columns, int size, GRand *random)
{
  columns[size / 2] = size / 2;
  qs_queens_shuffle (columns, size / 2, random);
  for (int row = 0; row < size / 2; row++) {
    if (g_rand_boolean (random))
      columns[row] = size - 1 - columns[row];
    columns[size - 1 - row] = size - 1 - columns[row];
  }
}

static gboolean
are_queens_sound (const QsQueensMap *self)
{
  int n_in_figure = 0;

  for (int row = 0; row < self->puzzle.size; row++) {
    if (row > 0 && ABS (self->queens[row] - self->queens[row - 1]) == 1)
      return FALSE;
    if (qs_queens_set_has (&self->figure, get_queen (self, row)))
      n_in_figure++;
  }
  return self->shape != QS_QUEENS_SHAPE_FIGURE || n_in_figure == 1;
}

static void
place_queens (QsQueensMap *self, GRand *random)
{
  do {
    if (self->shape == QS_QUEENS_SHAPE_SYMMETRIC)
      shuffle_symmetrically (self->queens, self->puzzle.size, random);
    else
      qs_queens_shuffle (self->queens, self->puzzle.size, random);
  } while (!are_queens_sound (self));
}

/* Spreads @region over all the squares without one that it can reach, on its own side of the
 * figure's outline. The nearest come first, so that opposite regions meet halfway. */
static void
spread (QsQueensMap *self, int region)
{
  QsQueensSquare reached[QS_QUEENS_MAX_REGIONS * QS_QUEENS_MAX_REGIONS];
  gboolean is_figure = qs_queens_set_has (&self->figure, get_queen (self, region));
  int n_reached = 0;

  reached[n_reached++] = get_queen (self, region);
  for (int i = 0; i < n_reached; i++) {
    for (int side = 0; side < N_SIDES; side++) {
      QsQueensSquare next = get_neighbour (reached[i], side);

      if (get_region (self, next) == NO_REGION &&
          qs_queens_set_has (&self->figure, next) == is_figure) {
        give_square (self, next, region);
        reached[n_reached++] = next;
      }
    }
  }
}

void
qs_queens_map_init (QsQueensMap *self, int size, QsQueensShape shape, GRand *random)
{
  QsQueensSet board = qs_queens_set_of_board (size);
  int order[QS_QUEENS_MAX_REGIONS];

  *self = (QsQueensMap){ .puzzle = { .size = size, .has_regions = TRUE }, .shape = shape };
  if (shape == QS_QUEENS_SHAPE_FIGURE)
    self->figure = qs_queens_pick_figure (size, random);
  place_queens (self, random);

  QS_QUEENS_SET_FOREACH (square, &board)
    self->puzzle.regions[square.row][square.column] = NO_REGION;
  for (int region = 0; region < size; region++)
    set_region (self, get_queen (self, region), region);

  qs_queens_shuffle (order, size, random);
  for (int i = 0; i < size; i++)
    spread (self, order[i]);
}

/* Moves */

static int
count_neighbours_in (const QsQueensMap *self, QsQueensSquare square, int region)
{
  int count = 0;

  for (int side = 0; side < N_SIDES; side++)
    if (get_region (self, get_neighbour (square, side)) == region)
      count++;
  return count;
}

static gboolean
is_whole (const QsQueensMap *self, int region)
{
  QsQueensSet piece = qs_queens_puzzle_get_piece (&self->puzzle, get_queen (self, region));

  return qs_queens_set_count (&piece) == self->areas[region];
}

static int
get_cost (const QsQueensMap *self, QsQueensSquare square, int old_region, int new_region)
{
  int longer_border = count_neighbours_in (self, square, old_region) -
                      count_neighbours_in (self, square, new_region);
  int imbalance = self->areas[new_region] - self->areas[old_region] + 1;

  return BORDER_COST * longer_border + CLAMP (imbalance, -NOISE / 2, NOISE / 2);
}

/* A region that is too small has a far better chance than its area would give it. */
static QsQueensSquare
pick_growing_square (const QsQueensMap *self, int min_area, GRand *random)
{
  int size = self->puzzle.size;
  int row = g_rand_int_range (random, 0, size);
  int column = g_rand_int_range (random, 0, size);

  if (self->areas[row] < min_area && g_rand_boolean (random))
    return get_queen (self, row);
  return (QsQueensSquare){ .column = column, .row = row };
}

gboolean
qs_queens_map_move_border (QsQueensMap *self, int min_area, GRand *random)
{
  QsQueensSquare beside = pick_growing_square (self, min_area, random);
  QsQueensSquare square = get_neighbour (beside, g_rand_int_range (random, 0, N_SIDES));
  int old_region = get_region (self, square);
  int new_region = self->puzzle.regions[beside.row][beside.column];

  if (old_region < 0 || new_region == old_region || self->queens[square.row] == square.column)
    return FALSE;
  if (qs_queens_set_has (&self->figure, square) || qs_queens_set_has (&self->figure, beside))
    return FALSE;
  if (get_cost (self, square, old_region, new_region) >
      g_rand_int_range (random, -NOISE / 2, NOISE / 2))
    return FALSE;

  give_square (self, square, new_region);
  return self->areas[old_region] >= min_area && is_whole (self, old_region) &&
         is_whole (self, new_region);
}

int
qs_queens_map_count_choices (const QsQueensMap *self)
{
  int n_squares = self->puzzle.size * self->puzzle.size;

  if (self->shape == QS_QUEENS_SHAPE_SYMMETRIC)
    return n_squares / 2;
  return n_squares - qs_queens_set_count (&self->figure);
}

int
qs_queens_map_get_least_area (const QsQueensMap *self)
{
  int least = G_MAXINT;

  for (int region = 0; region < self->puzzle.size; region++)
    least = MIN (least, self->areas[region]);
  return least;
}

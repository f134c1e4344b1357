#include "qs-queens-regions.h"

#include "qs-queens-random.h"

#include <string.h>

#define N_SIDES 4

/* In moves for each square: to even the regions out, and to find a puzzle that is hard enough. */
#define MIN_MOVES 4
#define MAX_MOVES 8
#define MAX_TRIES 200000

/* A move is taken if its cost, in longer borders and more uneven areas, is no more than a random
 * number from a range this wide around zero. */
#define NOISE 10
#define BORDER_COST 2

static const QsQueensSquare sides[N_SIDES] = {
  { .column = 1 }, { .row = 1 }, { .column = -1 }, { .row = -1 }
};

/* Each region has the number of its queen's row. */
typedef struct {
  QsQueensPuzzle puzzle;
  QsQueensGrade grade;
  int queens[QS_QUEENS_MAX_REGIONS];
  int areas[QS_QUEENS_MAX_REGIONS];
} Map;

/* Whether the queens of two neighbouring rows touch. */
static gboolean
has_neighbours (const int *columns, int size)
{
  for (int row = 1; row < size; row++)
    if (ABS (columns[row] - columns[row - 1]) == 1)
      return TRUE;
  return FALSE;
}

/* Places queens at random. One region has the whole board but for the other queens' squares. */
static void
start_map (Map *map, int size, GRand *random)
{
  int largest = g_rand_int_range (random, 0, size);

  *map = (Map){ .puzzle = { size, .has_regions = TRUE } };
  do
    qs_queens_shuffle (map->queens, size, random);
  while (has_neighbours (map->queens, size));

  memset (map->puzzle.regions, largest, sizeof map->puzzle.regions);
  for (int row = 0; row < size; row++) {
    map->puzzle.regions[row][map->queens[row]] = row;
    map->areas[row] = row == largest ? size * size - size + 1 : 1;
  }
}

/* -1 off the board. */
static int
get_region (const QsQueensPuzzle *puzzle, int column, int row)
{
  if (column < 0 || column >= puzzle->size || row < 0 || row >= puzzle->size)
    return -1;
  return puzzle->regions[row][column];
}

static int
count_neighbours_in (const QsQueensPuzzle *puzzle, QsQueensSquare square, int region)
{
  int count = 0;

  for (int i = 0; i < N_SIDES; i++)
    if (get_region (puzzle, square.column + sides[i].column, square.row + sides[i].row) == region)
      count++;
  return count;
}

/* How many squares of @region can be reached from @square, but for those of @seen. */
static int
flood (const QsQueensPuzzle *puzzle, QsQueensSquare square, int region, QsQueensSet *seen)
{
  int count = 1;

  if (get_region (puzzle, square.column, square.row) != region || qs_queens_set_has (seen, square))
    return 0;
  qs_queens_set_put (seen, square, TRUE);
  for (int i = 0; i < N_SIDES; i++)
    count += flood (puzzle,
                    (QsQueensSquare){ .column = square.column + sides[i].column,
                                      .row = square.row + sides[i].row },
                    region, seen);
  return count;
}

/* Moves a random square to a region beside it. Fails, and may leave @map spoilt, if that costs too
 * much or cuts its old region in two. */
static gboolean
move_border (Map *map, GRand *random)
{
  QsQueensPuzzle *puzzle = &map->puzzle;
  int choice = g_rand_int_range (random, 0, puzzle->size * puzzle->size * N_SIDES);
  QsQueensSquare side = sides[choice % N_SIDES];
  QsQueensSquare square = { .column = choice / N_SIDES % puzzle->size,
                            .row = choice / N_SIDES / puzzle->size };
  int old_region = get_region (puzzle, square.column, square.row);
  int new_region = get_region (puzzle, square.column + side.column, square.row + side.row);

  if (new_region < 0 || new_region == old_region || map->queens[square.row] == square.column)
    return FALSE;

  int longer_border = count_neighbours_in (puzzle, square, old_region) -
                      count_neighbours_in (puzzle, square, new_region);
  int imbalance =
      CLAMP (map->areas[new_region] - map->areas[old_region] + 1, -NOISE / 2, NOISE / 2);
  if (BORDER_COST * longer_border + imbalance > g_rand_int_range (random, -NOISE / 2, NOISE / 2))
    return FALSE;

  puzzle->regions[square.row][square.column] = new_region;
  map->areas[new_region]++;
  map->areas[old_region]--;

  QsQueensSquare queen = { .column = map->queens[old_region], .row = old_region };
  QsQueensSet seen = { 0 };

  return flood (puzzle, queen, old_region, &seen) == map->areas[old_region];
}

/* Moves borders until the puzzle has @grade. Fails if that takes too long. */
static gboolean
shape (Map *map, QsQueensGrade grade, GRand *random)
{
  int n_squares = map->puzzle.size * map->puzzle.size;

  for (int n_moves = 0, n_tries = 0; n_moves < MAX_MOVES * n_squares && n_tries < MAX_TRIES;
       n_tries++) {
    Map moved = *map;

    if (!move_border (&moved, random))
      continue;

    /* It never gets easier again, which would throw away the hardest part of the work. */
    moved.grade = qs_queens_grade (&moved.puzzle, grade);
    if (moved.grade != QS_QUEENS_UNGRADED && moved.grade >= map->grade)
      *map = moved;
    n_moves++;
    if (n_moves >= MIN_MOVES * n_squares && map->grade == grade)
      return TRUE;
  }
  return FALSE;
}

QsQueensPuzzle
qs_queens_generate_regions (int size, QsQueensGrade grade, GRand *random)
{
  Map map;

  do
    start_map (&map, size, random);
  while (!shape (&map, grade, random));

  qs_queens_puzzle_renumber (&map.puzzle);
  return map.puzzle;
}

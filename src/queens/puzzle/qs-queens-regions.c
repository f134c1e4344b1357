#include "qs-queens-regions.h"

/* In moves for each square that can move. Balancing moves even out the areas of the regions, with
 * only the deductions that are quick to check. Hardening moves then make the puzzle hard. */
#define BALANCING_MOVES 2
#define MAX_BALANCING_MOVES 4
#define HARDENING_MOVES 1
#define MAX_HARDENING_MOVES 3

/* A small board is balanced as if it had this many squares: that is cheap, and looks better. */
#define MIN_BALANCING_SQUARES 100

#define MAX_TRIES_PER_MOVE 100

/* An attempt costs more on a larger board, and succeeds more often. */
#define MAX_ATTEMPTED_SQUARES 12000

/* The order of the regions decides between deductions, and so can change the rating. */
static QsQueensRating
rate (const QsQueensMap *map, QsQueensGrade limit)
{
  QsQueensPuzzle puzzle = map->puzzle;

  qs_queens_puzzle_renumber (&puzzle);
  return qs_queens_rate (&puzzle, limit);
}

typedef struct {
  QsQueensMap map;
  QsQueensRating rating;
  int min_area;
  GRand *random;
} Shaping;

/* The puzzle never gets easier again, which would throw away the hardest part of the work. */
static void
try_move (Shaping *shaping, QsQueensGrade limit)
{
  for (int i = 0; i < MAX_TRIES_PER_MOVE; i++) {
    QsQueensMap moved = shaping->map;

    if (!qs_queens_map_move_border (&moved, shaping->min_area, shaping->random))
      continue;

    QsQueensRating rating = rate (&moved, limit);
    if (rating.grade <= limit && rating.grade >= shaping->rating.grade &&
        (rating.n_hard >= shaping->rating.n_hard || rating.grade > shaping->rating.grade)) {
      shaping->map = moved;
      shaping->rating = rating;
    }
    return;
  }
}

static gboolean
has_small_region (const Shaping *shaping)
{
  return qs_queens_map_get_least_area (&shaping->map) < shaping->min_area;
}

/* Moves borders until the puzzle has the @wanted grade. Fails if that takes too long. */
static gboolean
shape_regions (QsQueensMap *map, QsQueensGrade wanted, GRand *random)
{
  int n_squares = qs_queens_map_count_choices (map);
  int n_to_balance = MAX (n_squares, MIN_BALANCING_SQUARES);
  QsQueensGrade quick = MIN (wanted, QS_QUEENS_MEDIUM);
  Shaping shaping = {
    .map = *map,
    .rating = rate (map, quick),
    .min_area = wanted == QS_QUEENS_EASY ? 1 : 2,
    .random = random,
  };

  for (int i = 0; i < MAX_BALANCING_MOVES * n_to_balance; i++) {
    if (i >= BALANCING_MOVES * n_to_balance && !has_small_region (&shaping))
      break;
    try_move (&shaping, quick);
  }
  if (has_small_region (&shaping))
    return FALSE;

  for (int i = 0; i < MAX_HARDENING_MOVES * n_squares; i++) {
    if (i >= HARDENING_MOVES * n_squares && shaping.rating.grade == wanted)
      break;
    try_move (&shaping, wanted);
  }
  *map = shaping.map;
  return shaping.rating.grade == wanted;
}

QsQueensPuzzle
qs_queens_generate_regions (int size, QsQueensGrade grade, QsQueensShape shape, GRand *random)
{
  int max_attempts = MAX_ATTEMPTED_SQUARES / (size * size);
  QsQueensMap map;

  for (int attempt = 1;; attempt++) {
    do
      qs_queens_map_init (&map, size, shape, random);
    while (rate (&map, MIN (grade, QS_QUEENS_MEDIUM)).grade == QS_QUEENS_UNGRADED);

    if (shape_regions (&map, grade, random))
      break;
    if (attempt % max_attempts == 0 && grade > QS_QUEENS_EASY)
      grade--;
  }
  qs_queens_puzzle_renumber (&map.puzzle);
  return map.puzzle;
}

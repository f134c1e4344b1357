#include "qs-queens-generate.h"

#include "qs-queens-random.h"
#include "qs-queens-regions.h"
#include "qs-queens-solve.h"

#define MIN_REGIONS 5
#define MIN_SHAPED_REGIONS 7
#define MAX_REGIONS 14
#define MAX_GIVENS_SIZE 16

#define MAX_GIVEN_ATTEMPTS 300

/* Starts from a solution, and takes away each queen that can be deduced from the rest. */
static QsQueensPuzzle
thin_out_solution (const QsQueensPuzzleSpec *spec, GRand *random)
{
  g_autofree guint32 *columns = qs_queens_solve (spec->size, NULL, g_rand_int (random), NULL, NULL);
  QsQueensPuzzle puzzle = { .size = spec->size };
  int rows[MAX_GIVENS_SIZE];

  for (int row = 0; row < spec->size; row++)
    puzzle.givens.rows[row] = 1U << columns[row];
  qs_queens_shuffle (rows, spec->size, random);
  for (int i = 0; i < spec->size; i++) {
    QsQueensPuzzle thinner = puzzle;

    thinner.givens.rows[rows[i]] = 0;
    if (qs_queens_grade (&thinner, spec->grade) <= spec->grade)
      puzzle = thinner;
  }
  return puzzle;
}

/* Keeps the hardest of several attempts, and stops at one that is as hard as wanted. */
static QsQueensPuzzle
generate_givens (const QsQueensPuzzleSpec *spec, GRand *random)
{
  QsQueensPuzzle best = { 0 };
  int best_grade = -1;

  for (int i = 0; i < MAX_GIVEN_ATTEMPTS && best_grade < (int) spec->grade; i++) {
    QsQueensPuzzle puzzle = thin_out_solution (spec, random);
    int grade = qs_queens_grade (&puzzle, spec->grade);

    if (grade > best_grade) {
      best = puzzle;
      best_grade = grade;
    }
  }
  return best;
}

int
qs_queens_get_min_generated_size (const QsQueensPuzzleSpec *spec)
{
  if (!spec->regions)
    return QS_QUEENS_MIN_PUZZLE_SIZE;
  return spec->shape == QS_QUEENS_SHAPE_FREE ? MIN_REGIONS : MIN_SHAPED_REGIONS;
}

int
qs_queens_get_max_generated_size (const QsQueensPuzzleSpec *spec)
{
  return spec->regions ? MAX_REGIONS : MAX_GIVENS_SIZE;
}

QsQueensPuzzle
qs_queens_generate (const QsQueensPuzzleSpec *spec)
{
  g_autoptr (GRand) random = qs_queens_new_random (spec->seed);

  g_assert (spec->grade != QS_QUEENS_UNGRADED);
  g_assert (spec->size >= qs_queens_get_min_generated_size (spec));
  g_assert (spec->size <= qs_queens_get_max_generated_size (spec));

  if (spec->regions)
    return qs_queens_generate_regions (spec->size, spec->grade, spec->shape, random);
  return generate_givens (spec, random);
}

QsQueensPuzzleSpec
qs_queens_puzzle_spec_for_day (guint32 day)
{
  static const QsQueensPuzzleSpec week[] = {
    [G_DATE_MONDAY] = { .size = 7, .grade = QS_QUEENS_EASY },
    [G_DATE_TUESDAY] = { .size = 7, .grade = QS_QUEENS_MEDIUM, .shape = QS_QUEENS_SHAPE_FIGURE },
    [G_DATE_WEDNESDAY] = { .size = 8, .grade = QS_QUEENS_MEDIUM },
    [G_DATE_THURSDAY] = { .size = 9,
                          .grade = QS_QUEENS_MEDIUM,
                          .shape = QS_QUEENS_SHAPE_SYMMETRIC },
    [G_DATE_FRIDAY] = { .size = 8, .grade = QS_QUEENS_HARD },
    [G_DATE_SATURDAY] = { .size = 9, .grade = QS_QUEENS_HARD, .shape = QS_QUEENS_SHAPE_FIGURE },
    [G_DATE_SUNDAY] = { .size = 10, .grade = QS_QUEENS_EXPERT },
  };
  GDate date = { 0 };

  g_date_set_julian (&date, day);

  QsQueensPuzzleSpec spec = week[g_date_get_weekday (&date)];

  spec.regions = TRUE;
  spec.seed = day;
  return spec;
}

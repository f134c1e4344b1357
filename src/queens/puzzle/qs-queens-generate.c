#include "qs-queens-generate.h"

#include "qs-queens-random.h"
#include "qs-queens-regions.h"
#include "qs-queens-solve.h"

#define MAX_GIVEN_ATTEMPTS 300

/* Starts from a solution, and takes away each queen that can be deduced from the rest. */
static QsQueensPuzzle
thin_out_solution (const QsQueensPuzzleSpec *spec, GRand *random)
{
  g_autofree guint32 *columns = qs_queens_solve (spec->size, NULL, g_rand_int (random), NULL, NULL);
  QsQueensPuzzle puzzle = { .size = spec->size };
  int rows[QS_QUEENS_MAX_GENERATED_SIZE];

  for (int row = 0; row < spec->size; row++)
    puzzle.givens.rows[row] = 1U << columns[row];
  qs_queens_shuffle (rows, spec->size, random);
  for (int i = 0; i < spec->size; i++) {
    QsQueensPuzzle thinner = puzzle;

    thinner.givens.rows[rows[i]] = 0;
    if (qs_queens_grade (&thinner, spec->grade) != QS_QUEENS_UNGRADED)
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
qs_queens_get_min_generated_size (gboolean regions)
{
  return regions ? QS_QUEENS_MIN_REGIONS : QS_QUEENS_MIN_PUZZLE_SIZE;
}

int
qs_queens_get_max_generated_size (gboolean regions)
{
  return regions ? QS_QUEENS_MAX_REGIONS : QS_QUEENS_MAX_GENERATED_SIZE;
}

QsQueensPuzzle
qs_queens_generate (const QsQueensPuzzleSpec *spec)
{
  g_autoptr (GRand) random = qs_queens_new_random (spec->seed);

  g_assert (spec->grade != QS_QUEENS_UNGRADED);
  g_assert (spec->size >= qs_queens_get_min_generated_size (spec->regions));
  g_assert (spec->size <= qs_queens_get_max_generated_size (spec->regions));

  if (spec->regions)
    return qs_queens_generate_regions (spec->size, spec->grade, random);
  return generate_givens (spec, random);
}

QsQueensPuzzleSpec
qs_queens_puzzle_spec_for_day (GDateTime *day)
{
  static const struct {
    int size;
    QsQueensGrade grade;
  } week[] = {
    [G_DATE_MONDAY] = { .size = 7, .grade = QS_QUEENS_EASY },
    [G_DATE_TUESDAY] = { .size = 7, .grade = QS_QUEENS_MEDIUM },
    [G_DATE_WEDNESDAY] = { .size = 8, .grade = QS_QUEENS_MEDIUM },
    [G_DATE_THURSDAY] = { .size = 9, .grade = QS_QUEENS_MEDIUM },
    [G_DATE_FRIDAY] = { .size = 8, .grade = QS_QUEENS_HARD },
    [G_DATE_SATURDAY] = { .size = 9, .grade = QS_QUEENS_HARD },
    [G_DATE_SUNDAY] = { .size = 10, .grade = QS_QUEENS_HARD },
  };
  int weekday = g_date_time_get_day_of_week (day);

  return (QsQueensPuzzleSpec){ .size = week[weekday].size,
                               .regions = TRUE,
                               .grade = week[weekday].grade,
                               .seed = g_date_time_get_year (day) * 10000 +
                                       g_date_time_get_month (day) * 100 +
                                       g_date_time_get_day_of_month (day) };
}

/* Times the making of puzzles of every kind, shape, size and grade. */
#include "qs-queens-generate.h"

#include <stdlib.h>

#define N_SEEDS 20
#define TARGET_SECONDS 2.0

static double
measure_slowest (QsQueensPuzzleSpec spec)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double slowest = 0;

  for (spec.seed = 0; spec.seed < N_SEEDS; spec.seed++) {
    g_timer_start (timer);
    qs_queens_generate (&spec);
    slowest = MAX (slowest, g_timer_elapsed (timer, NULL));
  }
  return slowest;
}

static double
measure_kind (const char *name, QsQueensPuzzleSpec spec)
{
  double slowest = 0;

  for (spec.size = qs_queens_get_min_generated_size (&spec);
       spec.size <= qs_queens_get_max_generated_size (&spec); spec.size++) {
    g_print ("%-9s %2d:", name, spec.size);
    for (spec.grade = QS_QUEENS_EASY; spec.grade <= QS_QUEENS_EXPERT; spec.grade++) {
      double seconds = measure_slowest (spec);

      g_print (" %.3f", seconds);
      slowest = MAX (slowest, seconds);
    }
    g_print ("\n");
  }
  return slowest;
}

int
main (void)
{
  static const struct {
    const char *name;
    QsQueensPuzzleSpec spec;
  } kinds[] = {
    { "givens", { .regions = FALSE } },
    { "free", { .regions = TRUE } },
    { "symmetric", { .regions = TRUE, .shape = QS_QUEENS_SHAPE_SYMMETRIC } },
    { "figure", { .regions = TRUE, .shape = QS_QUEENS_SHAPE_FIGURE } },
  };
  double slowest = 0;

  g_print ("The slowest of %d, in seconds: easy, medium, hard, expert\n", N_SEEDS);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    double seconds = measure_kind (kinds[i].name, kinds[i].spec);

    slowest = MAX (slowest, seconds);
  }
  return slowest < TARGET_SECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Times the making of puzzles of every kind, size and grade. */
#include "qs-queens-generate.h"

#include <stdlib.h>

#define N_SEEDS 100
#define TARGET_SECONDS 1.0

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

int
main (void)
{
  double slowest = 0;

  g_print ("The slowest of %d, in seconds: easy, medium, hard\n", N_SEEDS);
  for (int regions = FALSE; regions <= TRUE; regions++) {
    for (int size = qs_queens_get_min_generated_size (regions);
         size <= qs_queens_get_max_generated_size (regions); size++) {
      g_print ("%s %2d:", regions ? "regions" : "givens ", size);
      for (int grade = QS_QUEENS_EASY; grade <= QS_QUEENS_HARD; grade++) {
        double seconds = measure_slowest (
            (QsQueensPuzzleSpec){ .size = size, .regions = regions, .grade = grade, .seed = 0 });

        g_print (" %.3f", seconds);
        slowest = MAX (slowest, seconds);
      }
      g_print ("\n");
    }
  }
  return slowest < TARGET_SECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Times the search of a library for patterns, on one thread and on all, and by plain replay.
 * Usage: bench-patterns LIBRARY PATTERN… */
#include "plain-search.h"
#include "qs-library-game.h"
#include "qs-library-query.h"
#include "qs-pattern-search.h"

#include <stdio.h>

#define N_RUNS 5
#define GAMES_FOR_PLAIN_REPLAY 500
#define SIZE 19

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static double
time_search (const QsPatternSearch *search, QsLibrary *library, QsPatternIndex *index,
             guint *n_games)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (QsPatternResult) result = qs_pattern_search_run (search, library, index, NULL);

    best = MIN (best, milliseconds_since (start));
    *n_games = result->score.n_games;
  }
  return best;
}

/* Scaled up from a sample, whose loading does not count. */
static double
time_plain_replay (const QsPattern *pattern, QsLibrary *library)
{
  g_autoptr (GArray) ids = qs_library_find_games_of (library, NULL, NULL);
  g_autoptr (QsPatternResult) result = qs_pattern_result_new ();
  guint step = MAX (ids->len / GAMES_FOR_PLAIN_REPLAY, 1);
  double total = 0;

  for (guint i = 0; i < ids->len; i += step) {
    g_autoptr (QsCollection) record =
        qs_library_game_load_record (library, g_array_index (ids, gint64, i));
    gint64 start = g_get_monotonic_time ();

    plain_search (pattern, qs_collection_get (record, 0)->root, result);
    total += milliseconds_since (start);
  }
  return total * step;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QsLibrary) library =
      qs_library_open (argc > 1 ? argv[1] : ".", QS_LIBRARY_IF_PRESENT, NULL, &error);
  g_autoptr (QsPatternIndex) index = qs_pattern_index_new ();
  gint64 start = g_get_monotonic_time ();

  g_assert_no_error (error);
  qs_pattern_index_update (index, library, &error);
  g_assert_no_error (error);
  printf ("Loading the index: %.0f ms\n", milliseconds_since (start));

  for (int i = 2; i < argc; i++) {
    g_autofree char *name = g_path_get_basename (argv[i]);
    g_autofree char *text = NULL;
    gsize length = 0;
    QsPatternSearch search = { .n_threads = 1 };
    guint n_games = 0;

    if (g_file_get_contents (argv[i], &text, &length, &error))
      qs_pattern_parse (&search.pattern, text, length, &error);
    g_assert_no_error (error);
    search.pattern.board_width = SIZE;
    search.pattern.board_height = SIZE;

    double alone = time_search (&search, library, index, &n_games);
    search.n_threads = g_get_num_processors ();
    double together = time_search (&search, library, index, &n_games);

    printf ("%-22s %6u games %7.1f ms on one thread %7.1f ms on all %8.0f ms by plain replay\n",
            name, n_games, alone, together, time_plain_replay (&search.pattern, library));
  }
  return 0;
}

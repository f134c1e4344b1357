/* The order and the arguments of the signals, and which properties each operation notifies. */
#include "qs-queens-coach.h"
#include "qs-queens-counter.h"
#include "qs-queens-finder.h"
#include "qs-queens-playback.h"
#include "qs-queens-slide-show.h"
#include "sandbox.h"
#include "signal-log.h"

#include <string.h>

static void
notified_cb (GObject *object, GParamSpec *pspec, GPtrArray *names)
{
  g_ptr_array_add (names, (gpointer) pspec->name);
}

/* Collects the names of the properties that @object notifies, for as long as it lives. */
static GPtrArray *
log_notifications (GObject *object)
{
  GPtrArray *names = g_ptr_array_new ();

  g_signal_connect (object, "notify", G_CALLBACK (notified_cb), names);
  g_object_set_data_full (object, "notified", names, (GDestroyNotify) g_ptr_array_unref);
  return names;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Empties the log. @expected is in alphabetical order. */
static void
assert_notified (GPtrArray *names, const char *expected)
{
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  g_autofree char *actual = g_strjoinv (" ", (GStrv) names->pdata);

  g_assert_cmpstr (actual, ==, expected);
  g_ptr_array_set_size (names, 0);
}

/* Browse */

static GtSignalLogger *
log_model (QsQueensModel *model)
{
  return log_signals (model, "items-changed solution-changed notify::size notify::distinct");
}

static void
pop_solution_changed (GtSignalLogger *logger, QsQueensModel *model, QsQueensSymmetry expected)
{
  guint symmetry = G_MAXUINT;

  gt_signal_logger_assert_emission_pop (logger, model, "solution-changed", &symmetry);
  g_assert_cmpuint (symmetry, ==, expected);
}

static void
pop_items_changed (GtSignalLogger *logger, QsQueensModel *model, guint n_before, guint n_after)
{
  const guint expected[][3] = { { 0, n_before, 0 }, { 0, 0, n_after } };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    guint change[3] = { 0 };

    gt_signal_logger_assert_emission_pop (logger, model, "items-changed", &change[0], &change[1],
                                          &change[2]);
    g_assert_cmpmem (change, sizeof change, expected[i], sizeof change);
  }
}

static void
test_queens_browse (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  g_autoptr (GtSignalLogger) logger = log_model (model);

  qs_queens_model_set_index (model, 0);
  qs_queens_model_set_size (model, 8);
  qs_queens_model_set_distinct (model, FALSE);
  gt_signal_logger_assert_no_emissions (logger);

  qs_queens_model_set_index (model, 4);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  qs_queens_model_transform (model, QS_QUEENS_QUARTER_TURN);
  pop_solution_changed (logger, model, QS_QUEENS_QUARTER_TURN);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_queens_lists (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  g_autoptr (GtSignalLogger) logger = log_model (model);

  qs_queens_model_set_distinct (model, TRUE);
  pop_items_changed (logger, model, 92, 12);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "distinct");

  qs_queens_model_set_size (model, 7);
  pop_items_changed (logger, model, 12, 6);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "size");

  qs_queens_model_transform (model, QS_QUEENS_FLIP);
  pop_items_changed (logger, model, 6, 40);
  pop_solution_changed (logger, model, QS_QUEENS_FLIP);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "distinct");
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_model_properties (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  GPtrArray *notified = log_notifications (G_OBJECT (model));

  g_object_set (model, "size", 8, "distinct", FALSE, "index", 0, "indexing", TRUE, NULL);
  assert_notified (notified, "");
  qs_queens_model_set_distinct (model, TRUE);
  assert_notified (notified, "distinct n-items");
  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 0, .row = 0 });
  assert_notified (notified, "distinct n-classes n-items pins");
  g_object_set (model, "index", 2, NULL);
  assert_notified (notified, "index");
  qs_queens_model_set_size (model, 17);
  assert_notified (notified, "has-solution index listed n-classes n-items pins size");

  qs_queens_model_set_size (model, 12);
  assert_notified (notified, "complete indexing listed progress size");
  qs_queens_model_set_indexing (model, FALSE);
  assert_notified (notified, "indexing");
  qs_queens_model_await_index (model, G_MAXINT);
  assert_notified (notified, "awaited-index indexing");
  WAIT_UNTIL (qs_queens_model_is_complete (model));
  g_assert_cmpuint (qs_queens_model_get_awaited_index (model), ==, QS_QUEENS_UNNUMBERED);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 14199);
}

static void
test_slide_show (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  g_autoptr (QsQueensSlideShow) slide_show = qs_queens_slide_show_new (model);
  GPtrArray *notified = log_notifications (G_OBJECT (slide_show));

  qs_queens_model_set_index (model, 90);
  qs_queens_slide_show_set_running (slide_show, TRUE);
  assert_notified (notified, "running");
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 91);
  WAIT_UNTIL (qs_queens_model_get_index (model) == 0);

  qs_queens_model_set_size (model, 3);
  assert_notified (notified, "running");
  qs_queens_slide_show_set_running (slide_show, TRUE);
  g_assert_false (qs_queens_slide_show_is_running (slide_show));
}

static void
test_counter (void)
{
  g_autoptr (QsQueensCounter) counter = qs_queens_counter_new ();
  GPtrArray *notified = log_notifications (G_OBJECT (counter));

  qs_queens_counter_start (counter);
  assert_notified (notified, "running");
  WAIT_UNTIL (!qs_queens_counter_is_running (counter));
  g_assert_cmpuint (qs_queens_counter_get_n_solutions (counter), ==, 92);
  g_assert_cmpuint (qs_queens_counter_get_n_classes (counter), ==, 12);
  g_ptr_array_set_size (notified, 0);

  qs_queens_counter_set_size (counter, 28);
  assert_notified (notified, "countable n-classes n-solutions size");
  qs_queens_counter_set_size (counter, 12);
  qs_queens_counter_start (counter);
  assert_notified (notified, "countable running size");

  /* Another size stops the count, and an old result comes back. */
  qs_queens_counter_set_size (counter, 8);
  assert_notified (notified, "n-classes n-solutions running size");
  g_assert_cmpuint (qs_queens_counter_get_n_solutions (counter), ==, 92);
}

static void
test_finder (void)
{
  g_autoptr (QsQueensFinder) finder = qs_queens_finder_new ();
  GPtrArray *notified = log_notifications (G_OBJECT (finder));

  qs_queens_finder_set_size (finder, 100);
  qs_queens_finder_find (finder);
  assert_notified (notified, "busy size");
  WAIT_UNTIL (!qs_queens_finder_is_busy (finder));
  assert_notified (notified, "busy columns");
  g_assert_cmpuint (g_bytes_get_size (qs_queens_finder_get_columns (finder)), ==,
                    100 * sizeof (guint32));

  qs_queens_finder_find (finder);
  assert_notified (notified, "busy");
  qs_queens_finder_set_size (finder, 50);
  assert_notified (notified, "busy columns size");
  g_assert_null (qs_queens_finder_get_columns (finder));
}

/* Watch */

static void
pop_moved (GtSignalLogger *logger, QsQueensPlayback *playback, int expected)
{
  int n_steps = 0;

  gt_signal_logger_assert_emission_pop (logger, playback, "moved", &n_steps);
  g_assert_cmpint (n_steps, ==, expected);
}

static void
test_playback (void)
{
  g_autoptr (QsQueensPlayback) playback = qs_queens_playback_new ();
  g_autoptr (GtSignalLogger) logger = log_signals (playback, "moved");
  GPtrArray *notified = log_notifications (G_OBJECT (playback));

  g_object_set (playback, "size", 8, "method", QS_QUEENS_METHOD_PLAIN, "position", 0, "playing",
                FALSE, NULL);
  assert_notified (notified, "");

  qs_playback_set_playing (QS_PLAYBACK (playback), TRUE);
  pop_moved (logger, playback, 1);
  assert_notified (notified, "playing position");
  qs_playback_set_position (QS_PLAYBACK (playback), 3);
  pop_moved (logger, playback, 2);
  assert_notified (notified, "playing position");
  qs_playback_run_to (QS_PLAYBACK (playback), QS_STEP_BIT (QS_QUEENS_STEP_PLACE));
  pop_moved (logger, playback, 31);
  assert_notified (notified, "n-placements n-tests position");
  qs_playback_step (QS_PLAYBACK (playback), QS_STRIDE_USUAL, -1);
  pop_moved (logger, playback, -1);
  assert_notified (notified, "n-placements position");

  qs_queens_playback_set_method (playback, QS_QUEENS_METHOD_MIN_CONFLICTS);
  assert_notified (notified, "method n-tests position");
  qs_queens_playback_reshuffle (playback);
  assert_notified (notified, "");
  g_object_set (playback, "size", 5, "speed", 60, NULL);
  assert_notified (notified, "size speed");
  gt_signal_logger_assert_no_emissions (logger);
}

/* Solve */

static void
board_changed_cb (QsQueensGame *game, const QsQueensSet *squares, GString *log)
{
  g_autofree char *names = squares != NULL ? qs_queens_set_print (squares, " ") : g_strdup ("all");

  g_string_append_printf (log, "[%s]", names);
}

static void
completed_cb (QsQueensGame *game, GString *log)
{
  g_string_append (log, "[completed]");
}

static void
close_game (QsQueensGame *game)
{
  qs_queens_game_flush (game);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_finalize_object (game);
}

static void
test_game (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  GPtrArray *notified = log_notifications (G_OBJECT (game));
  g_autoptr (GString) log = g_string_new (NULL);
  QsQueensPuzzle puzzle;

  g_signal_connect (game, "board-changed", G_CALLBACK (board_changed_cb), log);
  g_signal_connect (game, "completed", G_CALLBACK (completed_cb), log);
  g_assert_true (qs_queens_puzzle_from_id (&puzzle, "Q1-4-b1-d2-a3", NULL));

  qs_queens_game_start (game, &puzzle, 0);
  assert_notified (notified, "grade n-queens puzzle size");
  qs_queens_game_start (game, &puzzle, 0);
  assert_notified (notified, "");
  qs_queens_game_set_marks (game, &(QsQueensSet){ .rows[3] = 3 }, TRUE, FALSE);
  assert_notified (notified, "can-clear can-undo");
  qs_queens_game_count_hint (game);
  assert_notified (notified, "n-hints");
  qs_queens_game_toggle_queen (game, (QsQueensSquare){ .column = 2, .row = 3 });
  assert_notified (notified, "n-queens solved");
  qs_queens_game_undo (game);
  assert_notified (notified, "can-redo n-queens solved");

  qs_queens_game_add_viewer (game);
  WAIT_UNTIL (notified->len > 0);
  assert_notified (notified, "seconds");
  qs_queens_game_remove_viewer (game);

  qs_queens_game_redo (game);
  g_assert_cmpstr (log->str, ==, "[all][a4 b4][c4][completed][c4][c4]");
  close_game (game);
}

static void
test_coach (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  QsQueensCoach *coach = qs_queens_coach_new (game);
  GPtrArray *notified = log_notifications (G_OBJECT (coach));

  qs_queens_game_toggle_queen (game, (QsQueensSquare){ .column = 0, .row = 0 });
  assert_notified (notified, "");
  qs_queens_coach_find_hint (coach);
  assert_notified (notified, "busy state");
  WAIT_UNTIL (!qs_queens_coach_is_busy (coach));
  assert_notified (notified, "busy can-follow-hint hint state");

  /* Asking for the puzzle in hand changes no square, and yet it puts the hint away. */
  qs_queens_coach_start_puzzle (coach,
                                &(QsQueensPuzzleSpec){ .size = 8, .grade = QS_QUEENS_UNGRADED });
  assert_notified (notified, "can-follow-hint hint state");
  g_assert_true (qs_queens_game_can_clear (game));
  g_assert_finalize_object (coach);
  close_game (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/signals/queens/browse", test_queens_browse);
  g_test_add_func ("/signals/queens/lists", test_queens_lists);
  g_test_add_func ("/signals/queens/model-properties", test_model_properties);
  g_test_add_func ("/signals/queens/slide-show", test_slide_show);
  g_test_add_func ("/signals/queens/counter", test_counter);
  g_test_add_func ("/signals/queens/finder", test_finder);
  g_test_add_func ("/signals/queens/playback", test_playback);
  sandbox_add_test ("/signals/queens/game", test_game);
  sandbox_add_test ("/signals/queens/coach", test_coach);
  return sandbox_run_tests ();
}

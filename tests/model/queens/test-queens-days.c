/* The days' puzzles, their history, the painter's design and the walkthrough. */
#include "qs-queens-coach.h"
#include "qs-queens-design.h"
#include "qs-queens-walkthrough.h"
#include "qs-today.h"
#include "sandbox.h"

#include <glib/gstdio.h>
#include <string.h>

#define ID "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCDD"
#define CHRISTMAS 739975

static QsQueensPuzzle
get_puzzle (void)
{
  QsQueensPuzzle puzzle;

  g_assert_true (qs_queens_puzzle_from_id (&puzzle, ID, NULL));
  return puzzle;
}

static void
close_game (QsQueensGame *game)
{
  qs_queens_game_flush (game);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_object_unref (game);
}

static void
solve (QsQueensGame *game)
{
  QsQueensSet solution;

  g_assert_true (
      qs_queens_finish (&qs_queens_game_get_progress (game)->puzzle, NULL, &solution, NULL));
  qs_queens_set_subtract (&solution, &qs_queens_game_get_progress (game)->queens);
  QS_QUEENS_SET_FOREACH (queen, &solution)
    qs_queens_game_toggle_queen (game, queen);
}

static char *
write_file (const char *base, const char *name, const char *text)
{
  g_autofree char *folder = g_build_filename (base, "queenstone", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
write_puzzle_of_release_1 (const char *queens, guint32 day)
{
  g_autofree char *text = g_strdup_printf ("[Queenstone Puzzle]\nVersion=1\nId=" ID
                                           "\nQueens=%s\nMarks=\nSeconds=75\nHints=0\nDay=%u\n",
                                           queens, day);

  g_free (write_file (g_get_user_state_dir (), "puzzle", text));
}

static void
test_a_day_is_as_it_was_left (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  QsQueensCoach *coach = qs_queens_coach_new (game);

  qs_queens_coach_open_day (coach, CHRISTMAS);
  WAIT_UNTIL (!qs_queens_coach_is_busy (coach));
  g_assert_false (qs_queens_game_can_undo (game));
  qs_queens_game_count_hint (game);
  solve (game);
  qs_queens_game_start (game, &(QsQueensPuzzle){ .size = 5 }, 0);
  g_object_unref (coach);
  close_game (game);

  game = qs_queens_game_new (NULL);
  g_assert_false (qs_queens_game_resume_day (game, CHRISTMAS + 1));
  g_assert_true (qs_queens_game_resume_day (game, CHRISTMAS));
  g_assert_true (qs_queens_game_is_solved (game));
  g_assert_cmpuint (qs_queens_game_get_progress (game)->n_hints, ==, 1);

  /* The first result stands. */
  qs_queens_game_clear (game);
  qs_queens_game_count_hint (game);
  solve (game);
  g_assert_cmpuint (
      qs_queens_history_get_day (qs_queens_game_get_history (game), CHRISTMAS).n_hints, ==, 1);
  close_game (game);
}

static void
test_the_id_of_today_opens_as_today (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  QsQueensCoach *coach = qs_queens_coach_new (game);
  guint32 today = qs_get_today ();
  QsQueensPuzzleSpec spec = qs_queens_puzzle_spec_for_day (today);
  QsQueensPuzzle puzzle = qs_queens_generate (&spec);

  qs_queens_coach_open (coach, &puzzle);
  WAIT_UNTIL (!qs_queens_coach_is_busy (coach));
  if (qs_get_today () == today)
    g_assert_cmpuint (qs_queens_game_get_progress (game)->day, ==, today);
  g_object_unref (coach);
  close_game (game);
}

static void
test_the_puzzle_of_release_1_carries_over (void)
{
  QsQueensPuzzle puzzle = get_puzzle ();

  write_puzzle_of_release_1 ("e1", CHRISTMAS);

  QsQueensGame *game = qs_queens_game_new (NULL);
  const QsQueensProgress *now = qs_queens_game_get_progress (game);

  g_assert_false (qs_queens_game_begin_day (game, now->last_played));
  g_assert_true (qs_queens_game_begin_day (game, now->last_played + 1));
  g_assert_false (qs_queens_game_begin_day (game, now->last_played + 1));
  qs_queens_game_start (game, &(QsQueensPuzzle){ .size = 5 }, 0);
  g_assert_true (qs_queens_game_resume_day (game, CHRISTMAS));
  g_assert_true (qs_queens_puzzle_equal (&now->puzzle, &puzzle));
  g_assert_cmpuint (now->seconds, ==, 75);
  close_game (game);

  write_puzzle_of_release_1 ("e1;c2;a3;d4;b5", CHRISTMAS + 1);
  game = qs_queens_game_new (NULL);
  g_assert_cmpint (
      qs_queens_history_get_day (qs_queens_game_get_history (game), CHRISTMAS + 1).state, ==,
      QS_QUEENS_DAY_SOLVED);
  g_assert_true (qs_queens_game_begin_day (game, qs_get_today ()));
  close_game (game);
}

static void
test_a_puzzle_that_no_day_keeps_is_not_left (void)
{
  write_puzzle_of_release_1 ("e1", 0);

  QsQueensGame *game = qs_queens_game_new (NULL);

  g_assert_false (qs_queens_game_begin_day (game, qs_get_today () + 9));
  close_game (game);
}

static gboolean
add_solve (QsQueensHistory *history, guint32 day, guint32 solved, guint seconds, guint n_hints)
{
  QsQueensProgress progress = { .puzzle = get_puzzle (),
                                .seconds = seconds,
                                .n_hints = n_hints,
                                .day = day,
                                .last_played = solved };

  return qs_queens_history_add_solve (history, &progress, QS_QUEENS_MEDIUM);
}

static void
test_streaks_and_best_times (void)
{
  g_autoptr (QsQueensHistory) history = qs_queens_history_load (NULL);

  g_assert_false (add_solve (history, 101, 101, 60, 0));
  g_assert_false (add_solve (history, 102, 102, 10, 1));
  g_assert_true (add_solve (history, 103, 103, 50, 0));
  g_assert_false (add_solve (history, 104, 105, 55, 0));
  add_solve (history, 105, 105, 90, 0);
  add_solve (history, 106, 106, 90, 0);

  g_assert_cmpuint (qs_queens_history_get_best_time (history, TRUE, 5, QS_QUEENS_MEDIUM), ==, 50);
  g_assert_cmpuint (qs_queens_history_get_best_time (history, TRUE, 5, QS_QUEENS_HARD), ==, 0);
  g_assert_cmpint (qs_queens_history_get_day (history, 104).state, ==, QS_QUEENS_DAY_SOLVED_LATE);
  g_assert_cmpuint (qs_queens_history_tally (history, 106).n_solved, ==, 6);
  g_assert_cmpuint (qs_queens_history_tally (history, 106).longest_streak, ==, 3);
  g_assert_cmpuint (qs_queens_history_tally (history, 106).streak, ==, 2);
  g_assert_cmpuint (qs_queens_history_tally (history, 107).streak, ==, 2);
  g_assert_cmpuint (qs_queens_history_tally (history, 108).streak, ==, 0);
}

static void
test_history_of_version_1 (void)
{
  g_autofree char *text = NULL;
  QsQueensProgress progress;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "version-1.history", NULL),
                                      &text, NULL, NULL));
  g_free (write_file (g_get_user_data_dir (), "puzzle-history", text));

  g_autoptr (QsQueensHistory) history = qs_queens_history_load (NULL);

  g_assert_cmpuint (qs_queens_history_get_day (history, CHRISTMAS).seconds, ==, 75);
  g_assert_cmpuint (qs_queens_history_get_best_time (history, TRUE, 5, QS_QUEENS_MEDIUM), ==, 75);
  g_assert_true (qs_queens_history_find (history, CHRISTMAS, &progress));
  g_assert_true (qs_queens_progress_is_solved (&progress));
}

static void
test_a_newer_history_is_kept (void)
{
  g_autofree char *path = write_file (g_get_user_data_dir (), "puzzle-history",
                                      "[Queenstone Puzzle History]\nVersion=2\n");
  g_autoptr (GError) error = NULL;

  close_game (qs_queens_game_new (&error));
  g_assert_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NEWER);

  g_autofree char *aside = g_strdup (strstr (error->message, path));
  aside[strlen (aside) - 1] = '\0';
  g_assert_true (g_file_test (aside, G_FILE_TEST_IS_REGULAR));
}

static QsQueensVerdictKind
wait_for_verdict (QsQueensDesign *design)
{
  WAIT_UNTIL (qs_queens_design_get_verdict (design)->kind != QS_QUEENS_VERDICT_PENDING);
  return qs_queens_design_get_verdict (design)->kind;
}

static void
test_painting (void)
{
  g_autoptr (QsQueensDesign) design = qs_queens_design_new ();
  QsQueensPuzzle puzzle = get_puzzle ();

  qs_queens_design_set_puzzle (design, &puzzle);
  g_assert_cmpint (wait_for_verdict (design), ==, QS_QUEENS_VERDICT_ONE_SOLUTION);

  /* A stripe for each row. */
  qs_queens_design_begin_stroke (design);
  for (int i = 0; i < 25; i++) {
    g_object_set (design, "brush", i / 5, NULL);
    qs_queens_design_paint (design, (QsQueensSquare){ .column = i % 5, .row = i / 5 });
  }
  g_assert_cmpint (wait_for_verdict (design), ==, QS_QUEENS_VERDICT_SEVERAL_SOLUTIONS);
  g_assert_cmpint (qs_queens_set_count (&qs_queens_design_get_verdict (design)->doubt), >=, 4);

  g_object_set (design, "size", 6, NULL);
  g_assert_cmpint (wait_for_verdict (design), ==, QS_QUEENS_VERDICT_TOO_FEW_REGIONS);
  qs_queens_design_undo (design);
  qs_queens_design_undo (design);
  g_assert_true (qs_queens_puzzle_equal (qs_queens_design_get_puzzle (design), &puzzle));

  qs_queens_puzzle_from_id (&puzzle, "R1-5-ABCCC-CCCCC-DDDDD-EEEEE-EEEEE", NULL);
  qs_queens_design_set_puzzle (design, &puzzle);
  g_assert_cmpint (wait_for_verdict (design), ==, QS_QUEENS_VERDICT_NO_SOLUTION);
}

static void
test_a_move_ends_the_walkthrough (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  QsQueensWalkthrough *walkthrough = qs_queens_walkthrough_new (game);
  QsQueensPuzzle puzzle = get_puzzle ();

  qs_queens_game_start (game, &puzzle, 0);
  solve (game);
  qs_queens_walkthrough_start (walkthrough);
  WAIT_UNTIL (!qs_queens_walkthrough_is_busy (walkthrough));
  qs_queens_walkthrough_go_to (walkthrough, qs_queens_walkthrough_get_n_steps (walkthrough) - 1);
  g_assert_cmpint (qs_queens_set_count (&qs_queens_walkthrough_get_step (walkthrough)->queens), ==,
                   4);
  g_assert_true (qs_queens_game_is_solved (game));

  qs_queens_game_undo (game);
  g_assert_null (qs_queens_walkthrough_get_step (walkthrough));
  g_object_unref (walkthrough);
  close_game (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/queens-days/a-day-is-as-it-was-left", test_a_day_is_as_it_was_left);
  sandbox_add_test ("/queens-days/the-puzzle-of-release-1-carries-over",
                    test_the_puzzle_of_release_1_carries_over);
  sandbox_add_test ("/queens-days/a-puzzle-that-no-day-keeps-is-not-left",
                    test_a_puzzle_that_no_day_keeps_is_not_left);
  sandbox_add_test ("/queens-days/streaks-and-best-times", test_streaks_and_best_times);
  sandbox_add_test ("/queens-days/history-of-version-1", test_history_of_version_1);
  sandbox_add_test ("/queens-days/a-newer-history-is-kept", test_a_newer_history_is_kept);
  sandbox_add_test ("/queens-days/painting", test_painting);
  sandbox_add_test ("/queens-days/a-move-ends-the-walkthrough", test_a_move_ends_the_walkthrough);
  sandbox_add_test ("/queens-days/the-id-of-today-opens-as-today",
                    test_the_id_of_today_opens_as_today);
  return sandbox_run_tests ();
}

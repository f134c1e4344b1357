#include "qs-queens-coach.h"
#include "sandbox.h"

#include <glib/gstdio.h>
#include <string.h>

static QsQueensSquare
square (const char *name)
{
  return (QsQueensSquare){ .column = name[0] - 'a', .row = name[1] - '1' };
}

static void
assert_squares (const QsQueensSet *squares, const char *expected)
{
  g_autofree char *names = qs_queens_set_print (squares, " ");

  g_assert_cmpstr (names, ==, expected);
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
open_id (QsQueensCoach *coach, const char *id)
{
  QsQueensPuzzle puzzle;

  g_assert_true (qs_queens_puzzle_from_id (&puzzle, id, NULL));
  qs_queens_coach_open (coach, &puzzle);
}

static void
wait_for_coach (QsQueensCoach *coach)
{
  WAIT_UNTIL (!qs_queens_coach_is_busy (coach));
}

static void
close_game (QsQueensGame *game)
{
  qs_queens_game_flush (game);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_object_unref (game);
}

static char *
write_state (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "queenstone", NULL);
  char *path = g_build_filename (folder, "puzzle", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
test_solving (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  g_autoptr (QsQueensCoach) coach = qs_queens_coach_new (game);
  int n_solved = 0;

  g_signal_connect_swapped (game, "completed", G_CALLBACK (count_cb), &n_solved);
  open_id (coach, "Q1-4-b1");
  g_assert_cmpint (qs_queens_game_toggle_queen (game, square ("b1")), ==, QS_QUEENS_MOVE_ON_GIVEN);
  qs_queens_game_toggle_queen (game, square ("d2"));
  qs_queens_game_toggle_queen (game, square ("a3"));
  qs_queens_game_toggle_queen (game, square ("d4"));
  g_assert_cmpint (qs_queens_game_toggle_queen (game, square ("c4")), ==,
                   QS_QUEENS_MOVE_NO_QUEEN_LEFT);
  qs_queens_coach_check (coach);
  wait_for_coach (coach);
  g_assert_cmpint (qs_queens_coach_get_state (coach), ==, QS_QUEENS_COACH_CANNOT_FINISH);

  for (int i = 0; i < 2; i++) {
    g_assert_cmpint (n_solved, ==, 0);
    qs_queens_coach_find_hint (coach);
    wait_for_coach (coach);
    qs_queens_coach_follow_hint (coach);
  }
  g_assert_cmpint (n_solved, ==, 1);
  qs_queens_game_clear (game);
  g_assert_cmpuint (qs_queens_game_get_progress (game)->n_hints, ==, 2);
  close_game (game);
}

static void
test_undo_reaches_the_puzzle_before (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  const QsQueensProgress *now = qs_queens_game_get_progress (game);

  qs_queens_game_toggle_queen (game, square ("a1"));
  qs_queens_game_set_marks (game, &(QsQueensSet){ .rows = { 3 } }, TRUE, FALSE);
  qs_queens_game_set_marks (game, &(QsQueensSet){ .rows = { 4 } }, TRUE, TRUE);
  qs_queens_game_start (game, &(QsQueensPuzzle){ .size = 5 }, 0);
  assert_squares (&now->queens, "");

  qs_queens_game_undo (game);
  g_assert_cmpint (now->puzzle.size, ==, 8);
  assert_squares (&now->marks, "b1 c1");
  qs_queens_game_undo (game);
  assert_squares (&now->marks, "");
  assert_squares (&now->queens, "a1");
  qs_queens_game_redo (game);
  assert_squares (&now->marks, "b1 c1");
  close_game (game);

  game = qs_queens_game_new (NULL);
  assert_squares (&qs_queens_game_get_progress (game)->queens, "a1");
  assert_squares (&qs_queens_game_get_progress (game)->marks, "b1 c1");
  close_game (game);
}

static void
test_a_move_or_cancel_drops_the_answer (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  g_autoptr (QsQueensCoach) coach = qs_queens_coach_new (game);

  qs_queens_coach_start_puzzle (
      coach,
      &(QsQueensPuzzleSpec){ .size = 5, .regions = TRUE, .grade = QS_QUEENS_EASY, .seed = 1 });
  qs_queens_coach_cancel (coach);
  qs_queens_coach_find_hint (coach);
  qs_queens_game_toggle_queen (game, square ("a1"));
  g_assert_cmpint (qs_queens_coach_get_state (coach), ==, QS_QUEENS_COACH_IDLE);

  qs_queens_coach_check (coach);
  wait_for_coach (coach);
  g_assert_cmpint (qs_queens_coach_get_state (coach), ==, QS_QUEENS_COACH_CAN_FINISH);
  g_assert_cmpint (qs_queens_game_get_progress (game)->puzzle.size, ==, 8);
  g_assert_cmpuint (qs_queens_game_get_progress (game)->n_hints, ==, 0);
  close_game (game);
}

static void
test_mistyped_regions_are_refused (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  g_autoptr (QsQueensCoach) coach = qs_queens_coach_new (game);
  int n_failures = 0;

  g_signal_connect_swapped (coach, "refused", G_CALLBACK (count_cb), &n_failures);
  open_id (coach, "R1-5-ABCCC-CCCCC-DDDDD-EEEEE-EEEEE");
  wait_for_coach (coach);
  g_assert_cmpint (n_failures, ==, 1);
  g_assert_false (qs_queens_game_can_undo (game));
  close_game (game);
}

static void
test_version_1 (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "version-1.puzzle", NULL),
                                      &text, NULL, NULL));
  g_free (write_state (text));

  QsQueensGame *game = qs_queens_game_new (NULL);
  const QsQueensProgress *now = qs_queens_game_get_progress (game);

  assert_squares (&now->queens, "e1 c2");
  assert_squares (&now->marks, "a1 b1");
  g_assert_true (now->puzzle.has_regions && now->seconds == 75 && now->n_hints == 2 &&
                 now->day == 739975);
  g_assert_cmpint (qs_queens_game_get_grade (game), ==, QS_QUEENS_MEDIUM);
  close_game (game);
}

static void
test_unreadable_file_is_kept (void)
{
  static const char *const cases[][2] = {
    { "[Queenstone Puzzle]\nVersion=2\n", "newer" },
    { "[Queenstone Puzzle]\nVersion=1\nId=Q1-4\nQueens=z9\nMarks=\n", "damaged" },
    { "A shopping list", "damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = write_state (cases[i][0]);
    g_autoptr (GError) error = NULL;
    g_autofree char *kept = NULL;

    close_game (qs_queens_game_new (&error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));

    g_autofree char *aside = g_strdup (strstr (error->message, path));
    aside[strlen (aside) - 1] = '\0';
    g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
    g_assert_cmpstr (kept, ==, cases[i][0]);
  }
}

static void
test_failed_save_is_reported_once (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "queenstone", "puzzle", NULL);
  int n_failures = 0;

  g_mkdir_with_parents (path, 0700);
  g_signal_connect_swapped (game, "save-failed", G_CALLBACK (count_cb), &n_failures);
  qs_queens_game_toggle_queen (game, square ("a1"));
  qs_queens_game_flush (game);
  qs_queens_game_toggle_queen (game, square ("b3"));
  close_game (game);
  g_assert_cmpint (n_failures, ==, 1);
}

static gboolean
file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

static void
test_quick_edits_are_saved_together (void)
{
  QsQueensGame *game = qs_queens_game_new (NULL);
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "queenstone", "puzzle", NULL);

  for (int column = 0; column < 3; column++) {
    QsQueensSet marks = qs_queens_set_of_square ((QsQueensSquare){ .column = column });

    qs_queens_game_set_marks (game, &marks, TRUE, column > 0);
  }
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (file_holds (path, "Marks=a1;b1;c1"));
  close_game (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/queens-game/solving", test_solving);
  sandbox_add_test ("/queens-game/undo-reaches-the-puzzle-before",
                    test_undo_reaches_the_puzzle_before);
  sandbox_add_test ("/queens-game/a-move-or-cancel-drops-the-answer",
                    test_a_move_or_cancel_drops_the_answer);
  sandbox_add_test ("/queens-game/mistyped-regions-are-refused", test_mistyped_regions_are_refused);
  sandbox_add_test ("/queens-game/version-1", test_version_1);
  sandbox_add_test ("/queens-game/unreadable-file-is-kept", test_unreadable_file_is_kept);
  sandbox_add_test ("/queens-game/failed-save-is-reported-once", test_failed_save_is_reported_once);
  sandbox_add_test ("/queens-game/quick-edits-are-saved-together",
                    test_quick_edits_are_saved_together);
  return sandbox_run_tests ();
}

/* The session and the library together. */
#include "qs-go-game-properties.h"
#include "qs-go-practice.h"
#include "qs-go-selection.h"
#include "qs-library-query.h"
#include "sample-library.h"
#include "table.h"

#include <string.h>

static void
keep (Table *table)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_session_keep_async (table->session, keep_result_cb, &result);
  g_assert_true (
      qs_go_keeper_keep_finish (qs_go_session_get_keeper (table->session), await (&result)));
}

static void
open_place (Table *table, QsGoPlace place)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_keeper_open_async (qs_go_session_get_keeper (table->session), place, NULL, keep_result_cb,
                           &result);

  g_autoptr (QsGoDocument) document = qs_go_keeper_open_finish (await (&result), NULL);
  qs_go_session_open (table->session, document);
  table_follow_session (table);
}

/* Keeping */

static void
test_a_played_game_goes_in_once_by_itself (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();

  g_assert_false (qs_go_document_needs_keeping (table->document));
  table_play (table, "E5 C3");
  qs_go_match_resign (table->match);
  qs_go_game_set_text (table->game, "C", "Too soon", FALSE);
  keep (table);

  assert_found (library, "", QS_LIBRARY_ALL_GAMES, "1");
  assert_stored (library, 1, "RE[W+R");
  assert_stored (library, 1, "C[Too soon]");
  g_assert_false (qs_go_session_has_unsaved_work (table->session));
  g_assert_false (qs_go_document_needs_keeping (table->document));
  g_assert_false (qs_go_session_is_blank (table->session));
}

static void
test_saving_a_played_game_updates_the_library (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "game.sgf", NULL);
  g_autoptr (GAsyncResult) result = NULL;

  table_play (table, "E5 C3");
  keep (table);
  qs_go_game_set_text (table->game, "C", "Afterthought", FALSE);
  qs_go_session_save_async (table->session, file, QS_GO_SAVE_DEFAULT, keep_result_cb, &result);
  g_assert_true (qs_go_session_save_finish (table->session, await (&result), NULL));

  WAIT_UNTIL (!qs_go_document_needs_keeping (table->document));
  assert_found (library, "", QS_LIBRARY_ALL_GAMES, "1");
  assert_stored (library, 1, "C[Afterthought]");
}

static void
test_a_draft_remembers_that_its_game_was_played (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  table_play (table, "E5");
  g_assert_false (qs_go_document_needs_keeping (table->document));
  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  table_play (table, "C3");
  table_restart (table);
  g_assert_true (qs_go_document_needs_keeping (table->document));
}

static void
test_a_turned_game_goes_back_through_a_draft (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();

  sample_library_add (library, "(;SZ[9];B[ab];W[cc])");
  open_place (table, (QsGoPlace){ .game = 1, .depth = 1, .symmetry = 1 });
  g_assert_cmpstr (qs_go_node_get (qs_go_game_get_node (table->game), "B"), ==, "ha");
  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  table_play (table, "J1");
  g_assert_false (qs_go_document_needs_keeping (table->document));

  table_restart (table);
  g_assert_true (qs_go_document_is_from_library (table->document));
  keep (table);
  assert_found (library, "", QS_LIBRARY_ALL_GAMES, "1");
  assert_stored (library, 1, ";B[ab](;W[cc])(;W[ia])");
}

/* Patterns */

static gboolean
is_searching (QsGoPatternFinder *finder)
{
  gboolean searching = FALSE;

  g_object_get (finder, "searching", &searching, NULL);
  return searching;
}

static guint
count_hits (QsGoPatternFinder *finder)
{
  WAIT_UNTIL (!is_searching (finder));
  return qs_go_pattern_finder_get_findings (finder)->score.n_games;
}

static void
test_the_search_follows_the_play (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup = { .width = 19, .height = 19 } }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();
  QsGoPatternFinder *finder = qs_go_session_get_pattern_finder (table->session);

  sample_library_add (library, "(;B[pd];W[dp];B[qf])(;B[pd];W[qf])(;B[qd])(;SZ[9];B[dd])");
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_pattern_finder_set_scope (finder, QS_GO_PATTERN_CORNER);
  g_assert_cmpuint (count_hits (finder), ==, 3);
  table_play (table, "D16");
  g_assert_cmpuint (count_hits (finder), ==, 2);
  g_assert_cmpuint (qs_go_pattern_finder_get_area (finder)->top_left, ==, qs_go_point (0, 0));

  /* The click takes the continuation of the side to move, and the row any. */
  g_assert_cmpint (qs_go_pattern_finder_get_marked (finder, qs_go_point (5, 2))->move.color, ==,
                   QS_GO_WHITE);
  g_assert_true (
      qs_go_pattern_finder_follow (finder, qs_go_move (QS_GO_BLACK, qs_go_point (5, 2)), NULL));
  table_assert_record (table, ";B[dd];W[];B[fc]");
  g_assert_cmpuint (count_hits (finder), ==, 1);

  g_object_set (finder, "marking-wildcards", TRUE, NULL);
  qs_go_session_activate_point (table->session, qs_go_point (5, 2), NULL);
  g_assert_cmpuint (count_hits (finder), ==, 2);

  qs_go_session_set_mode (table->session, QS_GO_MODE_PLAY);
  g_assert_null (qs_go_pattern_finder_get_findings (finder));
}

/* Reviewing */

static void
test_the_review_gives_way_pauses_and_outlasts_a_restart (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();
  QsGoBatchReviewer *reviewer = qs_go_library_get_reviewer (table->library);

  sample_library_add (library, "(;SZ[5]PB[Ann];B[cc];W[bb])(;SZ[21]PW[Ann];B[cc])(;SZ[5];B[bb])");
  g_settings_set_int (table->settings, "review-visits", 2);
  qs_go_library_add_name (table->library, "Ann");
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);
  qs_go_session_set_analysing (table->session, TRUE);
  qs_go_selection_review_own_games (table->library);
  WAIT_UNTIL (qs_go_batch_reviewer_count_left (reviewer) == 2);
  g_assert_cmpint (qs_go_batch_reviewer_get_state (reviewer), ==, QS_GO_BATCH_HELD);
  qs_go_batch_reviewer_set_paused (reviewer, TRUE);
  qs_go_session_set_analysing (table->session, FALSE);
  assert_stored (library, 1, "B[cc];W[bb])");

  g_autoptr (QsGoLibrary) restarted = qs_go_library_new (table->settings);
  reviewer = qs_go_library_get_reviewer (restarted);
  g_assert_cmpint (qs_go_batch_reviewer_get_state (reviewer), ==, QS_GO_BATCH_PAUSED);
  qs_go_batch_reviewer_set_paused (reviewer, FALSE);
  WAIT_UNTIL (qs_go_batch_reviewer_get_state (reviewer) == QS_GO_BATCH_IDLE);

  static const QsLibraryReviewState states[] = { QS_LIBRARY_REVIEWED, QS_LIBRARY_UNREVIEWABLE,
                                                 QS_LIBRARY_UNREVIEWED };
  for (int i = 0; i < 3; i++) {
    g_autoptr (QsLibraryGame) game = qs_go_library_load_game (restarted, i + 1);

    g_assert_cmpint (game->review, ==, states[i]);
  }
}

static void
test_own_mistakes_join_the_daily_problems (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autoptr (QsLibrary) library = sample_library_open ();
  QsGoBatchReviewer *reviewer = qs_go_library_get_reviewer (table->library);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GAsyncResult) result = NULL;

  sample_library_add (library, "(;SZ[9]PW[Ann]QSA[1 99 0 0.5 ee];B[ee]QSA[1 99 0 0.5 gc]"
                               ";W[aa]QSA[1 99 9 0.9 gc])");
  qs_go_batch_reviewer_add (reviewer, g_array_append_vals (ids, &(gint64){ 1 }, 1));
  WAIT_UNTIL (qs_go_batch_reviewer_get_state (reviewer) == QS_GO_BATCH_IDLE);
  qs_go_practice_load_async (740000, (const char *[]){ "Ann", NULL }, NULL, keep_result_cb,
                             &result);

  g_autoptr (QsGoPractice) practice = qs_go_practice_load_finish (await (&result));
  g_autoptr (QsGoExercise) daily = qs_go_practice_new_daily (practice, table->settings);
  const QsGoCard *card = qs_go_exercise_get_card (daily);
  const QsGoNode *answer = qs_go_game_get_node (card->game)->first_child;
  QsGoPoint right = qs_go_node_get_move (answer).point;

  g_assert_nonnull (strstr (card->text, "from a game of yours"));
  qs_go_exercise_answer (daily, qs_go_node_get_move (answer->next_sibling).point, NULL);
  WAIT_UNTIL (card->state == QS_GO_EXERCISE_WRONG);
  g_assert_cmpstr (card->text, ==, "That is the move of your game. It lost 9.0 points.");
  qs_go_exercise_go_to (daily, 0);
  qs_go_exercise_answer (daily, right, NULL);
  g_assert_cmpint (card->state, ==, QS_GO_EXERCISE_RIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/go-library/a-played-game-goes-in-once-by-itself",
                    test_a_played_game_goes_in_once_by_itself);
  sandbox_add_test ("/go-library/saving-a-played-game-updates-the-library",
                    test_saving_a_played_game_updates_the_library);
  sandbox_add_test ("/go-library/a-draft-remembers-that-its-game-was-played",
                    test_a_draft_remembers_that_its_game_was_played);
  sandbox_add_test ("/go-library/a-turned-game-goes-back-through-a-draft",
                    test_a_turned_game_goes_back_through_a_draft);
  sandbox_add_test ("/go-library/the-search-follows-the-play", test_the_search_follows_the_play);
  sandbox_add_test ("/go-library/the-review-gives-way-pauses-and-outlasts-a-restart",
                    test_the_review_gives_way_pauses_and_outlasts_a_restart);
  sandbox_add_test ("/go-library/own-mistakes-join-the-daily-problems",
                    test_own_mistakes_join_the_daily_problems);
  return sandbox_run_tests ();
}

#include "diagram.h"
#include "qs-bot-network-loader.h"
#include "qs-library-review.h"
#include "qs-own-problems.h"
#include "sample-library.h"
#include "sandbox.h"

#include <math.h>
#include <string.h>

static QsBotNetwork *network;

/* White plays @last on the diagram, and then Black makes the mistake. */
static QsMistakeKind
find_kind (const char *const *rows, const char *last, const char *played, const char *better)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_CHINESE, rows);
  const QsGoBoard *board = qs_go_position_get_board (position);

  qs_go_position_play (position, qs_go_move (QS_GO_WHITE, point_named (board, last)), NULL);

  QsMistake mistake = {
    .before = position,
    .played = qs_go_move (QS_GO_BLACK, point_named (board, played)),
    .better = point_named (board, better),
    .loss = 10,
  };
  return qs_mistake_find_kind (&mistake, network, NULL);
}

/* clang-format off */

static void
test_an_ignored_atari (void)
{
  const char *const *rows = DIAGRAM (".........",
                                     ".........",
                                     "...OO....",
                                     "..OXX....",
                                     "...O.....",
                                     ".........",
                                     ".........",
                                     ".........",
                                     ".........");
  const char *const *hopeless = DIAGRAM ("OX.......",
                                         ".........",
                                         ".........",
                                         ".........",
                                         ".........",
                                         ".........",
                                         "OOO......",
                                         "X.O......",
                                         "..O......");

  g_assert_cmpint (find_kind (rows, "E5", "H2", "F6"), ==, QS_MISTAKE_IGNORED_ATARI);
  g_assert_cmpint (find_kind (rows, "E5", "H2", "B2"), ==, QS_MISTAKE_OTHER);
  g_assert_cmpint (find_kind (rows, "H8", "H2", "F6"), ==, QS_MISTAKE_OTHER);
  g_assert_cmpint (find_kind (hopeless, "B2", "H8", "A1"), ==, QS_MISTAKE_OTHER);
}

static void
test_running_from_a_ladder (void)
{
  const char *const *works = DIAGRAM (".........",
                                      "..O......",
                                      ".OX......",
                                      "...O.....",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........");
  const char *const *broken = DIAGRAM (".........",
                                       "..O......",
                                       ".OX......",
                                       "...O.....",
                                       ".X.......",
                                       "..X......",
                                       ".........",
                                       ".........",
                                       ".........");

  g_assert_cmpint (find_kind (works, "D7", "C6", "D3"), ==, QS_MISTAKE_FAILED_LADDER);
  g_assert_cmpint (find_kind (broken, "D7", "C6", "E7"), ==, QS_MISTAKE_OTHER);
}

static void
test_chasing_in_a_ladder (void)
{
  const char *const *works = DIAGRAM (".........",
                                      "..X......",
                                      ".XOX.....",
                                      ".X.......",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........");
  const char *const *broken = DIAGRAM (".........",
                                       "..X......",
                                       ".XOX.....",
                                       ".X.......",
                                       ".........",
                                       ".........",
                                       "......O..",
                                       ".........",
                                       ".........");

  g_assert_cmpint (find_kind (broken, "C6", "C5", "E7"), ==, QS_MISTAKE_FAILED_LADDER);
  g_assert_cmpint (find_kind (works, "C6", "C5", "E7"), ==, QS_MISTAKE_OTHER);
}

static void
test_a_group_that_could_have_lived (void)
{
  const char *const *three = DIAGRAM ("...XO....",
                                      "XXXXO....",
                                      "OOOOO....",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........");
  const char *const *four = DIAGRAM ("....XO...",
                                     "XXXXXO...",
                                     "OOOOOO...",
                                     ".........",
                                     ".........",
                                     ".........",
                                     ".........",
                                     ".........",
                                     ".........");

  g_assert_cmpint (find_kind (three, "G7", "G3", "B9"), ==, QS_MISTAKE_MISSED_LIFE);
  g_assert_cmpint (find_kind (three, "G7", "A9", "B9"), ==, QS_MISTAKE_MISSED_LIFE);
  g_assert_cmpint (find_kind (four, "H7", "G3", "B9"), ==, QS_MISTAKE_OTHER);
}

static void
test_a_group_that_could_have_been_killed (void)
{
  const char *const *three = DIAGRAM ("...OX....",
                                      "OOOOX....",
                                      "XXXXX....",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........",
                                      ".........");
  const char *const *two = DIAGRAM ("..OX.....",
                                    "OOOX.....",
                                    "XXXX.....",
                                    ".........",
                                    ".........",
                                    ".........",
                                    ".........",
                                    ".........",
                                    ".........");

  g_assert_cmpint (find_kind (three, "G7", "G3", "B9"), ==, QS_MISTAKE_MISSED_KILL);
  g_assert_cmpint (find_kind (two, "G7", "G3", "B9"), ==, QS_MISTAKE_OTHER);
}

/* clang-format on */

static void
test_answering_locally (void)
{
  const char *row = ".........";
  const char *const *rows = DIAGRAM (row, row, row, row, row, row, row, row, row);

  g_assert_cmpint (find_kind (rows, "B2", "A2", "G7"), ==, QS_MISTAKE_ANSWERED_LOCALLY);
  g_assert_cmpint (find_kind (rows, "B2", "A2", "D3"), ==, QS_MISTAKE_OTHER);
  g_assert_cmpint (find_kind (rows, "B2", "A8", "G7"), ==, QS_MISTAKE_OTHER);
  g_assert_cmpint (find_kind (rows, "pass", "A2", "G7"), ==, QS_MISTAKE_OTHER);
}

/* The report */

/* By its own ratings, Black's second move answers locally and loses eight points. */
static void
add_reviewed_game (QsLibrary *library, int number, const char *black)
{
  g_autofree char *sgf = g_strdup_printf (
      "(;SZ[9]PB[%s]DT[2026-01-%02d]RE[%s+R]QSA[1 9 0 0.5 ee];B[ee]QSA[1 9 0 0.5 bh]"
      ";W[bh]QSA[1 9 0 0.5 gc];B[ah]QSA[1 9 -8 0.1 gc])",
      black, number, number % 2 == 0 ? "B" : "W");
  QsBotReview review = { .network = network, .n_visits = 9 };

  sample_library_add (library, sgf);
  g_assert_true (qs_library_review_game (library, number, &review, NULL));
}

static void
test_nothing_is_claimed_from_too_few_games (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();

  qs_library_set_names (library, (const char *[]){ "Ann", NULL });
  for (int number = 1; number <= 6; number++)
    add_reviewed_game (library, number, number <= 4 ? "Ann" : "Ben");

  g_autoptr (QsLibraryReport) report = qs_library_report_new (library, NULL);
  g_assert_cmpuint (report->all.n_reviewed, ==, 4);
  g_assert_true (isnan (qs_report_total_get_mean_loss (&report->all)));
  g_assert_cmpint (qs_library_report_find_worst_habit (report), ==, QS_MISTAKE_OTHER);
  g_assert_cmpint (report->n_periods, ==, 0);
}

static void
test_the_report_adds_up_and_poses_problems (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();

  qs_library_set_names (library, (const char *[]){ "Ann", NULL });
  for (int number = 1; number <= 11; number++)
    add_reviewed_game (library, number, "Ann");

  g_autoptr (QsLibraryReport) report = qs_library_report_new (library, NULL);
  g_assert_cmpuint (report->all.n_wins, ==, 5);
  g_assert_cmpfloat (qs_report_total_get_mean_loss (&report->stages[QS_GO_STAGE_OPENING]), ==, 4);
  g_assert_true (isnan (qs_report_total_get_mean_loss (&report->stages[QS_GO_STAGE_END])));
  g_assert_cmpint (qs_library_report_find_worst_habit (report), ==, QS_MISTAKE_ANSWERED_LOCALLY);
  g_assert_cmpint (report->n_periods, ==, 2);
  g_assert_cmpint (report->periods[1].first_day, ==, 20260107);
  g_assert_cmpuint (report->mistakes->len, ==, 11);

  g_autoptr (GArray) problems = qs_own_problems_list (library, NULL);
  const QsGoNode *root = g_array_index (problems, QsRecord, 0).root;
  g_assert_cmpstr (qs_go_node_get (root, "AW"), ==, "bh");
  g_assert_cmpstr (qs_go_node_get (root->first_child, "B"), ==, "gc");
}

static void
stop_cb (guint n_done, guint n_steps, gpointer cancellable)
{
  if (n_done == 2)
    g_cancellable_cancel (cancellable);
}

static void
test_a_stopped_review_keeps_its_ratings (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  QsBotReview review = { network, 2, cancellable, stop_cb, cancellable };
  g_autoptr (GError) error = NULL;

  sample_library_add (library, "(;SZ[5];B[cc];W[bb];B[dd])");
  g_assert_false (qs_library_review_game (library, 1, &review, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_stored (library, 1, "B[cc]QSA[");
  assert_stored (library, 1, "W[bb];B[dd])");

  g_autoptr (QsLibraryGame) game = qs_library_game_load (library, 1);
  g_assert_cmpint (game->review, ==, QS_LIBRARY_UNREVIEWED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  network = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);
  sandbox_add_test ("/mistakes/an-ignored-atari", test_an_ignored_atari);
  sandbox_add_test ("/mistakes/running-from-a-ladder", test_running_from_a_ladder);
  sandbox_add_test ("/mistakes/chasing-in-a-ladder", test_chasing_in_a_ladder);
  sandbox_add_test ("/mistakes/a-group-that-could-have-lived", test_a_group_that_could_have_lived);
  sandbox_add_test ("/mistakes/a-group-that-could-have-been-killed",
                    test_a_group_that_could_have_been_killed);
  sandbox_add_test ("/mistakes/answering-locally", test_answering_locally);
  sandbox_add_test ("/mistakes/nothing-is-claimed-from-too-few-games",
                    test_nothing_is_claimed_from_too_few_games);
  sandbox_add_test ("/mistakes/the-report-adds-up-and-poses-problems",
                    test_the_report_adds_up_and_poses_problems);
  sandbox_add_test ("/mistakes/a-stopped-review-keeps-its-ratings",
                    test_a_stopped_review_keeps_its_ratings);

  int status = sandbox_run_tests ();
  qs_bot_network_free (network);
  return status;
}

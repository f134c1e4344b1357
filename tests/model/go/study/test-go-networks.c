/* Small, large and human networks at work together. Their weights are random. */
#include "qs-engine-settings.h"
#include "qs-network-choice.h"
#include "qs-network-monitor.h"
#include "table.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define RANK 14

static char *
copy_network (const char *variable, const char *name, gsize size)
{
  char *path = g_build_filename (g_get_user_state_dir (), name, NULL);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  g_assert_true (g_file_get_contents (g_getenv (variable), &contents, &length, NULL));
  g_assert_true (g_file_set_contents (path, contents, (gssize) length, NULL));
  g_assert_cmpint (truncate (path, (off_t) MAX (size, length)), ==, 0);
  return path;
}

/* A file counts as large by its size, and what follows a network in it is ignored. */
static char *
choose_large_network (Table *table)
{
  char *path = copy_network ("QS_RANDOM_NETWORK", "large.bin", 17000000);

  qs_engine_settings_set_network (table->settings, QS_BOT_ROLE_STRONGEST, path);
  return path;
}

static void
choose_human_network (Table *table)
{
  qs_engine_settings_set_network (table->settings, QS_BOT_ROLE_HUMAN,
                                  g_getenv ("QS_RANDOM_HUMAN_NETWORK"));
}

static void
hear_failure_cb (GString *heard, const char *message)
{
  g_string_append (heard, message);
}

static void
assert_plays_and_warns (Table *table, const char *part)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  gulong handler = g_signal_connect_swapped (qs_network_monitor_get_default (), "network-failed",
                                             G_CALLBACK (hear_failure_cb), heard);

  table_play (table, "E5");
  table_assert_record (table, ";B[ee];W[??])");
  WAIT_UNTIL (heard->len > 0);
  g_assert_nonnull (strstr (heard->str, part));
  g_assert_null (strstr (strstr (heard->str, part) + 1, part));
  g_signal_handler_disconnect (qs_network_monitor_get_default (), handler);
}

static void
test_missing_network_gives_way (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.white = qs_go_player_built_in (1) }, "");

  qs_engine_settings_set_network (table->settings, QS_BOT_ROLE_STRONGEST, "/no-such-network");
  assert_plays_and_warns (table, "“no-such-network” is missing");
}

static void
test_human_network_cannot_be_the_main_one (void)
{
  g_autoptr (Table) table =
      table_new ((QsGoTerms){ .players.white = qs_go_player_built_in (1) }, "");

  qs_engine_settings_set_network (table->settings, QS_BOT_ROLE_STRONGEST,
                                  g_getenv ("QS_RANDOM_HUMAN_NETWORK"));
  assert_plays_and_warns (table, "cannot analyse");
}

static void
test_rank_without_its_network_plays_a_level (void)
{
  QsGoPlayer player = qs_go_player_imitator (qs_bot_profile_of_rank (RANK));
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = player }, "");

  assert_plays_and_warns (table, "in place of the rank");
}

static void
test_rank_survives_a_restart (void)
{
  QsGoPlayer player = qs_go_player_imitator (qs_bot_profile_of_year (1846));
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = player }, "");

  choose_human_network (table);
  table_play (table, "E5");
  table_assert_record (table, "PW[Queenstone (Professional of 1846)]");
  table_assert_record (table, "QSW[1 like:proyear_1846]");
  table_restart (table);
  g_assert_true (qs_go_player_equal (qs_go_match_get_seating (table->match).players.white, player));
}

static void
test_large_network_takes_over_the_analysis (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  g_autofree char *path = choose_large_network (table);
  QsGoAnalyst *analyst = qs_go_session_get_analyst (table->session);

  qs_go_analyst_set_active (analyst, TRUE);
  WAIT_UNTIL (qs_go_analyst_get_analysis (analyst) != NULL);
  g_assert_null (qs_go_analyst_get_large_path (analyst));
  WAIT_UNTIL (qs_go_analyst_get_large_path (analyst) != NULL);
  g_assert_cmpstr (qs_go_analyst_get_large_path (analyst), ==, path);

  g_assert_true (qs_go_game_play (table->game, qs_go_point (4, 4), NULL));
  g_assert_null (qs_go_analyst_get_large_path (analyst));
}

static void
test_stopped_loading_leaves_the_quick_network (void)
{
  g_autofree char *path = copy_network ("QS_RANDOM_NETWORK", "stopped.bin", 17000000);

  qs_network_choice_stop_loading ();

  g_autoptr (QsCachedNetwork) quick =
      qs_network_choice_acquire (path, QS_BOT_ROLE_STRONGEST, NULL, NULL);
  g_assert_null (qs_cached_network_get_path (quick));

  qs_network_choice_start_afresh ();
  g_autoptr (QsCachedNetwork) large =
      qs_network_choice_acquire (path, QS_BOT_ROLE_STRONGEST, NULL, NULL);
  g_assert_cmpstr (qs_cached_network_get_path (large), ==, path);
}

static const QsGoStep *
get_step (QsGoReviewer *reviewer, guint index)
{
  return &g_array_index (qs_go_reviewer_get_steps (reviewer), QsGoStep, index);
}

static guint
count_deep_steps (QsGoReviewer *reviewer)
{
  guint count = 0;

  for (guint i = 0; i < qs_go_reviewer_get_steps (reviewer)->len; i++)
    if (get_step (reviewer, i)->rating.visits > 1)
      count++;
  return count;
}

/* As if a review had found these leads, and @best to be the best move everywhere. */
static void
rate (Table *table, const float *leads, QsGoPoint best)
{
  QsGoNode *node = (QsGoNode *) qs_go_game_get_root (table->game);

  for (; node != NULL; node = node->first_child) {
    QsGoRating rating = {
      .visits = 1, .lead = *leads++, .win_rate = 0.5F, .best = { 1, { best } }
    };

    qs_go_game_rate_node (table->game, node, &rating);
  }
  qs_go_reviewer_set_game (qs_go_session_get_reviewer (table->session), table->game);
}

static void
test_review_goes_first_to_the_largest_swing (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (table->session);

  g_free (choose_large_network (table));
  table_play (table, "E5 C3 G7 A1 C7");
  rate (table, (float[]){ 0, 1, 0, 1, 20, 19 }, qs_go_point (6, 6));
  qs_go_reviewer_start (reviewer);
  WAIT_UNTIL (count_deep_steps (reviewer) >= 2);
  g_assert_cmpuint (get_step (reviewer, 3)->rating.visits, >, 1);
  g_assert_cmpuint (get_step (reviewer, 4)->rating.visits, >, 1);

  /* Only ratings of one kind are compared. */
  for (guint i = 1; i < 6; i++)
    g_assert_cmpint (!isnan (qs_go_steps_get_loss (qs_go_reviewer_get_steps (reviewer), i)), ==,
                     (get_step (reviewer, i - 1)->rating.visits > 1) ==
                         (get_step (reviewer, i)->rating.visits > 1));
  WAIT_UNTIL (!qs_go_reviewer_is_running (reviewer));
  g_assert_cmpuint (count_deep_steps (reviewer), ==, 6);
}

static QsGoPoint
find_likeliest (Table *table, int rank)
{
  QsGoRankGuide *guide = qs_go_session_get_rank_guide (table->session);

  g_settings_set_int (table->settings, "study-rank", rank);
  WAIT_UNTIL (qs_go_rank_guide_get_likely_moves (guide) != NULL);
  return qs_go_rank_guide_get_likely_moves (guide)->points[0];
}

static void
count_cb (int *count)
{
  ++*count;
}

/* The mistake is either the move that the stronger rank likes best, or another in its place. */
static gboolean
would_avoid (gboolean plays_favourite)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .setup = { .width = 3, .height = 3 } }, "");
  QsGoRankGuide *guide = qs_go_session_get_rank_guide (table->session);
  int n_judged = 0;

  g_assert_false (qs_go_rank_guide_is_available (guide));
  choose_human_network (table);
  qs_go_session_set_mode (table->session, QS_GO_MODE_STUDY);

  QsGoPoint favourite = find_likeliest (table, RANK - 3);
  QsGoPoint other = favourite == qs_go_point (0, 0) ? qs_go_point (1, 0) : qs_go_point (0, 0);
  find_likeliest (table, RANK);
  g_assert_true (qs_go_game_play (table->game, plays_favourite ? favourite : other, NULL));
  g_assert_null (qs_go_rank_guide_get_likely_moves (guide));
  rate (table, (float[]){ 0, -10 }, plays_favourite ? other : favourite);

  gulong handler =
      g_signal_connect_swapped (guide, "mistake-judged", G_CALLBACK (count_cb), &n_judged);
  WAIT_UNTIL (n_judged > 0);
  g_signal_handler_disconnect (guide, handler);
  return qs_go_rank_guide_would_avoid (guide, 1);
}

static void
test_guide_judges_mistakes_by_a_stronger_rank (void)
{
  g_assert_true (would_avoid (FALSE));
  g_assert_false (would_avoid (TRUE));
}

static void
test_meter_counts_each_side_apart (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");
  QsGoStrengthMeter *meter = qs_go_session_get_strength_meter (table->session);

  table_play (table, "E5 C3 G7 pass C7");
  qs_go_strength_meter_start (meter, table->game);
  WAIT_UNTIL (!qs_go_strength_meter_is_running (meter));
  g_assert_nonnull (strstr (qs_go_strength_meter_get_trouble (meter), "human network"));

  choose_human_network (table);
  qs_go_strength_meter_start (meter, table->game);
  WAIT_UNTIL (!qs_go_strength_meter_is_running (meter));
  g_assert_null (qs_go_strength_meter_get_trouble (meter));
  g_assert_cmpint (qs_go_strength_meter_get_strength (meter, QS_GO_BLACK)->n_moves, ==, 3);
  g_assert_cmpint (qs_go_strength_meter_get_strength (meter, QS_GO_WHITE)->n_moves, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/networks/missing-network-gives-way", test_missing_network_gives_way);
  sandbox_add_test ("/networks/human-network-cannot-be-the-main-one",
                    test_human_network_cannot_be_the_main_one);
  sandbox_add_test ("/networks/rank-without-its-network-plays-a-level",
                    test_rank_without_its_network_plays_a_level);
  sandbox_add_test ("/networks/rank-survives-a-restart", test_rank_survives_a_restart);
  sandbox_add_test ("/networks/large-network-takes-over-the-analysis",
                    test_large_network_takes_over_the_analysis);
  sandbox_add_test ("/networks/stopped-loading-leaves-the-quick-network",
                    test_stopped_loading_leaves_the_quick_network);
  sandbox_add_test ("/networks/review-goes-first-to-the-largest-swing",
                    test_review_goes_first_to_the_largest_swing);
  sandbox_add_test ("/networks/guide-judges-mistakes-by-a-stronger-rank",
                    test_guide_judges_mistakes_by_a_stronger_rank);
  sandbox_add_test ("/networks/meter-counts-each-side-apart", test_meter_counts_each_side_apart);
  return sandbox_run_tests ();
}

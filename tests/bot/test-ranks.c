/* The human network here has random weights, so each profile plays in a way of its own. */
#include "qs-bot-network-loader.h"
#include "qs-bot-player.h"
#include "qs-bot-strength.h"
#include "random-network.h"

#include <stdlib.h>

#define SIZE 9

static QsBotNetwork *human;
static QsBotNetwork *trained;

static QsBotGame
new_game (int size)
{
  return (QsBotGame){
    .setup = { .width = size, .height = size, .komi = 7.5, .rule_set = QS_GO_RULES_CHINESE },
    .position = qs_go_position_new (size, size, QS_GO_RULES_CHINESE),
  };
}

static void
play (const QsBotGame *game, QsGoPoint point)
{
  QsGoMove move = qs_go_move (qs_go_position_get_turn (game->position), point);

  g_assert_cmpint (qs_go_position_check (game->position, move), ==, QS_GO_LEGAL);
  qs_go_position_play (game->position, move, NULL);
}

static void
test_names (void)
{
  static const char *const names[][2] = {
    { "rank_20k", "rank_20k" },
    { "9D", "rank_9d" },
    { "preaz_3d_7k", "preaz_3d_7k" },
    { "rank_1k_1k", "rank_1k" },
    { "proyear_1800", "proyear_1800" },
    { "21k", "" },
    { "10d", "" },
    { "rank_", "" },
    { "rank_1d_", "" },
    { "proyear_2024", "" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *name = qs_bot_profile_to_string (qs_bot_profile_from_string (names[i][0]));

    g_assert_cmpstr (name, ==, names[i][1]);
  }
}

static int
draw (const QsBotPolicy *policy, GRand *random)
{
  double rest = g_rand_double (random);
  int index = 0;

  for (; index < SIZE * SIZE; index++) {
    rest -= MAX (policy->chances[index], 0);
    if (rest < 0)
      break;
  }
  return index;
}

/* Of moves that are drawn from the policy of @rank. */
static QsBotRankRange
estimate_games (int rank, int n_games, GRand *random)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (human);
  QsBotProfile profiles[QS_BOT_N_TRIED_RANKS + 1];
  QsBotPolicy policies[QS_BOT_N_TRIED_RANKS + 1];
  QsBotStrength strength = { 0 };

  qs_bot_strength_list_profiles (profiles);
  profiles[QS_BOT_N_TRIED_RANKS] = qs_bot_profile_of_rank (rank);
  for (int i = 0; i < n_games; i++) {
    QsBotGame game = new_game (SIZE);

    for (int move = 0; move < 50; move++) {
      qs_bot_imitation_predict (workspace, &game, profiles, G_N_ELEMENTS (profiles), policies);

      int index = draw (&policies[QS_BOT_N_TRIED_RANKS], random);
      qs_bot_strength_add_move (&strength, policies, index);
      play (&game, qs_bot_point_at (&game.setup, index));
    }
    qs_go_position_free (game.position);
  }
  return qs_bot_strength_estimate (&strength);
}

static void
test_the_rank_that_played_is_recovered (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int rank = QS_BOT_STRONGEST_RANK; rank <= QS_BOT_WEAKEST_RANK; rank += 7) {
    QsBotRankRange range = estimate_games (rank, 3, random);

    g_test_message ("%d: %d to %d", rank, range.strongest, range.weakest);
    g_assert_cmpint (abs (range.likeliest - rank), <=, 3);
    g_assert_cmpint (range.weakest - range.strongest, <=, 10);
  }
}

/* The likelihood is a bell around 12, with a deviation of three ranks after the discount. */
static void
test_range_of_a_known_likelihood (void)
{
  QsBotStrength strength = { 0 };

  g_assert_cmpint (qs_bot_strength_estimate (&strength).strongest, <=, 3);
  g_assert_cmpint (qs_bot_strength_estimate (&strength).weakest, ==, 27);

  for (int rank = QS_BOT_STRONGEST_RANK; rank <= QS_BOT_WEAKEST_RANK; rank++)
    strength.log_likelihoods[rank] = -(rank - 12) * (rank - 12) / 9.0;

  QsBotRankRange range = qs_bot_strength_estimate (&strength);
  g_assert_cmpint (range.strongest, ==, 8);
  g_assert_cmpint (range.likeliest, ==, 12);
  g_assert_cmpint (range.weakest, ==, 16);
}

static QsBotDecision
decide (QsBotPlayer *player, const QsBotGame *game, QsBotPlayOptions options)
{
  options.level = QS_BOT_N_LEVELS;
  options.limits.visits = 20;
  return qs_bot_player_decide (player, game, options, NULL);
}

static void
test_ranks_finish_a_game (void)
{
  g_autoptr (QsBotPlayer) player =
      qs_bot_player_new ((QsBotNetworks){ .quick = trained, .human = human }, 1, 1);
  QsBotPlayOptions options = {
    .profile = qs_bot_profile_from_string ("rank_15k_2d"),
    .limits.seconds = G_MAXDOUBLE,
  };
  QsBotGame game = new_game (7);
  int n_moves = 0;

  for (; qs_go_position_get_passes (game.position) < 2; n_moves++) {
    g_assert_cmpint (n_moves, <, 200);
    play (&game, decide (player, &game, options).point);
  }
  g_assert_cmpint (n_moves, >, 20);
  qs_go_position_free (game.position);
}

static void
test_rank_resigns_a_lost_game (void)
{
  g_autoptr (QsBotPlayer) player =
      qs_bot_player_new ((QsBotNetworks){ .quick = trained, .human = human }, 1, 1);
  QsBotPlayOptions options = { .profile = qs_bot_profile_of_rank (15),
                               .limits.seconds = G_MAXDOUBLE };
  QsBotGame game = new_game (SIZE);
  QsBotDecision decision = { 0 };

  for (int n_turns = 0; !decision.resigns; n_turns++) {
    g_assert_cmpint (n_turns, <, 100);
    decision = decide (player, &game, options);
    g_assert_true (!decision.resigns || n_turns > 10);
    play (&game, decision.point);
    play (&game, decide (player, &game, (QsBotPlayOptions){ .limits.seconds = G_MAXDOUBLE }).point);
  }
  qs_go_position_free (game.position);
}

/* A network that is given no time cannot have answered, so the moves are the quick one's. */
static void
test_quick_network_steps_in_when_time_is_out (void)
{
  g_autoptr (GString) file = make_network_of_shape (find_shape ("v16"), 1, TRUE);
  g_autoptr (QsBotNetwork) large = qs_bot_network_parse (file->str, file->len, NULL, NULL);
  g_autoptr (QsBotSearch) search = qs_bot_search_new (large, 1, 1);
  g_autoptr (QsBotPlayer) player =
      qs_bot_player_new ((QsBotNetworks){ .quick = trained, .large = large, .human = human }, 1, 1);
  QsBotPlayOptions options = { .limits.seconds = 1e-9, .is_on_clock = TRUE };
  QsBotLimits strict = { .visits = 5, .is_strict = TRUE };
  QsBotGame game = new_game (SIZE);

  g_assert_cmpuint (qs_bot_search_run (search, &game, strict, NULL).n_visits, ==, 0);
  strict.seconds = G_MAXDOUBLE;
  g_assert_cmpuint (qs_bot_search_run (search, &game, strict, NULL).n_visits, ==, 5);

  for (int i = 0; i < 8; i++) {
    QsGoPoint point = decide (player, &game, options).point;

    g_assert_cmpint (MIN (qs_go_point_row (point), qs_go_point_column (point)), >, 0);
    g_assert_cmpint (MAX (qs_go_point_row (point), qs_go_point_column (point)), <, SIZE - 1);
    play (&game, point);
    if (i == 3)
      options.profile = qs_bot_profile_of_rank (QS_BOT_STRONGEST_RANK);
  }
  qs_go_position_free (game.position);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) file = make_network_of_shape (find_shape ("human"), 1, TRUE);
  g_autoptr (QsBotNetwork) parsed = qs_bot_network_parse (file->str, file->len, NULL, NULL);
  g_autoptr (QsBotNetwork) built_in = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);

  g_assert_nonnull (parsed);
  g_assert_nonnull (built_in);
  human = parsed;
  trained = built_in;
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ranks/names", test_names);
  g_test_add_func ("/ranks/the-rank-that-played-is-recovered",
                   test_the_rank_that_played_is_recovered);
  g_test_add_func ("/ranks/range-of-a-known-likelihood", test_range_of_a_known_likelihood);
  g_test_add_func ("/ranks/ranks-finish-a-game", test_ranks_finish_a_game);
  g_test_add_func ("/ranks/rank-resigns-a-lost-game", test_rank_resigns_a_lost_game);
  g_test_add_func ("/ranks/quick-network-steps-in-when-time-is-out",
                   test_quick_network_steps_in_when_time_is_out);
  return g_test_run ();
}

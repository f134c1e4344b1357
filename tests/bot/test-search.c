/* With random weights, whatever the search gets right is its own doing. */
#include "diagram.h"
#include "qs-bot-network-loader.h"
#include "qs-bot-search.h"
#include "qs-bot-tree.h"
#include "random-network.h"

static QsBotNetwork *network;

static QsBotLimits
visits (guint count)
{
  return (QsBotLimits){ .visits = count, .seconds = G_MAXDOUBLE };
}

static void
test_reads_out_the_count (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_CHINESE, DIAGRAM (".X.", "XXX", ".X."));
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, 2, 1);
  QsBotGame game = {
    .setup = { .width = 3, .height = 3, .komi = 8.5, .rule_set = QS_GO_RULES_CHINESE },
    .position = position
  };

  qs_go_position_play (position, qs_go_move (QS_GO_WHITE, QS_GO_PASS), NULL);

  QsBotChoice choice = qs_bot_search_run (search, &game, visits (2000), NULL);
  g_assert_cmpfloat (choice.win_rate, >, 0.9);
  g_assert_cmpfloat_with_epsilon (qs_bot_game_count (&game), -0.5, 1e-9);

  game.setup.komi = 9.5;
  g_assert_cmpfloat (qs_bot_search_run (search, &game, visits (2000), NULL).win_rate, <, 0.1);
}

static void
test_triple_ko_is_a_cycle (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM ("XO.OOX.XXO.O", ".XO..OX..XO."));
  const int columns[] = { 2, 6, 10, 1, 5, 9 };

  for (int i = 0; i < 6; i++) {
    g_assert_false (qs_go_position_is_in_cycle (position));
    qs_go_position_play (
        position, qs_go_move (i % 2 == 0 ? QS_GO_BLACK : QS_GO_WHITE, qs_go_point (columns[i], 0)),
        NULL);
  }
  g_assert_true (qs_go_position_is_in_cycle (position));
}

static void
test_tree_is_kept_for_the_same_game_only (void)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (4, 4, QS_GO_RULES_JAPANESE);
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, 1, 1);
  QsBotGame game = { .setup = { .width = 4, .height = 4 }, .position = position };
  QsBotChoice choice = qs_bot_search_run (search, &game, visits (300), NULL);

  g_assert_cmpuint (choice.n_visits, ==, 300);
  qs_go_position_play (position, qs_go_move (QS_GO_BLACK, choice.point), NULL);
  g_assert_cmpuint (qs_bot_search_run (search, &game, visits (1), NULL).n_visits, >, 3);

  qs_go_position_rewind (position, 0);
  qs_go_position_play (
      position,
      qs_go_move (QS_GO_BLACK, choice.point == QS_GO_PASS ? qs_go_point (0, 0) : QS_GO_PASS), NULL);
  g_assert_cmpuint (qs_bot_search_run (search, &game, visits (1), NULL).n_visits, ==, 1);
}

static void
test_cancelling_still_gives_a_move (void)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (19, 19, QS_GO_RULES_JAPANESE);
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, 3, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);

  QsBotChoice choice = qs_bot_search_run (
      search, &(QsBotGame){ .setup = { .width = 19, .height = 19 }, .position = position },
      visits (G_MAXUINT), cancellable);
  g_assert_cmpuint (choice.n_visits, ==, 1);
  g_assert_cmpint (qs_go_position_check (position, qs_go_move (QS_GO_BLACK, choice.point)), ==,
                   QS_GO_LEGAL);
}

static void
test_plays_by_every_rule_set (void)
{
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, 3, 1);

  for (QsGoRuleSet rule_set = 0; rule_set < QS_GO_N_RULES; rule_set++) {
    g_autoptr (QsGoPosition) position = qs_go_position_new (3, 4, rule_set);
    QsBotGame game = { .setup = { .width = 3, .height = 4, .rule_set = rule_set },
                       .position = position };

    for (int i = 0; i < 60; i++) {
      QsGoMove move = qs_go_move (qs_go_position_get_turn (position),
                                  qs_bot_search_run (search, &game, visits (20), NULL).point);

      g_assert_cmpint (qs_go_position_check (position, move), ==, QS_GO_LEGAL);
      qs_go_position_play (position, move, NULL);
    }
  }
}

static void
test_doubtful_visits_weigh_less (void)
{
  QsBotUtility utility = { .scale = 19 };
  QsBotNode node = { 0 };

  g_assert_cmpfloat_with_epsilon (qs_bot_weigh_evaluation (&(QsBotEvaluation){ 0 }, utility), 8,
                                  1e-9);

  /* At an even score, a point is worth (0.1 / 38 + 0.3 / 14.25) / (π / 2). */
  double weight = qs_bot_weigh_evaluation (
      &(QsBotEvaluation){ .outcome_error = 0.2F, .score_error = 4 }, utility);
  g_assert_cmpfloat_with_epsilon (weight, 0.25 / (0.2 + 4 * 0.015078 + 1 / 32.0), 1e-4);

  qs_bot_node_add_visit (&node, (QsBotValue){ .outcome = 1 }, 3);
  qs_bot_node_add_visit (&node, (QsBotValue){ .outcome = -1 }, 1);
  g_assert_cmpfloat_with_epsilon (qs_bot_node_get_mean (&node).outcome, 0.5, 1e-9);
}

static double
search_with (const QsBotNetwork *newer, QsBotRefinements refinements)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (5, 5, QS_GO_RULES_CHINESE);
  g_autoptr (QsBotSearch) search = qs_bot_search_new (newer, 1, 1);
  QsBotGame game = { .setup = { .width = 5, .height = 5 }, .position = position };

  qs_bot_search_set_refinements (search, refinements);
  return qs_bot_search_run (search, &game, visits (60), NULL).score;
}

static void
test_each_refinement_steers_the_search (void)
{
  g_autoptr (GString) file = make_network_of_shape (find_shape ("v14"), 1, TRUE);
  g_autoptr (QsBotNetwork) newer = qs_bot_network_parse (file->str, file->len, NULL, NULL);
  double plain = search_with (newer, 0);

  g_assert_cmpfloat (search_with (newer, 0), ==, plain);
  g_assert_cmpfloat (search_with (newer, QS_BOT_REFINE_BY_OPTIMISM), !=, plain);
  g_assert_cmpfloat (search_with (newer, QS_BOT_REFINE_BY_UNCERTAINTY), !=, plain);
}

/* A large network takes several leaves at once on a small board. */
static void
test_batches_make_the_visits_asked_for (void)
{
  Shape shape = {
    .version = 16, .blocks = "O", .width = 64, .neck = 3500, .head = 4, .activation = "RELU"
  };
  g_autoptr (GString) file = make_network_of_shape (&shape, 1, TRUE);
  g_autoptr (QsBotNetwork) large = qs_bot_network_parse (file->str, file->len, NULL, NULL);
  g_autoptr (QsGoPosition) position = qs_go_position_new (3, 4, QS_GO_RULES_CHINESE);
  g_autoptr (QsBotSearch) search = qs_bot_search_new (large, 2, 1);
  QsBotGame game = { .setup = { .width = 3, .height = 4 }, .position = position };
  QsGoAnalysis analysis;

  g_assert_true (qs_bot_network_is_large (large));
  qs_bot_search_analyse (search, &game, visits (37), NULL, &analysis);
  g_assert_cmpuint (analysis.visits, ==, 37);
  g_assert_cmpuint (analysis.candidates[0].visits, >, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) file = make_random_network (1, TRUE);
  g_autoptr (QsBotNetwork) parsed =
      qs_bot_network_parse (file->str, file->len, qs_bot_list_kernels ()[0], NULL);

  g_assert_nonnull (parsed);
  network = parsed;
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/reads-out-the-count", test_reads_out_the_count);
  g_test_add_func ("/search/triple-ko-is-a-cycle", test_triple_ko_is_a_cycle);
  g_test_add_func ("/search/tree-is-kept-for-the-same-game-only",
                   test_tree_is_kept_for_the_same_game_only);
  g_test_add_func ("/search/cancelling-still-gives-a-move", test_cancelling_still_gives_a_move);
  g_test_add_func ("/search/plays-by-every-rule-set", test_plays_by_every_rule_set);
  g_test_add_func ("/search/doubtful-visits-weigh-less", test_doubtful_visits_weigh_less);
  g_test_add_func ("/search/each-refinement-steers-the-search",
                   test_each_refinement_steers_the_search);
  g_test_add_func ("/search/batches-make-the-visits-asked-for",
                   test_batches_make_the_visits_asked_for);
  return g_test_run ();
}

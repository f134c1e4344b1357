/* The opinions here are made up, so that they need no trained network. */
#include "diagram.h"
#include "qs-bot-ending.h"
#include "qs-bot-player.h"
#include "qs-bot-weak-policy.h"

#define N_CHOICES 2000

/* Each point in reading order is a little less likely than the one before. */
static QsBotEvaluation
new_opinion (const QsBotGame *game)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsBotEvaluation evaluation = { 0 };

  for (int i = 0; i < qs_bot_game_get_area (game); i++)
    evaluation.policy[i] = qs_go_board_has_stone (board, qs_bot_point_at (&game->setup, i))
                               ? -1
                               : 0.02F - 0.0001F * (float) i;
  return evaluation;
}

static void
test_attention_finds_the_best_move (void)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (9, 9, QS_GO_RULES_JAPANESE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  QsBotGame game = { .setup = { .width = 9, .height = 9 }, .position = position };
  QsBotEvaluation evaluation = new_opinion (&game);
  const double attentions[] = { 0.02, 0.2, 0.8 };
  int n_best_before = 0;

  evaluation.policy[4 * 9 + 4] = 0.3F;
  for (gsize i = 0; i < G_N_ELEMENTS (attentions); i++) {
    int n_best = 0;

    for (int j = 0; j < N_CHOICES; j++) {
      QsGoPoint point = qs_bot_weak_policy_choose (
          &game, &evaluation,
          (QsBotWeakPolicy){ .attention = attentions[i], .max_lead = G_MAXDOUBLE }, random);

      /* Never a pass, or a lone stone on the edge. */
      g_assert_cmpint (ABS (qs_go_point_column (point) - 4), <, 4);
      g_assert_cmpint (ABS (qs_go_point_row (point) - 4), <, 4);
      if (point == qs_go_point (4, 4))
        n_best++;
    }
    g_assert_cmpint (n_best, >, 2 * n_best_before);
    n_best_before = n_best;
  }
}

static void
test_territory (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM ("..X.O.", "O.X.O."));
  QsBotGame game = { .setup = { .width = 6, .height = 2 }, .position = position };
  QsBotEvaluation evaluation = new_opinion (&game);

  for (int i = 0; i < 12; i++)
    evaluation.ownership[i] = i % 6 < 4 ? -0.9F : 0.9F;

  g_assert_true (qs_bot_ending_is_territory (&game, &evaluation, qs_go_point (0, 0)));
  g_assert_true (qs_bot_ending_is_territory (&game, &evaluation, qs_go_point (5, 0)));
  g_assert_false (qs_bot_ending_is_territory (&game, &evaluation, qs_go_point (3, 0)));

  evaluation.ownership[6] = 0; /* The white stone may live. */
  g_assert_false (qs_bot_ending_is_territory (&game, &evaluation, qs_go_point (0, 0)));
}

static void
test_budget_lasts (void)
{
  static const QsGoTiming timings[] = {
    { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 60 },
    { .kind = QS_GO_TIMING_BYO_YOMI, .main_seconds = 10, .extra_seconds = 1, .count = 1 },
    { .kind = QS_GO_TIMING_CANADIAN, .main_seconds = 10, .extra_seconds = 20, .count = 25 },
    { .kind = QS_GO_TIMING_FISCHER, .main_seconds = 2, .extra_seconds = 5 },
  };
  g_autoptr (QsGoPosition) position = qs_go_position_new (19, 19, QS_GO_RULES_JAPANESE);
  QsBotGame game = { .setup = { .width = 19, .height = 19 }, .position = position };
  const double overhead = 0.05;

  for (gsize i = 0; i < G_N_ELEMENTS (timings); i++) {
    QsGoClock clock = qs_go_clock_start (&timings[i]);
    double total = 0;

    for (int move = 0; move < 180; move++) {
      double seconds = MAX (qs_bot_budget_seconds (&game, &timings[i], clock), 0);

      clock = qs_go_clock_run (clock, &timings[i], seconds + overhead);
      g_assert_false (qs_go_clock_has_run_out (clock));
      clock = qs_go_clock_press (clock, &timings[i]);
      total += seconds;
    }
    g_assert_cmpfloat (total, >, timings[i].main_seconds / 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/attention-finds-the-best-move", test_attention_finds_the_best_move);
  g_test_add_func ("/player/territory", test_territory);
  g_test_add_func ("/player/budget-lasts", test_budget_lasts);
  return g_test_run ();
}

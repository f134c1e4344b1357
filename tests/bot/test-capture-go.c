/* The opinions here are made up, so that only the reading is tested. */
#include "diagram.h"
#include "qs-bot-capture-go.h"

static QsBotEvaluation
new_opinion (const QsBotGame *game)
{
  QsBotEvaluation evaluation = { 0 };

  for (int i = 0; i <= qs_bot_game_get_area (game); i++) {
    QsGoMove move = qs_go_move (QS_GO_BLACK, qs_bot_point_at (&game->setup, i));

    evaluation.policy[i] = qs_go_position_check (game->position, move) == QS_GO_LEGAL ? 0.01F : -1;
  }
  return evaluation;
}

static QsBotGame
new_game (QsGoPosition *position, int goal)
{
  const QsGoBoard *board = qs_go_position_get_board (position);

  return (QsBotGame){
    .setup = { .width = board->width, .height = board->height, .capture_goal = goal },
    .position = position,
  };
}

/* Black's moves that are left, in reading order. */
static void
assert_moves (const char *const *rows, int goal, int depth, const char *expected)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_JAPANESE, rows);
  g_autoptr (GString) names = g_string_new (NULL);
  QsBotGame game = new_game (position, goal);
  QsBotEvaluation evaluation = new_opinion (&game);

  qs_bot_capture_go_narrow (&game, depth, &evaluation);
  for (int i = 0; i <= qs_bot_game_get_area (&game); i++)
    if (evaluation.policy[i] >= 0)
      g_string_append_printf (
          names, "%s ", qs_go_move_name (qs_bot_point_at (&game.setup, i), game.setup.height).text);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
test_captures (void)
{
  assert_moves (DIAGRAM (".....", "..X..", ".XO..", "..X..", "....."), 1, 1, "D3");
}

static void
test_escapes (void)
{
  assert_moves (DIAGRAM (".....", "..O..", ".OX..", "..O..", "....."), 1, 2, "D3");
}

/* Black can take one stone at A6, or save three at E2. */
static void
test_plays_for_the_goal (void)
{
  const char *const *rows =
      DIAGRAM ("OX.....", ".......", ".......", ".......", ".OOO...", "OXXX...", ".OOO...");

  assert_moves (rows, 1, 2, "A6");
  assert_moves (rows, 3, 2, "E2");
}

static void
test_double_atari (void)
{
  assert_moves (
      DIAGRAM (".......", "...X...", "...OX..", "....OX.", ".......", ".......", "......."), 1, 3,
      "D4");
}

/* From the other side, the ladder would run into White's stone. */
static void
test_ladder (void)
{
  assert_moves (DIAGRAM (".........", ".........", "......O..", "....X....", "...XO....",
                         ".....X...", ".........", ".........", "........."),
                1, 40, "F5");
}

static void
test_closes_in_on_dead_stones (void)
{
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM ("OX.X.O.", "...X.O."));
  QsBotGame game = new_game (position, 1);
  QsBotEvaluation evaluation = new_opinion (&game);

  g_assert_cmpint (qs_bot_capture_go_attack_dead (&game, &evaluation), ==, QS_GO_PASS);
  evaluation.ownership[0] = -0.9F;
  g_assert_cmpint (qs_bot_capture_go_attack_dead (&game, &evaluation), ==, qs_go_point (0, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/capture-go/captures", test_captures);
  g_test_add_func ("/capture-go/escapes", test_escapes);
  g_test_add_func ("/capture-go/plays-for-the-goal", test_plays_for_the_goal);
  g_test_add_func ("/capture-go/double-atari", test_double_atari);
  g_test_add_func ("/capture-go/ladder", test_ladder);
  g_test_add_func ("/capture-go/closes-in-on-dead-stones", test_closes_in_on_dead_stones);
  return g_test_run ();
}

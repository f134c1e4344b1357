/* How the levels for beginners end a game, with the built-in network. */
#include "diagram.h"
#include "qs-bot-network-loader.h"
#include "qs-bot-player.h"

#define MAX_TURNS 12

static QsBotNetwork *network;

/* Black has 23 points more than White, with the dead stone at A5. */
static QsGoPosition *
new_ending (void)
{
  return position_from_diagram (QS_GO_RULES_JAPANESE,
                                DIAGRAM (".....XO..", "..X..XO..", ".....XO..", ".X...XO..",
                                         "O.X..XO..", ".X...XO..", ".....XO..", "..X..XO..",
                                         ".....XO.."));
}

/* White only passes. Returns Black's last decision, which is a pass or a resignation. */
static QsBotDecision
play_out (QsGoPosition *position, int level, double komi)
{
  g_autoptr (QsBotPlayer) player = qs_bot_player_new ((QsBotNetworks){ .quick = network }, 1, 1);
  QsBotGame game = { .setup = { .width = 9, .height = 9, .komi = komi }, .position = position };

  for (int turn = 0; turn < MAX_TURNS; turn++) {
    QsBotDecision decision =
        qs_bot_player_decide (player, &game, (QsBotPlayOptions){ .level = level }, NULL);

    if (decision.resigns || decision.point == QS_GO_PASS)
      return decision;
    qs_go_position_play (position, qs_go_move (QS_GO_BLACK, decision.point), NULL);
    qs_go_position_play (position, qs_go_move (QS_GO_WHITE, QS_GO_PASS), NULL);
  }
  g_assert_not_reached ();
}

static int
count_captures (int level, double komi)
{
  g_autoptr (QsGoPosition) position = new_ending ();

  g_assert_false (play_out (position, level, komi).resigns);
  return qs_go_position_get_prisoners (position, QS_GO_BLACK);
}

static void
test_shows_dead_stones (void)
{
  g_assert_cmpint (count_captures (1, 6.5), ==, 1);
  g_assert_cmpint (count_captures (QS_BOT_LAST_BEGINNER_LEVEL, 6.5), ==, 1);
}

static void
test_keeps_a_narrow_win (void)
{
  g_assert_cmpint (count_captures (QS_BOT_LAST_BEGINNER_LEVEL, 21.5), ==, 0);
}

static gboolean
resigns_a_lost_game (int level)
{
  g_autoptr (QsBotPlayer) player = qs_bot_player_new ((QsBotNetworks){ .quick = network }, 1, 1);
  g_autoptr (QsGoPosition) position =
      position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM (".XXOO.O.O", ".XXOO....", ".XXOO.O.O",
                                                            ".XXOO....", "XXXOO.O.O", ".XXOO....",
                                                            ".XXOO.O.O", ".XXOO....", ".XXOO.O.O"));
  QsBotGame game = { .setup = { .width = 9, .height = 9, .komi = 20 }, .position = position };

  for (int turn = 0; turn < MAX_TURNS; turn++) {
    if (qs_bot_player_decide (player, &game, (QsBotPlayOptions){ .level = level }, NULL).resigns)
      return TRUE;
    qs_go_position_set_up (position, NULL, 0, QS_GO_BLACK);
  }
  return FALSE;
}

static void
test_never_resigns (void)
{
  g_assert_false (resigns_a_lost_game (1));
  g_assert_false (resigns_a_lost_game (QS_BOT_LAST_BEGINNER_LEVEL));
  g_assert_true (resigns_a_lost_game (QS_BOT_LAST_BEGINNER_LEVEL + 1));
}

static void
test_wins_capture_go (void)
{
  g_autoptr (QsBotPlayer) player = qs_bot_player_new ((QsBotNetworks){ .quick = network }, 1, 1);
  g_autoptr (QsGoPosition) position = qs_go_position_new (7, 7, QS_GO_RULES_JAPANESE);
  QsBotGame game = { .setup = { .width = 7, .height = 7, .capture_goal = 1 },
                     .position = position };

  while (qs_go_setup_find_capture_winner (&game.setup, position) == QS_GO_EMPTY) {
    QsGoColor turn = qs_go_position_get_turn (position);
    QsBotPlayOptions options = { .level = turn == QS_GO_WHITE ? 7 : 1 };

    qs_go_position_play (
        position, qs_go_move (turn, qs_bot_player_decide (player, &game, options, NULL).point),
        NULL);
    g_assert_cmpint (qs_go_position_get_passes (position), <, 2);
  }
  g_assert_cmpint (qs_go_setup_find_capture_winner (&game.setup, position), ==, QS_GO_WHITE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/beginner/shows-dead-stones", test_shows_dead_stones);
  g_test_add_func ("/beginner/keeps-a-narrow-win", test_keeps_a_narrow_win);
  g_test_add_func ("/beginner/never-resigns", test_never_resigns);
  g_test_add_func ("/beginner/wins-capture-go", test_wins_capture_go);

  network = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);

  int status = g_test_run ();
  qs_bot_network_free (network);
  return status;
}

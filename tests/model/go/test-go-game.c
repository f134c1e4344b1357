#include "diagram.h"
#include "qs-go-game.h"

static const QsGoTerms small = { .setup = { .width = 4, .height = 3 } };

static const QsGoBoard *
board_of (QsGoGame *game)
{
  return qs_go_position_get_board (qs_go_game_get_position (game));
}

static QsGoColor
turn_of (QsGoGame *game)
{
  return qs_go_position_get_turn (qs_go_game_get_position (game));
}

static void
play (QsGoGame *game, const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GError) error = NULL;

    qs_go_game_play (game, point_named (board_of (game), *name), &error);
    g_assert_no_error (error);
  }
}

static void
assert_refused (QsGoGame *game, const char *move, QsGoGameError reason, const char *word)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (qs_go_game_play (game, point_named (board_of (game), move), &error));
  g_assert_error (error, QS_GO_GAME_ERROR, (int) reason);
  g_assert_true (g_str_has_prefix (error->message, word));
}

static void
test_refusals (void)
{
  QsGoGame *game = qs_go_game_new (&small);

  play (game, "B3 C3 A2 D2 B1 C1 pass B2");
  assert_refused (game, "B2", QS_GO_GAME_ERROR_OCCUPIED, "Occupied");
  assert_refused (game, "D3", QS_GO_GAME_ERROR_SUICIDE, "Suicide");
  play (game, "C2");
  assert_refused (game, "B2", QS_GO_GAME_ERROR_KO, "Ko");
  assert_board (board_of (game), DIAGRAM (".XO.", "X.XO", ".XO."));
  g_assert_finalize_object (game);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  g_assert_false (qs_go_game_can_undo (game));
  play (game, "A2 A1 B1");
  qs_go_game_undo (game);
  assert_board (board_of (game), DIAGRAM ("....", "X...", "O..."));
  g_assert_cmpuint (qs_go_game_get_last_depth (game), ==, 2);

  qs_go_game_redo (game);
  assert_board (board_of (game), DIAGRAM ("....", "X...", ".X.."));

  qs_go_game_undo (game);
  play (game, "D3");
  g_assert_false (qs_go_game_can_redo (game));
  g_assert_null (qs_go_game_get_node (game)->parent->first_child->next_sibling);
}

static void
test_variations (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  play (game, "A1 B1 C1");
  qs_go_game_go_to_depth (game, 1);
  play (game, "D3");
  g_assert_false (qs_go_node_is_on_main_line (qs_go_game_get_node (game)));
  g_assert_cmpuint (qs_go_game_get_last_depth (game), ==, 2);

  qs_go_game_go_to_depth (game, 1);
  play (game, "B1");
  g_assert_true (qs_go_node_is_on_main_line (qs_go_game_get_node (game)));
  g_assert_cmpuint (qs_go_game_get_last_depth (game), ==, 3);
}

static void
test_undo_returns_to_the_variation (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  play (game, "A1 B1");
  qs_go_game_go_to_depth (game, 1);
  play (game, "D3 C3 B3");
  qs_go_game_go_to_depth (game, 1);
  play (game, "A2");
  qs_go_game_undo (game);
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 1);
  g_assert_cmpuint (qs_go_game_get_last_depth (game), ==, 4);
}

static void
test_known_move_keeps_redo (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  play (game, "A1 B1");
  qs_go_game_undo (game);
  qs_go_game_go_to_depth (game, 0);
  play (game, "A1");
  qs_go_game_redo (game);
  assert_board (board_of (game), DIAGRAM ("....", "....", "XO.."));
}

static void
test_play_resumes_after_passes (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  play (game, "A1 pass");
  g_assert_cmpint (qs_go_game_get_phase (game), ==, QS_GO_PHASE_PLAY);
  play (game, "pass");
  g_assert_cmpint (qs_go_game_get_phase (game), ==, QS_GO_PHASE_BOTH_PASSED);
  play (game, "B1");
  g_assert_cmpint (qs_go_game_get_phase (game), ==, QS_GO_PHASE_PLAY);
}

static void
test_resign (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);
  const QsGoNode *root = qs_go_game_get_root (game);

  play (game, "A1 B1");
  qs_go_game_go_to_depth (game, 0);
  g_assert_false (qs_go_game_can_resign (game));

  play (game, "C2");
  qs_go_game_concede (game, QS_GO_WHITE, QS_GO_RESULT_RESIGNATION);
  g_assert_cmpstr (qs_go_node_get (root, "RE"), ==, "B+R");
  g_assert_true (qs_go_node_is_on_main_line (qs_go_game_get_node (game)));
  assert_refused (game, "A1", QS_GO_GAME_ERROR_CONCEDED, "The game is over");
  assert_refused (game, "pass", QS_GO_GAME_ERROR_CONCEDED, "The game is over");

  qs_go_game_undo (game);
  g_assert_null (qs_go_node_get (root, "RE"));
  g_assert_false (qs_go_node_is_on_main_line (qs_go_game_get_node (game)));
  g_assert_cmpint (qs_go_game_get_phase (game), ==, QS_GO_PHASE_PLAY);
}

static void
test_fixed_handicap (void)
{
  g_autoptr (QsGoGame) game = qs_go_game_new (&(QsGoTerms){ .setup = { 7, 7, .handicap = 9 } });
  g_autoptr (QsGoGame) no_stones =
      qs_go_game_new (&(QsGoTerms){ .setup = { 7, 7, .handicap = 1 } });

  assert_board (board_of (game), DIAGRAM (".......", ".......", "..X.X..", ".......", "..X.X..",
                                          ".......", "......."));
  g_assert_cmpint (qs_go_game_get_setup (game)->handicap, ==, 4);
  g_assert_cmpint (turn_of (game), ==, QS_GO_WHITE);

  g_assert_cmpuint (board_of (no_stones)->hash, ==, 0);
  g_assert_cmpint (turn_of (no_stones), ==, QS_GO_BLACK);
}

static void
test_free_handicap (void)
{
  g_autoptr (QsGoGame) game =
      qs_go_game_new (&(QsGoTerms){ .setup = { 4, 3, .handicap = 3, .free_handicap = TRUE } });

  play (game, "A1 B2");
  g_assert_cmpint (qs_go_game_get_handicap_due (game), ==, 1);
  assert_refused (game, "A1", QS_GO_GAME_ERROR_OCCUPIED, "Occupied");
  assert_refused (game, "pass", QS_GO_GAME_ERROR_HANDICAP_DUE, "Place");
  g_assert_false (qs_go_game_can_resign (game));

  play (game, "C3 D1");
  assert_board (board_of (game), DIAGRAM ("..X.", ".X..", "X..O"));
  g_assert_cmpuint (qs_go_game_get_depth (game), ==, 1);

  qs_go_game_undo (game);
  qs_go_game_undo (game);
  g_assert_cmpint (qs_go_game_get_phase (game), ==, QS_GO_PHASE_HANDICAP);
  g_assert_cmpint (turn_of (game), ==, QS_GO_BLACK);
}

/* The position that plain replay from the root gives. */
static void
replay (const QsGoNode *node, QsGoBoard *board)
{
  QsGoCapture capture;

  if (node->parent == NULL) {
    qs_go_board_init (board, small.setup.width, small.setup.height);
  } else {
    replay (node->parent, board);
    qs_go_board_play (board, qs_go_node_get_move (node), &capture);
  }
}

static void
test_random_use (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (QsGoGame) game = qs_go_game_new (&small);

  for (int i = 0; i < 5000; i++) {
    int action = g_rand_int_range (random, 0, 24);
    QsGoBoard expected;

    if (action < 12)
      qs_go_game_play (game, qs_go_point (action % 4, action / 4), NULL);
    else if (action < 14)
      qs_go_game_go_to_depth (game, g_rand_int_range (random, 0, 20));
    else if (action < 18 && qs_go_game_can_undo (game))
      qs_go_game_undo (game);
    else if (action < 22 && qs_go_game_can_redo (game))
      qs_go_game_redo (game);
    else if (action == 23 && qs_go_game_can_resign (game))
      qs_go_game_concede (game, QS_GO_WHITE, QS_GO_RESULT_RESIGNATION);

    replay (qs_go_game_get_node (game), &expected);
    g_assert_cmpuint (board_of (game)->hash, ==, expected.hash);
  }

  g_assert_nonnull (qs_go_game_get_root (game)->first_child);
  while (qs_go_game_can_undo (game))
    qs_go_game_undo (game);
  g_assert_null (qs_go_game_get_root (game)->first_child);
  g_assert_null (qs_go_node_get (qs_go_game_get_root (game), "RE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/go-game/refusals", test_refusals);
  g_test_add_func ("/go-game/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/go-game/variations", test_variations);
  g_test_add_func ("/go-game/play-resumes-after-passes", test_play_resumes_after_passes);
  g_test_add_func ("/go-game/undo-returns-to-the-variation", test_undo_returns_to_the_variation);
  g_test_add_func ("/go-game/known-move-keeps-redo", test_known_move_keeps_redo);
  g_test_add_func ("/go-game/resign", test_resign);
  g_test_add_func ("/go-game/fixed-handicap", test_fixed_handicap);
  g_test_add_func ("/go-game/free-handicap", test_free_handicap);
  g_test_add_func ("/go-game/random-use", test_random_use);

  return g_test_run ();
}

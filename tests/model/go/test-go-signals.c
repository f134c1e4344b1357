/* The order and the arguments of the signals. */
#include "qs-go-game.h"
#include "signal-log.h"

static GtSignalLogger *
log_game (QsGoGame *game)
{
  return log_signals (game, "tree-changed position-changed move-played");
}

static void
pop_move_played (GtSignalLogger *logger, QsGoGame *game, QsGoMove expected, QsGoPoint captured)
{
  g_autofree QsGoMove *move = NULL;
  g_autofree QsGoCapture *capture = NULL;

  gt_signal_logger_assert_emission_pop (logger, game, "move-played", &move, &capture);
  g_assert_cmpint (move->color, ==, expected.color);
  g_assert_cmpint (move->point, ==, expected.point);
  g_assert_cmpint (capture->color, ==, qs_go_opponent (expected.color));
  g_assert_cmpint (capture->stones.length, ==, captured != QS_GO_NO_POINT);
  if (captured != QS_GO_NO_POINT)
    g_assert_cmpint (capture->stones.items[0], ==, captured);
}

/* Black's next move, at the point returned, captures in the corner. */
static QsGoGame *
new_game_before_capture (QsGoPoint *capturing)
{
  QsGoGame *game = qs_go_game_new (&(QsGoTerms){ .setup = { .width = 9, .height = 9 } });

  qs_go_game_play (game, qs_go_point (1, 0), NULL);
  qs_go_game_play (game, qs_go_point (0, 0), NULL);
  *capturing = qs_go_point (0, 1);
  return game;
}

static void
test_go_move (void)
{
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);
  g_autoptr (GtSignalLogger) logger = log_game (game);

  qs_go_game_play (game, point, NULL);
  pop_signal (logger, game, "tree-changed");
  pop_signal (logger, game, "position-changed");
  pop_move_played (logger, game, (QsGoMove){ QS_GO_BLACK, point }, qs_go_point (0, 0));

  g_assert_false (qs_go_game_play (game, point, NULL));
  gt_signal_logger_assert_no_emissions (logger);

  qs_go_game_play (game, QS_GO_PASS, NULL);
  pop_signal (logger, game, "tree-changed");
  pop_signal (logger, game, "position-changed");
  pop_move_played (logger, game, (QsGoMove){ QS_GO_WHITE, QS_GO_PASS }, QS_GO_NO_POINT);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_go_browse (void)
{
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);
  g_autoptr (GtSignalLogger) logger = log_game (game);

  qs_go_game_go_to_depth (game, 99);
  gt_signal_logger_assert_no_emissions (logger);

  qs_go_game_go_to_depth (game, 0);
  pop_signal (logger, game, "position-changed");

  /* A move that the record has already leaves the tree alone. */
  qs_go_game_play (game, qs_go_point (1, 0), NULL);
  pop_signal (logger, game, "position-changed");
  pop_move_played (logger, game, (QsGoMove){ QS_GO_BLACK, qs_go_point (1, 0) }, QS_GO_NO_POINT);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
resign (QsGoGame *game)
{
  qs_go_game_concede (game, QS_GO_BLACK, QS_GO_CONCESSION_RESIGNATION);
}

static void
test_go_edits (void)
{
  void (*const edits[]) (QsGoGame *) = { qs_go_game_undo, qs_go_game_redo, resign };
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);
  g_autoptr (GtSignalLogger) logger = log_game (game);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    edits[i](game);
    pop_signal (logger, game, "tree-changed");
    pop_signal (logger, game, "position-changed");
    gt_signal_logger_assert_no_emissions (logger);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/signals/go/move", test_go_move);
  g_test_add_func ("/signals/go/browse", test_go_browse);
  g_test_add_func ("/signals/go/edits", test_go_edits);
  return g_test_run ();
}

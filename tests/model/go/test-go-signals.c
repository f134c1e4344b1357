/* The order and the arguments of the signals. */
#include "qs-go-game-branches.h"
#include "qs-go-game-properties.h"
#include "signal-log.h"

static GtSignalLogger *
log_game (QsGoGame *game)
{
  return log_signals (game, "record-edited position-changed move-played");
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
  pop_signal (logger, game, "record-edited");
  pop_signal (logger, game, "position-changed");
  pop_move_played (logger, game, (QsGoMove){ QS_GO_BLACK, point }, qs_go_point (0, 0));

  g_assert_false (qs_go_game_play (game, point, NULL));
  gt_signal_logger_assert_no_emissions (logger);

  qs_go_game_play (game, QS_GO_PASS, NULL);
  pop_signal (logger, game, "record-edited");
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
pop_edit (GtSignalLogger *logger, QsGoGame *game, gboolean changes_position)
{
  pop_signal (logger, game, "record-edited");
  if (changes_position)
    pop_signal (logger, game, "position-changed");
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_go_edits_of_the_position (void)
{
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);
  g_autoptr (GtSignalLogger) logger = log_game (game);

  qs_go_game_undo (game);
  pop_edit (logger, game, TRUE);
  qs_go_game_redo (game);
  pop_edit (logger, game, TRUE);
  qs_go_game_move_stone (game, qs_go_point (1, 0), qs_go_point (5, 5), NULL);
  pop_edit (logger, game, TRUE);
  qs_go_game_set_info (game, &(QsGoEntry){ .id = "KM", .value = "3.5" }, 1);
  pop_edit (logger, game, TRUE);
  qs_go_game_set_turn (game, QS_GO_WHITE);
  pop_edit (logger, game, TRUE);
  qs_go_game_set_turn (game, QS_GO_BLACK);
  pop_edit (logger, game, TRUE);
}

static void
test_go_edits_of_the_record_alone (void)
{
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);

  qs_go_game_go_to_depth (game, 1);
  qs_go_game_play (game, point, NULL);

  g_autoptr (GtSignalLogger) logger = log_game (game);
  qs_go_game_set_text (game, "C", "Hello", FALSE);
  pop_edit (logger, game, FALSE);
  qs_go_game_undo (game);
  pop_edit (logger, game, FALSE);
  qs_go_game_set_mark (game, point, QS_GO_MARK_CIRCLE, NULL);
  pop_edit (logger, game, FALSE);
  qs_go_game_promote (game, FALSE);
  pop_edit (logger, game, FALSE);
  qs_go_game_concede (game, QS_GO_BLACK, QS_GO_RESULT_RESIGNATION);
  pop_edit (logger, game, FALSE);

  qs_go_game_promote (game, FALSE);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
note_property_cb (GString *names, GParamSpec *pspec)
{
  g_string_append_printf (names, "%s ", pspec->name);
}

static void
test_go_properties (void)
{
  QsGoPoint point = QS_GO_NO_POINT;
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (QsGoGame) game = new_game_before_capture (&point);

  g_signal_connect_swapped (game, "notify", G_CALLBACK (note_property_cb), names);
  qs_go_game_play (game, QS_GO_PASS, NULL);
  g_assert_cmpstr (names->str, ==, "");
  qs_go_game_undo (game);
  qs_go_game_redo (game);
  g_assert_cmpstr (names->str, ==, "can-redo can-redo ");
  qs_go_game_play (game, QS_GO_PASS, NULL);
  g_assert_cmpstr (names->str, ==, "can-redo can-redo phase ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/signals/go/move", test_go_move);
  g_test_add_func ("/signals/go/browse", test_go_browse);
  g_test_add_func ("/signals/go/edits-of-the-position", test_go_edits_of_the_position);
  g_test_add_func ("/signals/go/edits-of-the-record-alone", test_go_edits_of_the_record_alone);
  g_test_add_func ("/signals/go/properties", test_go_properties);
  return g_test_run ();
}

/* The order and the arguments of the models' signals. */
#include "qs-go-game.h"
#include "qs-queens-model.h"

#include <libglib-testing/signal-logger.h>

static GtSignalLogger *
log_signals (gpointer object, const char *names)
{
  GtSignalLogger *logger = gt_signal_logger_new ();
  g_auto (GStrv) signal_names = g_strsplit (names, " ", -1);

  for (char **name = signal_names; *name != NULL; name++)
    gt_signal_logger_connect (logger, object, *name);
  return logger;
}

static GtSignalLogger *
log_game (QsGoGame *game)
{
  return log_signals (game, "tree-changed position-changed move-played");
}

static GtSignalLogger *
log_model (QsQueensModel *model)
{
  return log_signals (model, "items-changed solution-changed notify::size notify::distinct");
}

static void
pop (GtSignalLogger *logger, gpointer object, const char *name)
{
  gt_signal_logger_assert_emission_pop (logger, object, name, NULL);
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

static void
pop_solution_changed (GtSignalLogger *logger, QsQueensModel *model, QsQueensSymmetry expected)
{
  guint symmetry = G_MAXUINT;

  gt_signal_logger_assert_emission_pop (logger, model, "solution-changed", &symmetry);
  g_assert_cmpuint (symmetry, ==, expected);
}

static void
pop_items_changed (GtSignalLogger *logger, QsQueensModel *model, guint n_before, guint n_after)
{
  const guint expected[][3] = { { 0, n_before, 0 }, { 0, 0, n_after } };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    guint change[3] = { 0 };

    gt_signal_logger_assert_emission_pop (logger, model, "items-changed", &change[0], &change[1],
                                          &change[2]);
    g_assert_cmpmem (change, sizeof change, expected[i], sizeof change);
  }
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
  pop (logger, game, "tree-changed");
  pop (logger, game, "position-changed");
  pop_move_played (logger, game, (QsGoMove){ QS_GO_BLACK, point }, qs_go_point (0, 0));

  g_assert_false (qs_go_game_play (game, point, NULL));
  gt_signal_logger_assert_no_emissions (logger);

  qs_go_game_play (game, QS_GO_PASS, NULL);
  pop (logger, game, "tree-changed");
  pop (logger, game, "position-changed");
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
  pop (logger, game, "position-changed");

  /* A move that the record has already leaves the tree alone. */
  qs_go_game_play (game, qs_go_point (1, 0), NULL);
  pop (logger, game, "position-changed");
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
    pop (logger, game, "tree-changed");
    pop (logger, game, "position-changed");
    gt_signal_logger_assert_no_emissions (logger);
  }
}

static void
test_queens_browse (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  g_autoptr (GtSignalLogger) logger = log_model (model);

  qs_queens_model_set_index (model, 0);
  qs_queens_model_set_size (model, 8);
  qs_queens_model_set_distinct (model, FALSE);
  gt_signal_logger_assert_no_emissions (logger);

  qs_queens_model_set_index (model, 4);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  qs_queens_model_transform (model, QS_QUEENS_QUARTER_TURN);
  pop_solution_changed (logger, model, QS_QUEENS_QUARTER_TURN);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_queens_lists (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();
  g_autoptr (GtSignalLogger) logger = log_model (model);

  qs_queens_model_set_distinct (model, TRUE);
  pop_items_changed (logger, model, 92, 12);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "distinct");

  qs_queens_model_set_size (model, 7);
  pop_items_changed (logger, model, 12, 6);
  pop_solution_changed (logger, model, QS_QUEENS_IDENTITY);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "size");

  qs_queens_model_transform (model, QS_QUEENS_FLIP);
  pop_items_changed (logger, model, 6, 40);
  pop_solution_changed (logger, model, QS_QUEENS_FLIP);
  gt_signal_logger_assert_notify_emission_pop (logger, model, "distinct");
  gt_signal_logger_assert_no_emissions (logger);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/signals/go/move", test_go_move);
  g_test_add_func ("/signals/go/browse", test_go_browse);
  g_test_add_func ("/signals/go/edits", test_go_edits);
  g_test_add_func ("/signals/queens/browse", test_queens_browse);
  g_test_add_func ("/signals/queens/lists", test_queens_lists);
  return g_test_run ();
}

/* The order and the arguments of the signals. */
#include "qs-queens-model.h"
#include "signal-log.h"

static GtSignalLogger *
log_model (QsQueensModel *model)
{
  return log_signals (model, "items-changed solution-changed notify::size notify::distinct");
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

  g_test_add_func ("/signals/queens/browse", test_queens_browse);
  g_test_add_func ("/signals/queens/lists", test_queens_lists);
  return g_test_run ();
}

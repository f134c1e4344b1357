#include "qs-queens-trace.h"
#include "reference.h"

static void
assert_solved (const QsQueensReplay *replay, int size)
{
  guint32 columns[QS_QUEENS_MAX_WATCHED_SIZE];

  g_assert_cmpint (qs_queens_set_count (&replay->queens), ==, size);
  for (int row = 0; row < size; row++)
    columns[row] = qs_queens_replay_get_queen (replay, row).column;
  assert_valid_columns (columns, size);
}

static guint
count_steps_to (const QsQueensTrace *trace, QsQueensStepKind kind)
{
  guint index = 0;

  while (qs_queens_trace_get_step (trace, index)->kind != kind)
    index++;
  return index + 1;
}

static void
test_forgetting_misses_solutions (void)
{
  QsQueensStart start = { .size = 4, .forgets = TRUE };
  g_autoptr (QsQueensTrace) from_nothing = qs_queens_trace_new (&start, QS_QUEENS_METHOD_PLAIN, 0);

  g_assert_cmpuint (from_nothing->n_missed_solutions, ==, 2);

  qs_queens_set_put (&start.givens, (QsQueensSquare){ .column = 1, .row = 0 }, TRUE);
  g_autoptr (QsQueensTrace) from_b1 = qs_queens_trace_new (&start, QS_QUEENS_METHOD_PLAIN, 0);
  g_assert_cmpuint (from_b1->in_all.solutions, ==, 1);
  g_assert_cmpuint (from_b1->n_missed_solutions, ==, 0);
}

static void
test_plain_effort (void)
{
  g_autoptr (QsQueensTrace) trace =
      qs_queens_trace_new (&(QsQueensStart){ .size = 8 }, QS_QUEENS_METHOD_PLAIN, 0);
  QsQueensReplay replay = { 0 };

  g_assert_cmpuint (trace->to_first_solution.tests, ==, 876);
  g_assert_cmpuint (trace->to_first_solution.placements, ==, 113);
  g_assert_cmpuint (trace->in_all.tests, ==, 15720);
  g_assert_cmpuint (trace->in_all.placements, ==, 2056);

  qs_queens_trace_seek (trace, &replay, count_steps_to (trace, QS_QUEENS_STEP_SOLUTION));
  g_autofree char *first = qs_queens_set_print (&replay.queens, " ");
  g_assert_cmpstr (first, ==, "a1 e2 h3 f4 c5 g6 b7 d8");
  g_assert_cmpint (replay.n_calls, ==, 9);

  qs_queens_trace_seek (trace, &replay, count_steps_to (trace, QS_QUEENS_STEP_DEAD_END));
  g_autofree char *stuck = qs_queens_set_print (&replay.queens, " ");
  g_assert_cmpstr (stuck, ==, "a1 c2 e3 b4 d5");
  g_assert_cmpint (replay.n_calls, ==, 6);
}

static void
check_step (const QsQueensTrace *trace, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensSquare square = qs_queens_step_get_square (step);
  QsQueensSet attacked = { 0 };

  QS_QUEENS_SET_FOREACH (queen, &replay->queens) {
    QsQueensSet lines = qs_queens_set_of_lines (queen, trace->start.size);

    qs_queens_set_unite (&attacked, &lines);
  }
  if (step->kind == QS_QUEENS_STEP_ATTACKED)
    g_assert_true (
        qs_queens_share_line (square, qs_queens_replay_get_queen (replay, step->detail)));
  if (step->kind == QS_QUEENS_STEP_SAFE)
    g_assert_false (qs_queens_set_has (&attacked, square));
  if (step->kind == QS_QUEENS_STEP_CROSS_OUT)
    g_assert_cmphex (step->detail & ~attacked.rows[step->row], ==, 0);
  if (step->kind == QS_QUEENS_STEP_DEAD_END)
    g_assert_cmphex (attacked.rows[step->row], ==, (1U << trace->start.size) - 1);
  if (step->kind == QS_QUEENS_STEP_SOLUTION)
    assert_solved (replay, trace->start.size);
}

static void
test_steps_tell_the_truth (void)
{
  for (int size = 4; size <= 8; size++) {
    g_autoptr (GArray) solutions = reference_collect (size);
    guint n_placed_before = G_MAXUINT;

    for (int method = 0; method < QS_QUEENS_METHOD_MIN_CONFLICTS; method++) {
      g_autoptr (QsQueensTrace) trace =
          qs_queens_trace_new (&(QsQueensStart){ .size = size }, method, 0);
      QsQueensReplay replay = { 0 };

      while (replay.n_steps < trace->steps->len) {
        qs_queens_trace_seek (trace, &replay, replay.n_steps + 1);
        check_step (trace, &replay);
      }
      g_assert_true (qs_queens_set_is_empty (&replay.queens));
      g_assert_cmpuint (replay.effort.solutions, ==, solutions->len);
      g_assert_cmpuint (replay.effort.placements, <=, n_placed_before);
      n_placed_before = replay.effort.placements;
    }
  }
}

static void
test_min_conflicts_ends_in_a_solution (void)
{
  for (guint32 seed = 0; seed < 70; seed++) {
    int size = 4 + (int) seed % 7;
    g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (&(QsQueensStart){ .size = size },
                                                           QS_QUEENS_METHOD_MIN_CONFLICTS, seed);
    QsQueensReplay replay = { 0 };

    qs_queens_trace_seek (trace, &replay, G_MAXUINT);
    assert_solved (&replay, size);

    g_assert_cmpint (
        g_array_index (trace->attack_counts, QsQueensAttackCount, trace->attack_counts->len - 1)
            .n_attacking_pairs,
        ==, 0);
  }
}

/* Whenever a queen is placed, the tree's path is the board. */
static void
test_tree_follows_the_board (void)
{
  for (int method = 0; method < QS_QUEENS_METHOD_MIN_CONFLICTS; method++) {
    g_autoptr (QsQueensTrace) trace =
        qs_queens_trace_new (&(QsQueensStart){ .size = 6 }, method, 0);
    QsQueensReplay replay = { 0 };
    guint n_rejected =
        method == QS_QUEENS_METHOD_PLAIN ? trace->in_all.tests - trace->in_all.placements : 0;

    g_assert_cmpuint (trace->tree->calls->len, ==, 1 + trace->in_all.placements + n_rejected + 4);
    for (guint n_steps = trace->steps->len; n_steps > 0; n_steps--) {
      QsQueensSet on_path = { 0 };

      if (qs_queens_trace_get_step (trace, n_steps - 1)->kind != QS_QUEENS_STEP_PLACE)
        continue;
      qs_queens_trace_seek (trace, &replay, n_steps);
      g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
      for (guint i = qs_call_tree_find_current (trace->tree, n_steps); i > 0;
           i = qs_call_tree_get (trace->tree, i)->parent)
        g_strv_builder_add (labels, qs_call_tree_get (trace->tree, i)->label);

      g_auto (GStrv) names = g_strv_builder_end (labels);
      g_assert_true (qs_queens_set_parse (&on_path, names, 6));
      g_assert_true (qs_queens_set_equal (&on_path, &replay.queens));
    }
  }
}

static void
test_givens_keep_the_solutions_through_them (void)
{
  g_autoptr (GArray) solutions = reference_collect (7);

  for (int index = 0; index < 7 * 7; index++) {
    QsQueensSquare given = { .column = index % 7, .row = index / 7 };
    QsQueensStart start = { .size = 7, .givens = qs_queens_set_of_square (given) };
    g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (&start, QS_QUEENS_METHOD_PLAIN, 0);
    guint expected = 0;

    for (guint i = 0; i < solutions->len; i++)
      if (g_array_index (solutions, QsQueensSolution, i).columns[given.row] == given.column)
        expected++;
    g_assert_cmpuint (trace->in_all.solutions, ==, expected);
  }
}

static void
test_forgetting_loses_the_solutions (void)
{
  g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (
      &(QsQueensStart){ .size = 8, .forgets = TRUE }, QS_QUEENS_METHOD_PLAIN, 0);
  QsQueensReplay replay = { 0 };

  qs_queens_trace_seek (trace, &replay, G_MAXUINT);
  g_assert_cmpuint (replay.effort.solutions, ==, 0);
  g_assert_false (qs_queens_set_is_empty (&replay.queens));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trace/plain-effort", test_plain_effort);
  g_test_add_func ("/trace/forgetting-misses-solutions", test_forgetting_misses_solutions);
  g_test_add_func ("/trace/steps-tell-the-truth", test_steps_tell_the_truth);
  g_test_add_func ("/trace/min-conflicts-ends-in-a-solution",
                   test_min_conflicts_ends_in_a_solution);
  g_test_add_func ("/trace/tree-follows-the-board", test_tree_follows_the_board);
  g_test_add_func ("/trace/givens", test_givens_keep_the_solutions_through_them);
  g_test_add_func ("/trace/forgetting", test_forgetting_loses_the_solutions);
  return g_test_run ();
}

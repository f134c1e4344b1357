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

static void
test_plain_effort (void)
{
  g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (8, QS_QUEENS_METHOD_PLAIN, 0);
  QsQueensReplay replay = { 0 };

  g_assert_cmpuint (trace->to_first_solution.tests, ==, 876);
  g_assert_cmpuint (trace->to_first_solution.placements, ==, 113);
  g_assert_cmpuint (trace->in_all.tests, ==, 15720);
  g_assert_cmpuint (trace->in_all.placements, ==, 2056);

  qs_queens_trace_seek (trace, &replay, qs_queens_trace_find_solution (trace, 0));
  g_autofree char *first = qs_queens_set_print (&replay.queens, " ");
  g_assert_cmpstr (first, ==, "a1 e2 h3 f4 c5 g6 b7 d8");

  qs_queens_trace_seek (trace, &replay, qs_queens_trace_find_dead_end (trace, 0));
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
    QsQueensSet lines = qs_queens_set_of_lines (queen, trace->size);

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
    g_assert_cmphex (attacked.rows[step->row], ==, (1U << trace->size) - 1);
  if (step->kind == QS_QUEENS_STEP_SOLUTION)
    assert_solved (replay, trace->size);
}

static void
test_steps_tell_the_truth (void)
{
  for (int size = 4; size <= 8; size++) {
    g_autoptr (GArray) solutions = reference_collect (size);
    guint n_placed_before = G_MAXUINT;

    for (int method = 0; method < QS_QUEENS_METHOD_MIN_CONFLICTS; method++) {
      g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (size, method, 0);
      QsQueensReplay replay = { 0 };

      while (replay.n_steps < trace->steps->len) {
        qs_queens_trace_seek (trace, &replay, replay.n_steps + 1);
        check_step (trace, &replay);
      }
      g_assert_true (qs_queens_set_is_empty (&replay.queens));
      g_assert_cmpuint (replay.effort.solutions, ==, solutions->len);
      g_assert_cmpuint (trace->nodes->len, ==, replay.effort.placements + 1);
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
    g_autoptr (QsQueensTrace) trace =
        qs_queens_trace_new (size, QS_QUEENS_METHOD_MIN_CONFLICTS, seed);
    QsQueensReplay replay = { 0 };

    qs_queens_trace_seek (trace, &replay, G_MAXUINT);
    assert_solved (&replay, size);

    const QsQueensNode *last = &g_array_index (trace->nodes, QsQueensNode,
                                               qs_queens_trace_get_current_node (trace, &replay));
    g_assert_true (last->is_solution && last->depth == trace->height);
  }
}

static void
test_tree_follows_the_board (void)
{
  g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (4, QS_QUEENS_METHOD_PLAIN, 0);
  const QsQueensNode *nodes = (const QsQueensNode *) trace->nodes->data;
  QsQueensReplay replay = { 0 };

  g_assert_cmpuint (nodes[0].last_leaf + 1, ==, trace->in_all.dead_ends + trace->in_all.solutions);
  for (guint n_steps = trace->steps->len; n_steps > 0; n_steps--) {
    QsQueensSet on_path = { 0 };

    qs_queens_trace_seek (trace, &replay, n_steps);
    for (guint i = qs_queens_trace_get_current_node (trace, &replay); i > 0; i = nodes[i].parent)
      qs_queens_set_put (&on_path,
                         qs_queens_step_get_square (
                             &g_array_index (trace->steps, QsQueensStep, nodes[i].first_step - 1)),
                         TRUE);
    g_assert_cmpmem (&on_path, sizeof on_path, &replay.queens, sizeof on_path);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trace/plain-effort", test_plain_effort);
  g_test_add_func ("/trace/steps-tell-the-truth", test_steps_tell_the_truth);
  g_test_add_func ("/trace/min-conflicts-ends-in-a-solution",
                   test_min_conflicts_ends_in_a_solution);
  g_test_add_func ("/trace/tree-follows-the-board", test_tree_follows_the_board);
  return g_test_run ();
}

#include "qs-go-capture-examples.h"

static int
count_stones (const QsGoBoard *board, QsGoColor color)
{
  int count = 0;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_get (board, point) == color)
      count++;
  return count;
}

static int
count_captured (const QsGoCaptureStart *start)
{
  g_autoptr (QsGoCaptureTrace) trace = qs_go_capture_trace_new (start);
  g_autofree QsGoCaptureReplay *replay = g_new0 (QsGoCaptureReplay, 1);

  qs_go_capture_trace_seek (trace, replay, G_MAXUINT);
  return count_stones (&start->board, QS_GO_WHITE) - count_stones (&replay->board, QS_GO_WHITE);
}

/* Random games, in which suicide is allowed. */
static void
test_it_agrees_with_the_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (QsGoCaptureStep));
  int n_captures = 0;
  int n_suicides = 0;

  for (int game = 0; game < 40; game++) {
    QsGoBoard board;

    qs_go_board_init (&board, g_rand_int_range (random, 2, 14), g_rand_int_range (random, 2, 14));
    for (int i = 0; i < 600; i++) {
      int column = g_rand_int_range (random, 0, board.width);
      QsGoMove move = qs_go_move (i % 2 == 0 ? QS_GO_BLACK : QS_GO_WHITE,
                                  qs_go_point (column, g_rand_int_range (random, 0, board.height)));
      QsGoBoard plain = board;
      QsGoCapture capture;

      if (qs_go_board_has_stone (&board, move.point))
        continue;
      g_array_set_size (steps, 0);
      qs_go_plain_capture (&plain, move, FALSE, steps);
      qs_go_board_play (&board, move, &capture);
      g_assert_cmpmem (plain.cells, sizeof plain.cells, board.cells, sizeof board.cells);
      if (capture.stones.length > 0)
        *(capture.color == move.color ? &n_suicides : &n_captures) += 1;
    }
  }
  g_assert_cmpint (MIN (n_captures, n_suicides), >, 100);
}

static void
test_examples (void)
{
  static const int captured[QS_GO_N_EXAMPLES] = { 1, 3, 8, 0, 4, 4, 1 };

  for (int example = 0; example < QS_GO_N_EXAMPLES; example++) {
    QsGoCaptureStart start = qs_go_example_get_start (example);

    g_assert_cmpint (count_captured (&start), ==, captured[example]);
  }
}

static void
test_the_mistake_takes_part_of_a_living_group (void)
{
  QsGoCaptureStart start = qs_go_example_get_start (QS_GO_EXAMPLE_LIBERTY_LAST);

  start.lifts_early = TRUE;
  g_assert_cmpint (count_captured (&start), ==, 3);
}

static void
test_the_largest_group (void)
{
  QsGoCaptureStart start = { .move = qs_go_move (QS_GO_BLACK, qs_go_point (0, 0)) };

  qs_go_board_init (&start.board, QS_GO_MAX_SIZE, QS_GO_MAX_SIZE);
  for (QsGoPoint point = start.move.point + 1; point < qs_go_board_get_end (&start.board); point++)
    if (qs_go_board_contains (&start.board, point))
      qs_go_board_set (&start.board, point, QS_GO_WHITE);
  g_assert_cmpint (count_captured (&start), ==, QS_GO_MAX_SIZE * QS_GO_MAX_SIZE - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/capture/agrees-with-the-board", test_it_agrees_with_the_board);
  g_test_add_func ("/capture/examples", test_examples);
  g_test_add_func ("/capture/mistake", test_the_mistake_takes_part_of_a_living_group);
  g_test_add_func ("/capture/largest-group", test_the_largest_group);
  return g_test_run ();
}

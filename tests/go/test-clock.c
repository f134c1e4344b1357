#include "qs-go-clock.h"

static void
assert_clock (QsGoClock clock, double seconds, int count)
{
  g_assert_cmpfloat (clock.seconds, ==, seconds);
  g_assert_cmpint (clock.count, ==, count);
}

static QsGoClock
move (QsGoClock clock, const QsGoTiming *timing, double seconds)
{
  return qs_go_clock_press (qs_go_clock_run (clock, timing, seconds), timing);
}

static void
test_moves (void)
{
  QsGoTiming absolute = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 60 };
  QsGoTiming fischer = { .kind = QS_GO_TIMING_FISCHER, .main_seconds = 60, .extra_seconds = 10 };
  QsGoTiming byo_yomi = {
    .kind = QS_GO_TIMING_BYO_YOMI, .main_seconds = 60, .extra_seconds = 30, .count = 3
  };
  QsGoTiming canadian = {
    .kind = QS_GO_TIMING_CANADIAN, .main_seconds = 60, .extra_seconds = 100, .count = 2
  };

  assert_clock (move (qs_go_clock_start (&absolute), &absolute, 25), 35, 0);
  assert_clock (move (qs_go_clock_start (&fischer), &fischer, 4), 66, 0);

  assert_clock (move (qs_go_clock_start (&byo_yomi), &byo_yomi, 59), 1, 0);
  assert_clock (move (qs_go_clock_start (&byo_yomi), &byo_yomi, 89), 30, 3);
  assert_clock (move (qs_go_clock_start (&byo_yomi), &byo_yomi, 121), 30, 1);

  QsGoClock clock = move (qs_go_clock_start (&canadian), &canadian, 70);
  assert_clock (clock, 90, 1);
  assert_clock (move (clock, &canadian, 89), 100, 2);
}

static void
test_reserve_is_when_it_runs_out (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (QsGoTimingKind kind = QS_GO_TIMING_ABSOLUTE; kind < QS_GO_N_TIMINGS; kind++) {
    QsGoTiming timing = { .kind = kind, .main_seconds = 100, .extra_seconds = 8, .count = 5 };
    QsGoClock clock = qs_go_clock_start (&timing);

    for (int i = 0; i < 12; i++) {
      double reserve = qs_go_clock_get_time_limit (clock, &timing);

      g_assert_false (qs_go_clock_has_run_out (qs_go_clock_run (clock, &timing, reserve * 0.999)));
      g_assert_true (qs_go_clock_has_run_out (qs_go_clock_run (clock, &timing, reserve * 1.001)));
      clock = move (clock, &timing, reserve * g_rand_double_range (random, 0, 0.9));
    }
  }
}

static void
test_records (void)
{
  static const struct {
    const char *main;
    const char *overtime;
    QsGoTiming timing;
  } cases[] = {
    { "600", NULL, { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 600 } },
    { "0", "5x30 byo-yomi", { .kind = QS_GO_TIMING_BYO_YOMI, .extra_seconds = 30, .count = 5 } },
    { "60",
      "25/600 Canadian",
      { .kind = QS_GO_TIMING_CANADIAN, .main_seconds = 60, .extra_seconds = 600, .count = 25 } },
    { "300",
      "10 fischer",
      { .kind = QS_GO_TIMING_FISCHER, .main_seconds = 300, .extra_seconds = 10 } },
    { "nan", "99999999999999999999999x", { .kind = QS_GO_TIMING_NONE } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (QsGoNode) root = qs_go_node_new ();
    g_autoptr (QsGoNode) written = qs_go_node_new ();
    gboolean is_timed = cases[i].timing.kind != QS_GO_TIMING_NONE;

    qs_go_node_set (root, "TM", cases[i].main);
    if (cases[i].overtime != NULL)
      qs_go_node_set (root, "OT", cases[i].overtime);

    QsGoTiming timing = qs_go_timing_from_root (root);
    g_assert_cmpint (timing.kind, ==, cases[i].timing.kind);
    g_assert_cmpfloat (timing.main_seconds, ==, cases[i].timing.main_seconds);
    g_assert_cmpfloat (timing.extra_seconds, ==, cases[i].timing.extra_seconds);
    g_assert_cmpint (timing.count, ==, cases[i].timing.count);

    qs_go_timing_write (&timing, written);
    g_assert_cmpstr (qs_go_node_get (written, "TM"), ==, is_timed ? cases[i].main : NULL);
    g_assert_cmpstr (qs_go_node_get (written, "OT"), ==, is_timed ? cases[i].overtime : NULL);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/moves", test_moves);
  g_test_add_func ("/clock/reserve-is-when-it-runs-out", test_reserve_is_when_it_runs_out);
  g_test_add_func ("/clock/records", test_records);
  return g_test_run ();
}

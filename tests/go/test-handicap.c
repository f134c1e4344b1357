#include "diagram.h"
#include "qs-go-handicap.h"

static char *
name_points (const QsGoPoints *points, int height)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < points->length; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            qs_go_point_name (points->items[i], height).text);
  return g_string_free (names, FALSE);
}

static void
test_fixed (void)
{
  static const struct {
    int width, height, handicap;
    const char *points;
  } examples[] = {
    { 19, 19, 1, "" },
    { 19, 19, 2, "D4 Q16" },
    { 19, 19, 3, "D4 Q16 D16" },
    { 19, 19, 5, "D4 Q16 D16 Q4 K10" },
    { 19, 19, 6, "D4 Q16 D16 Q4 D10 Q10" },
    { 19, 19, 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10" },
    { 9, 9, 4, "C3 G7 C7 G3" },
    { 19, 9, 5, "D3 Q7 D7 Q3 K5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    QsGoPoints points;

    qs_go_handicap_find_points (examples[i].width, examples[i].height, examples[i].handicap,
                                &points);
    g_autofree char *names = name_points (&points, examples[i].height);
    g_assert_cmpstr (names, ==, examples[i].points);
  }
}

static void
test_limits (void)
{
  g_assert_cmpint (qs_go_handicap_get_max (6, 19, FALSE), ==, 1);
  g_assert_cmpint (qs_go_handicap_get_max (7, 7, FALSE), ==, 4);
  g_assert_cmpint (qs_go_handicap_get_max (19, 18, FALSE), ==, 4);
  g_assert_cmpint (qs_go_handicap_get_max (9, 13, FALSE), ==, 9);
  g_assert_cmpint (qs_go_handicap_get_max (2, 2, TRUE), ==, 3);
}

static void
test_stars (void)
{
  static const int counts[][2] = { { 2, 0 }, { 5, 1 }, { 8, 4 }, { 9, 5 }, { 13, 5 }, { 19, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    QsGoPoints stars;

    qs_go_handicap_find_stars (counts[i][0], counts[i][0], &stars);
    g_assert_cmpint (stars.length, ==, counts[i][1]);
  }
}

static void
assert_distinct_and_on_board (int width, int height, const QsGoPoints *points)
{
  QsGoBoard board;

  qs_go_board_init (&board, width, height);
  for (int i = 0; i < points->length; i++) {
    g_assert_cmpint (qs_go_board_get (&board, points->items[i]), ==, QS_GO_EMPTY);
    qs_go_board_set (&board, points->items[i], QS_GO_BLACK);
  }
}

static void
test_every_board (void)
{
  for (int width = QS_GO_MIN_SIZE; width <= QS_GO_MAX_SIZE; width++) {
    for (int height = QS_GO_MIN_SIZE; height <= QS_GO_MAX_SIZE; height++) {
      QsGoPoints points;

      qs_go_handicap_find_stars (width, height, &points);
      assert_distinct_and_on_board (width, height, &points);
      for (int handicap = 2; handicap <= qs_go_handicap_get_max (width, height, FALSE);
           handicap++) {
        qs_go_handicap_find_points (width, height, handicap, &points);
        g_assert_cmpint (points.length, ==, handicap);
        assert_distinct_and_on_board (width, height, &points);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/handicap/fixed", test_fixed);
  g_test_add_func ("/handicap/limits", test_limits);
  g_test_add_func ("/handicap/stars", test_stars);
  g_test_add_func ("/handicap/every-board", test_every_board);
  return g_test_run ();
}

#include "diagram.h"

/* Black plays one move. */
typedef struct {
  const char *name;
  const char *move;
  int n_captured;
  const char *const *before;
  const char *const *after;
} Capture;

/* clang-format off */
static const Capture captures[] = {
  { "one-stone", "C2", 1,
    DIAGRAM (".X.",
             "XO.",
             ".X."),
    DIAGRAM (".X.",
             "X.X",
             ".X.") },
  { "corner", "B2", 1,
    DIAGRAM ("O.",
             "X."),
    DIAGRAM (".X",
             "X.") },
  { "two-groups-at-once", "C2", 3,
    DIAGRAM ("XXXXX.",
             "XO.OOX",
             "XXXXX."),
    DIAGRAM ("XXXXX.",
             "X.X..X",
             "XXXXX.") },
  { "four-groups-at-once", "C3", 4,
    DIAGRAM ("..X..",
             ".XOX.",
             "XO.OX",
             ".XOX.",
             "..X.."),
    DIAGRAM ("..X..",
             ".X.X.",
             "X.X.X",
             ".X.X.",
             "..X..") },
  { "ring-from-inside", "C3", 8,
    DIAGRAM (".XXX.",
             "XOOOX",
             "XO.OX",
             "XOOOX",
             ".XXX."),
    DIAGRAM (".XXX.",
             "X...X",
             "X.X.X",
             "X...X",
             ".XXX.") },
  { "ring-from-outside", "C1", 10,
    DIAGRAM (".XXXX.",
             "XOOOOX",
             "XOXXOX",
             "XOOOOX",
             ".X.XX."),
    DIAGRAM (".XXXX.",
             "X....X",
             "X.XX.X",
             "X....X",
             ".XXXX.") },
  { "ring-lives-by-its-eye", "C1", 0,
    DIAGRAM (".XXX.",
             "XOOOX",
             "XO.OX",
             "XOOOX",
             ".X.X."),
    DIAGRAM (".XXX.",
             "XOOOX",
             "XO.OX",
             "XOOOX",
             ".XXX.") },
  { "branches", "D1", 12,
    DIAGRAM (".X.X.X.",
             "XOXOXOX",
             "XOXOXOX",
             "XOOOOOX",
             ".XXOXX.",
             "......."),
    DIAGRAM (".X.X.X.",
             "X.X.X.X",
             "X.X.X.X",
             "X.....X",
             ".XX.XX.",
             "...X...") },
  { "branches-live-by-the-left-tip", "D1", 0,
    DIAGRAM ("...X.X.",
             "XOXOXOX",
             "XOXOXOX",
             "XOOOOOX",
             ".XXOXX.",
             "......."),
    DIAGRAM ("...X.X.",
             "XOXOXOX",
             "XOXOXOX",
             "XOOOOOX",
             ".XXOXX.",
             "...X...") },
  { "branches-live-by-the-right-tip", "D1", 0,
    DIAGRAM (".X.X...",
             "XOXOXOX",
             "XOXOXOX",
             "XOOOOOX",
             ".XXOXX.",
             "......."),
    DIAGRAM (".X.X...",
             "XOXOXOX",
             "XOXOXOX",
             "XOOOOOX",
             ".XXOXX.",
             "...X...") },
  { "diagonal-is-not-a-link", "B3", 1,
    DIAGRAM ("O..",
             "XO.",
             "..."),
    DIAGRAM (".X.",
             "XO.",
             "...") },
  { "capture-comes-before-suicide", "A3", 1,
    DIAGRAM (".OX",
             "OX.",
             "..."),
    DIAGRAM ("X.X",
             "OX.",
             "...") },
};
/* clang-format on */

static void
test_capture (gconstpointer data)
{
  const Capture *example = data;
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_JAPANESE, example->before);
  const QsGoBoard *board = qs_go_position_get_board (position);
  QsGoMove move = qs_go_move (QS_GO_BLACK, point_named (board, example->move));
  QsGoCapture capture;

  g_assert_cmpint (qs_go_position_check (position, move), ==, QS_GO_LEGAL);
  qs_go_position_play (position, move, &capture);
  assert_board (board, example->after);
  g_assert_cmpint (capture.color, ==, QS_GO_WHITE);
  g_assert_cmpint (capture.stones.length, ==, example->n_captured);
  g_assert_cmpint (qs_go_position_get_prisoners (position, QS_GO_BLACK), ==, example->n_captured);
  g_assert_cmpint (qs_go_position_get_prisoners (position, QS_GO_WHITE), ==, 0);

  qs_go_position_rewind (position, 1);
  assert_board (board, example->before);
}

static void
test_group_fills_board (gconstpointer data)
{
  int size = GPOINTER_TO_INT (data);
  QsGoPoint first = qs_go_point (0, 0);
  QsGoPoint last = qs_go_point (size - 1, size - 1);
  QsGoBoard board;
  QsGoCapture capture;

  qs_go_board_init (&board, size, size);
  for (int i = 1; i < size * size - 1; i++)
    qs_go_board_set (&board, qs_go_point (i % size, i / size), QS_GO_WHITE);

  /* Its other liberty is as far away as can be. */
  QsGoBoard alive = board;
  qs_go_board_play (&alive, qs_go_move (QS_GO_BLACK, first), &capture);
  g_assert_cmpmem (alive.cells, sizeof alive.cells, board.cells, sizeof board.cells);

  QsGoBoard expected;
  qs_go_board_init (&expected, size, size);
  qs_go_board_set (&expected, first, QS_GO_BLACK);
  qs_go_board_set (&board, last, QS_GO_WHITE);
  qs_go_board_play (&board, qs_go_move (QS_GO_BLACK, first), &capture);
  g_assert_cmpint (capture.stones.length, ==, size * size - 1);
  g_assert_cmpmem (board.cells, sizeof board.cells, expected.cells, sizeof expected.cells);
  g_assert_cmpuint (board.hash, ==, expected.hash);
}

static void
test_liberties (void)
{
  /* clang-format off */
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_JAPANESE, DIAGRAM (
    "OX...",
    ".X.X.",
    ".XXX.",
    "...OO"));
  /* clang-format on */
  const QsGoBoard *board = qs_go_position_get_board (position);
  QsGoGroup group;
  QsGoPoints in_atari;

  qs_go_board_find_group (board, point_named (board, "C2"), &group);
  g_assert_cmpint (group.stones.length, ==, 6);
  g_assert_cmpint (group.liberties.length, ==, 9);
  g_assert_cmpint (group.stones.items[0], ==, point_named (board, "C2"));

  qs_go_board_find_atari (board, &in_atari);
  g_assert_cmpint (in_atari.length, ==, 1);
  g_assert_cmpint (in_atari.items[0], ==, point_named (board, "A4"));
}

static void
test_names (void)
{
  assert_name (qs_go_point_name (qs_go_point (15, 3), 19), "Q16");
  assert_name (qs_go_point_name (qs_go_point (8, 8), 9), "J1");
  assert_name (qs_go_point_name (qs_go_point (25, 0), 52), "AA52");
  assert_name (qs_go_point_name (qs_go_point (51, 51), 52), "BB1");

  assert_name (qs_go_move_name (QS_GO_PASS, 19), "pass");
  g_assert_cmpint (qs_go_move_from_name ("PASS", 19, 19), ==, QS_GO_PASS);
  g_assert_cmpint (qs_go_move_from_name ("q16", 19, 19), ==, qs_go_point (15, 3));
  g_assert_cmpint (qs_go_move_from_name ("Q16", 9, 9), ==, QS_GO_NO_POINT);

  assert_name (qs_go_point_to_sgf (qs_go_point (3, 51)), "dZ");
  g_assert_cmpint (qs_go_point_from_sgf ("dZ"), ==, qs_go_point (3, 51));
  g_assert_cmpint (qs_go_point_from_sgf (qs_go_point_to_sgf (QS_GO_PASS).text), ==, QS_GO_PASS);
  g_assert_cmpint (qs_go_point_from_sgf ("d"), ==, QS_GO_NO_POINT);
  g_assert_cmpint (qs_go_point_from_sgf ("d4"), ==, QS_GO_NO_POINT);
  g_assert_cmpint (qs_go_point_from_sgf ("ddd"), ==, QS_GO_NO_POINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (captures); i++) {
    g_autofree char *path = g_strconcat ("/board/capture/", captures[i].name, NULL);
    g_test_add_data_func (path, &captures[i], test_capture);
  }
  g_test_add_data_func ("/board/capture/360-stones", GINT_TO_POINTER (19), test_group_fills_board);
  g_test_add_data_func ("/board/capture/2703-stones", GINT_TO_POINTER (52), test_group_fills_board);
  g_test_add_func ("/board/liberties", test_liberties);
  g_test_add_func ("/board/names", test_names);
  return g_test_run ();
}

/* The shapes of the textbooks, each at the top left of a large board. The group is White's. */
#include "diagram.h"
#include "qs-bot-network-loader.h"
#include "qs-life-solver.h"
#include "qs-life-subject.h"

#include <string.h>

#define SIZE 13
#define UNLIMITED ((QsLifeLimits){ .seconds = 3600, .n_threads = 1 })

#define KO QS_LIFE_BAD_KO /* Either kind. */
#define ALIVE QS_LIFE_ALIVE
#define DEAD QS_LIFE_DEAD
#define SEKI QS_LIFE_SEKI

/* A star marks each point where the attack succeeds, if it is worth marking. */
static const struct {
  const char *name;
  QsLifeStatus attacked;
  QsLifeStatus defended;
  const char *rows[7];
} shapes[] = {
  { "straight-three", DEAD, ALIVE, { "XO.*.OX", "XOOOOOX", "XXXXXXX" } },
  { "bent-three", DEAD, ALIVE, { "XO*.OX", "XO.OOX", "XOOOXX", "XXXXX." } },
  { "straight-four", ALIVE, ALIVE, { "XO....OX", "XOOOOOOX", "XXXXXXXX" } },
  { "bent-four", ALIVE, ALIVE, { "XO...OX", "XO.OOOX", "XOOOXXX", "XXXXX.." } },
  { "pyramid-four", DEAD, ALIVE, { "XO.*.OX", "XOO.OOX", "XXOOOXX", ".XXXXX." } },
  { "square-four", DEAD, DEAD, { "XO..OX", "XO..OX", "XOOOOX", "XXXXXX" } },
  { "bulky-five", DEAD, ALIVE, { "XO.*.OX", "XO..OOX", "XOOOOXX", "XXXXXX." } },
  { "rabbity-six", DEAD, ALIVE, { "XO..OOX", "XO.*.OX", "XOO.OOX", "XXOOOXX", ".XXXXX." } },
  { "rectangular-six-on-the-side", ALIVE, ALIVE, { "XO...OX", "XO...OX", "XOOOOOX", "XXXXXXX" } },
  { "rectangular-six-in-the-corner", DEAD, ALIVE, { "...OX", ".*.OX", "OOOOX", "XXXXX" } },
  { "that-with-one-liberty", KO, ALIVE, { "...O.X", "...OXX", "OOOOX.", "XXXXX." } },
  { "that-with-two-liberties", ALIVE, ALIVE, { "...O.X", "...O.X", "OOOOXX", "XXXXX." } },
  { "four-bent-round-the-corner", KO, ALIVE, { ".*.OX", ".OOOX", "OOXXX", "XXX.." } },
  { "bent-four-in-the-corner", DEAD, DEAD, { "XXX.OX", ".OOOOX", "OOXXXX", "XXX..." } },
  { "seki", SEKI, SEKI, { "XO.XXX.OX", "XOOOOOOOX", "XXXXXXXXX" } },
  { "l-group", DEAD, DEAD, { "......", "..OX..", "..OX..", ".OOX..", ".XXX..", "......" } },
  { "l-plus-one-group",
    DEAD,
    ALIVE,
    { ".......", "..OOX..", "..OXX..", ".OOX...", ".XXX...", "......." } },
  { "j-group", DEAD, ALIVE, { ".......", "...OOX.", ".OOOXX.", ".XXXX..", "......." } },
};

static QsBotNetwork *network;

static QsLifePosition
lay_out (const char *const *rows, QsGoColor turn)
{
  QsLifePosition position = { .turn = turn };

  qs_go_board_init (&position.board, SIZE, SIZE);
  for (int row = 0; rows[row] != NULL; row++)
    for (int column = 0; rows[row][column] != '\0'; column++)
      if (g_ascii_isalpha (rows[row][column]))
        qs_go_board_set (&position.board, qs_go_point (column, row),
                         rows[row][column] == 'X' ? QS_GO_BLACK : QS_GO_WHITE);
  return position;
}

static QsLifeVerdict
solve (const QsLifePosition *position, QsLifeLimits limits)
{
  const QsGoBoard *board = &position->board;
  QsLifeScene scene;

  qs_life_scene_find (&scene, board,
                      qs_life_find_subject (network, board, qs_go_board_get_bounds (board)));
  g_assert_cmpint (scene.defender, ==, QS_GO_WHITE);

  g_autoptr (QsLifeSolver) solver = qs_life_solver_new (network, &scene, board);
  return qs_life_solver_solve (solver, position, limits);
}

static void
assert_proved (const QsLifeVerdict *verdict, QsLifeStatus status)
{
  g_assert_cmpint (qs_life_status_is_ko (verdict->status) ? KO : verdict->status, ==, status);
  g_assert_true (verdict->is_proved);
}

static void
test_shape (gconstpointer data)
{
  const char *const *rows = shapes[GPOINTER_TO_UINT (data)].rows;
  QsLifePosition position = lay_out (rows, QS_GO_BLACK);
  QsLifeVerdict verdict = solve (&position, UNLIMITED);

  assert_proved (&verdict, shapes[GPOINTER_TO_UINT (data)].attacked);
  for (int row = 0; rows[row] != NULL; row++) {
    if (strchr (rows[row], '*') == NULL)
      continue;
    g_assert_cmpint (verdict.line.points[0], ==, qs_go_point ((int) strcspn (rows[row], "*"), row));
    g_assert_cmpint (verdict.n_vital_points, ==, 1);
  }

  position.turn = QS_GO_WHITE;
  verdict = solve (&position, UNLIMITED);
  assert_proved (&verdict, shapes[GPOINTER_TO_UINT (data)].defended);
}

static void
test_an_open_group_gets_an_opinion (void)
{
  QsLifePosition position =
      lay_out (DIAGRAM ("", "", "..OOOO", "..O", "..O", "..O", "", "..X"), QS_GO_BLACK);
  QsLifeScene scene;

  qs_life_scene_find (&scene, &position.board, qs_go_point (2, 2));
  g_assert_true (scene.is_open);

  g_autoptr (QsLifeIntuition) intuition = qs_life_intuition_new (network, &scene, &position.board);
  QsLifeVerdict verdict = qs_life_intuition_search (
      intuition, &position,
      (QsLifeEffort){ .limits = { .visits = 16, .seconds = 3600 }, .n_threads = 1 });
  g_assert_cmpint (verdict.status, ==, QS_LIFE_ALIVE);
  g_assert_false (verdict.is_proved);
}

static void
test_getting_out_is_no_proof (void)
{
  QsLifePosition position = lay_out (DIAGRAM ("", "OOOO...O", "XXXXX..O", ".......O"), QS_GO_WHITE);
  QsLifeScene scene;

  qs_life_scene_find_within (&scene, &position.board, qs_go_point (0, 1),
                             qs_go_rectangle_between (qs_go_point (0, 0), qs_go_point (5, 1)));

  g_autoptr (QsLifeSolver) solver = qs_life_solver_new (network, &scene, &position.board);
  QsLifeVerdict verdict = qs_life_solver_solve (solver, &position, UNLIMITED);
  g_assert_cmpint (verdict.status, ==, ALIVE);
  g_assert_false (verdict.is_proved);
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  QsLifePosition position = lay_out (DIAGRAM ("", "...OOX", ".OOOXX", ".XXXX"), QS_GO_BLACK);

  g_cancellable_cancel (cancellable);

  QsLifeVerdict verdict = solve (&position, (QsLifeLimits){ 3600, 1, cancellable });
  g_assert_cmpint (verdict.status, ==, QS_LIFE_UNKNOWN);
  g_assert_false (verdict.is_proved);
}

int
main (int argc, char **argv)
{
  g_autoptr (QsBotNetwork) built_in = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);

  network = built_in;
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autofree char *path = g_strconcat ("/life/shapes/", shapes[i].name, NULL);

    g_test_add_data_func (path, GUINT_TO_POINTER (i), test_shape);
  }
  g_test_add_func ("/life/open-group", test_an_open_group_gets_an_opinion);
  g_test_add_func ("/life/getting-out", test_getting_out_is_no_proof);
  g_test_add_func ("/life/cancelling", test_cancelling);
  return g_test_run ();
}

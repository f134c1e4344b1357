/* Ladders, and groups that cannot be captured. */
#include "diagram.h"
#include "qs-go-area.h"
#include "qs-go-ladder.h"

#include <string.h>

static void
assert_ladder (const char *const *rows, const char *target, const char *attack)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_CHINESE, rows);
  const QsGoBoard *board = qs_go_position_get_board (position);
  QsGoPoint attacks[2];
  QsGoGroup group;

  qs_go_board_find_group (board, point_named (board, target), &group);
  g_assert_cmpint (qs_go_ladder_captures (board, &group, QS_GO_NO_POINT, attacks), ==,
                   attack != NULL);
  if (attack != NULL) {
    QsGoPoint expected = point_named (board, attack);

    g_assert_true ((attacks[0] == expected && attacks[1] == QS_GO_NO_POINT) ||
                   (attacks[1] == expected && attacks[0] == QS_GO_NO_POINT));
  }
}

static void
test_ladders (void)
{
  assert_ladder (
      DIAGRAM (".......", "..XX...", ".XO....", ".......", ".......", ".......", "......."), "C5",
      "C4");
  assert_ladder (
      DIAGRAM (".......", "..XX...", ".XO....", ".......", ".......", ".....O.", "......."), "C5",
      NULL);
}

static void
assert_area (const char *const *rows, const char *const *owners)
{
  g_autoptr (QsGoPosition) position = position_from_diagram (QS_GO_RULES_CHINESE, rows);
  QsGoBoard board = *qs_go_position_get_board (position);
  guint8 found[QS_GO_N_CELLS];

  qs_go_area_find (&board, FALSE, found);
  memcpy (board.cells, found, sizeof found);
  assert_board (&board, owners);
}

static void
test_area (void)
{
  assert_area (DIAGRAM ("...", "..."), DIAGRAM ("...", "..."));

  /* The stone in a living group's eye is dead, but that in a group with one eye is not yet. */
  assert_area (DIAGRAM (".X.OX.O.", "XXXXX.OO"), DIAGRAM ("XXXXX.OO", "XXXXX.OO"));
  assert_area (DIAGRAM ("XX.OX.O.", "XXXXX.OO"), DIAGRAM ("XX.OX.OO", "XXXXX.OO"));

  /* An eye that depends on a stone that can be captured is false. */
  assert_area (DIAGRAM (".OX.X..", "XXXX.O."), DIAGRAM (".OXXX..", "XXXX.O."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/life/ladders", test_ladders);
  g_test_add_func ("/life/area", test_area);
  return g_test_run ();
}

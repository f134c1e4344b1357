#include "qs-go-symmetry.h"

#include "qs-go-setup.h"
#include "qs-go-transform.h"

#define N_TURNS 4

static gboolean
mirrors (QsGoSymmetry self)
{
  return self >= N_TURNS;
}

QsGoSymmetry
qs_go_symmetry_invert (QsGoSymmetry self)
{
  return mirrors (self) ? self : (N_TURNS - self) % N_TURNS;
}

QsGoPoint
qs_go_symmetry_map (QsGoSymmetry self, QsGoPoint point, int width, int height)
{
  int column = qs_go_point_column (point);
  int row = qs_go_point_row (point);

  if (mirrors (self))
    column = width - 1 - column;

  switch (self % N_TURNS) {
  case 1:
    return qs_go_point (height - 1 - row, column);
  case 2:
    return qs_go_point (width - 1 - column, height - 1 - row);
  case 3:
    return qs_go_point (row, width - 1 - column);
  default:
    return qs_go_point (column, row);
  }
}

void
qs_go_symmetry_map_board (QsGoSymmetry self, const QsGoBoard *board, QsGoBoard *result)
{
  if (qs_go_symmetry_is_sideways (self))
    qs_go_board_init (result, board->height, board->width);
  else
    qs_go_board_init (result, board->width, board->height);

  for (int point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point))
      qs_go_board_set (result, qs_go_symmetry_map (self, point, board->width, board->height),
                       qs_go_board_get (board, point));
}

void
qs_go_symmetry_apply (QsGoSymmetry self, QsGoNode *root)
{
  g_return_if_fail (self < QS_GO_N_SYMMETRIES && root != NULL);

  QsGoSetup setup = qs_go_setup_from_root (root);

  if (mirrors (self))
    qs_go_transform_tree ((QsGoTransform){ QS_GO_TRANSFORM_MIRROR, setup.width, setup.height },
                          root);
  for (int i = 0; i < self % N_TURNS; i++) {
    QsGoTransform turn = { QS_GO_TRANSFORM_TURN, setup.width, setup.height };

    qs_go_transform_tree (turn, root);
    setup.width = turn.height;
    setup.height = turn.width;
  }
  if (qs_go_symmetry_is_sideways (self) && setup.width != setup.height)
    qs_go_setup_write_size (&setup, root);
}

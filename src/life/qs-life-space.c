#include "qs-life-space.h"

#include "qs-go-area.h"
#include "qs-go-region.h"

#include <stdlib.h>

#define WIDE_SPACE 8 /* Empty points. */

static gboolean
has_color_at (const QsGoBoard *board, int column, int row, QsGoColor color)
{
  return column >= 0 && column < board->width && row >= 0 && row < board->height &&
         qs_go_board_get (board, qs_go_point (column, row)) == color;
}

/* A stone fences off the eight points around it, and from the third line also the edge below. */
static gboolean
is_fenced_by (const QsGoBoard *board, QsGoPoint point, QsGoColor color)
{
  int column = qs_go_point_column (point);
  int row = qs_go_point_row (point);
  int reach_across = column == 0 || column == board->width - 1 ? 2 : 1;
  int reach_down = row == 0 || row == board->height - 1 ? 2 : 1;

  for (int across = -reach_across; across <= reach_across; across++)
    for (int down = -reach_down; down <= reach_down; down++)
      if (abs (across * down) < 4 && has_color_at (board, column + across, row + down, color))
        return TRUE;
  return FALSE;
}

static QsLifeMap
find_wide_spaces (const QsGoBoard *board, QsGoColor color)
{
  QsGoBoard fenced = *board;
  QsGoRegionWalk walk = { .board = &fenced,
                          .contents = QS_GO_BIT (QS_GO_EMPTY) | QS_GO_BIT (color) };
  QsLifeMap wide = { 0 };

  QS_LIFE_FOREACH_POINT (point, board) {
    if (is_fenced_by (board, point, qs_go_opponent (color)))
      qs_go_board_set (&fenced, point, qs_go_opponent (color));
  }

  while (qs_go_region_walk_next (&walk)) {
    int n_empty = 0;

    for (int i = 0; i < walk.region.points.length; i++)
      if (qs_go_board_get (board, walk.region.points.items[i]) == QS_GO_EMPTY)
        n_empty++;
    if (n_empty >= WIDE_SPACE)
      qs_life_map_mark (&wide, &walk.region.points);
  }
  return wide;
}

QsLifeMap
qs_life_find_settled (const QsGoBoard *board, QsGoColor color)
{
  g_return_val_if_fail (board != NULL, (QsLifeMap){ 0 });

  QsLifeMap wide = find_wide_spaces (board, color);
  QsLifeMap settled = wide;
  QsLifeMap stones = { 0 };
  guint8 is_alive[QS_GO_N_CELLS];

  qs_go_area_find_alive (board, color, is_alive);
  QS_LIFE_FOREACH_POINT (point, board) {
    stones.at[point] = qs_go_board_get (board, point) == color;
    if (stones.at[point] && is_alive[point])
      settled.at[point] = TRUE;
  }
  qs_life_map_spread (&settled, board, &stones);
  return settled;
}

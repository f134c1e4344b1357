#include "qs-go-false-eye.h"

#include "qs-go-region.h"

/* Returns QS_GO_NO_POINT unless there is exactly one. */
static QsGoPoint
find_only_liberty (const QsGoBoard *board, const QsGoPoints *stones)
{
  QsGoPoint liberty = QS_GO_NO_POINT;

  for (int i = 0; i < stones->length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (stones->items[i], direction);

      if (qs_go_board_get (board, next) != QS_GO_EMPTY || next == liberty)
        continue;
      if (liberty != QS_GO_NO_POINT)
        return QS_GO_NO_POINT;
      liberty = next;
    }
  }
  return liberty;
}

static gboolean
has_stone_among (const QsGoBoard *board, const QsGoPoints *points)
{
  for (int i = 0; i < points->length; i++)
    if (qs_go_board_has_stone (board, points->items[i]))
      return TRUE;
  return FALSE;
}

/* Filling the eye of a seki, or a ko that it stands on, would lead nowhere. */
static gboolean
joins_another_chain (const QsGoBoard *board, const QsGoPoints *chain, QsGoPoint point)
{
  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint next = qs_go_point_neighbour (point, direction);

    if (qs_go_board_has_stone (board, next) && !qs_go_points_contain (chain, next))
      return TRUE;
  }
  return FALSE;
}

/* Connects the chains of @filled that are in atari. Returns whether there were any. */
static gboolean
connect_some (QsGoBoard *filled, const QsGoBoard *board, QsGoColor color, guint8 *owners)
{
  QsGoBoard before = *filled;
  QsGoRegionWalk walk = { .board = &before, .contents = QS_GO_BIT (color) };
  gboolean has_connected = FALSE;

  while (qs_go_region_walk_next (&walk)) {
    const QsGoPoints *chain = &walk.region.points;
    QsGoPoint liberty = find_only_liberty (&before, chain);

    if (liberty != QS_GO_NO_POINT && owners[liberty] == color && has_stone_among (board, chain) &&
        joins_another_chain (&before, chain, liberty)) {
      qs_go_board_set (filled, liberty, color);
      owners[liberty] = QS_GO_EMPTY;
      has_connected = TRUE;
    }
  }
  return has_connected;
}

/* A side that got every neutral point would be best off, so what it must fill then it always must.
 */
void
qs_go_false_eyes_remove_territory (const QsGoBoard *board, guint8 owners[QS_GO_N_CELLS])
{
  QS_GO_FOREACH_PLAYER (color) {
    QsGoBoard filled = *board;

    for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
      if (qs_go_board_get (board, point) == QS_GO_EMPTY && owners[point] == QS_GO_EMPTY)
        qs_go_board_set (&filled, point, color);
    while (connect_some (&filled, board, color, owners))
      continue;
  }
}

#include "qs-go-board.h"

#include <string.h>

/* Zobrist keys, computed by the SplitMix64 finaliser so that there is no table to set up. */
static guint64
stone_key (QsGoPoint point, QsGoColor color)
{
  if (color == QS_GO_EMPTY)
    return 0;

  guint64 key = ((guint64) point * 2 + color) * 0x9e3779b97f4a7c15U;
  key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9U;
  key = (key ^ key >> 27) * 0x94d049bb133111ebU;
  return key ^ key >> 31;
}

void
qs_go_board_init (QsGoBoard *self, int width, int height)
{
  g_assert (width >= 1 && width <= QS_GO_MAX_SIZE);
  g_assert (height >= 1 && height <= QS_GO_MAX_SIZE);

  self->width = width;
  self->height = height;
  self->hash = 0;
  memset (self->cells, QS_GO_OFF_BOARD, sizeof self->cells);
  for (int row = 0; row < height; row++)
    memset (&self->cells[qs_go_point (0, row)], QS_GO_EMPTY, width);
}

void
qs_go_board_set (QsGoBoard *self, QsGoPoint point, QsGoColor color)
{
  g_assert (self->cells[point] != QS_GO_OFF_BOARD);

  self->hash ^= stone_key (point, self->cells[point]) ^ stone_key (point, color);
  self->cells[point] = color;
}

void
qs_go_board_find_group (const QsGoBoard *self, QsGoPoint point, QsGoGroup *group)
{
  QsGoColor color = self->cells[point];
  guint8 seen[QS_GO_N_CELLS];

  memset (seen, FALSE, (gsize) (self->height + 2) * QS_GO_STRIDE);
  group->stones.length = 0;
  group->liberties.length = 0;
  qs_go_points_add (&group->stones, point);
  seen[point] = TRUE;

  /* The list of stones doubles as the queue of those still to be looked around. */
  for (int i = 0; i < group->stones.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (group->stones.items[i], direction);

      if (seen[next])
        continue;
      seen[next] = TRUE;
      if (self->cells[next] == color)
        qs_go_points_add (&group->stones, next);
      else if (self->cells[next] == QS_GO_EMPTY)
        qs_go_points_add (&group->liberties, next);
    }
  }
}

void
qs_go_board_find_atari (const QsGoBoard *self, QsGoPoints *stones)
{
  guint8 seen[QS_GO_N_CELLS] = { FALSE };
  QsGoGroup group;

  stones->length = 0;
  for (int point = 0; point < QS_GO_N_CELLS; point++) {
    if (seen[point] || !qs_go_board_has_stone (self, point))
      continue;

    qs_go_board_find_group (self, point, &group);
    for (int i = 0; i < group.stones.length; i++) {
      seen[group.stones.items[i]] = TRUE;
      if (group.liberties.length == 1)
        qs_go_points_add (stones, group.stones.items[i]);
    }
  }
}

/* The whole group is found before any stone is lifted. Lifting stones during the search would take
 * part of a group whose liberty lies further on. */
static void
capture_if_surrounded (QsGoBoard *self, QsGoPoint point, QsGoCapture *capture)
{
  QsGoGroup group;

  if (qs_go_board_touches (self, point, QS_GO_EMPTY))
    return;

  qs_go_board_find_group (self, point, &group);
  if (group.liberties.length > 0)
    return;

  capture->color = self->cells[point];
  for (int i = 0; i < group.stones.length; i++) {
    qs_go_board_set (self, group.stones.items[i], QS_GO_EMPTY);
    qs_go_points_add (&capture->stones, group.stones.items[i]);
  }
}

void
qs_go_board_play (QsGoBoard *self, QsGoMove move, QsGoCapture *capture)
{
  capture->color = qs_go_opponent (move.color);
  capture->stones.length = 0;
  if (move.point == QS_GO_PASS)
    return;

  qs_go_board_set (self, move.point, move.color);
  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint next = qs_go_point_neighbour (move.point, direction);

    if (self->cells[next] == qs_go_opponent (move.color))
      capture_if_surrounded (self, next, capture);
  }
  if (capture->stones.length == 0)
    capture_if_surrounded (self, move.point, capture);
}

QsGoPoint
qs_go_board_find_ko (const QsGoBoard *self, QsGoMove move, const QsGoCapture *capture)
{
  if (capture->stones.length != 1 || capture->color == move.color)
    return QS_GO_NO_POINT;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint next = qs_go_point_neighbour (move.point, direction);

    if (next != capture->stones.items[0] &&
        (self->cells[next] == QS_GO_EMPTY || self->cells[next] == move.color))
      return QS_GO_NO_POINT;
  }
  return capture->stones.items[0];
}

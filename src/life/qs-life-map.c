#include "qs-life-map.h"

#include <string.h>

int
qs_life_get_line (const QsGoBoard *board, QsGoPoint point)
{
  int column = qs_go_point_column (point);
  int row = qs_go_point_row (point);
  int from_side = MIN (column + 1, board->width - column);
  int from_end = MIN (row + 1, board->height - row);

  return MIN (from_side, from_end);
}

void
qs_life_map_mark (QsLifeMap *self, const QsGoPoints *points)
{
  for (int i = 0; i < points->length; i++)
    self->at[points->items[i]] = TRUE;
}

static void
list_marks (const QsLifeMap *self, const QsGoBoard *board, QsGoPoints *points)
{
  points->length = 0;
  QS_LIFE_FOREACH_POINT (point, board) {
    if (self->at[point])
      qs_go_points_add (points, point);
  }
}

int
qs_life_map_count (const QsLifeMap *self, const QsGoBoard *board)
{
  QsGoPoints points;

  list_marks (self, board, &points);
  return points.length;
}

gboolean
qs_life_map_touches (const QsLifeMap *self, QsGoPoint point)
{
  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
    if (self->at[qs_go_point_neighbour (point, direction)])
      return TRUE;
  return FALSE;
}

QsLifeMap
qs_life_map_measure_distances (const QsLifeMap *self, const QsGoBoard *board)
{
  QsLifeMap distances;
  QsGoPoints queue;

  memset (distances.at, QS_LIFE_FAR, sizeof distances.at);
  list_marks (self, board, &queue);
  for (int i = 0; i < queue.length; i++)
    distances.at[queue.items[i]] = 0;

  for (int i = 0; i < queue.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (queue.items[i], direction);

      if (!qs_go_board_contains (board, next) || distances.at[next] != QS_LIFE_FAR)
        continue;
      distances.at[next] = MIN (distances.at[queue.items[i]] + 1, QS_LIFE_FAR - 1);
      if (qs_go_board_get (board, next) == QS_GO_EMPTY)
        qs_go_points_add (&queue, next);
    }
  }
  return distances;
}

void
qs_life_map_spread (QsLifeMap *self, const QsGoBoard *board, const QsLifeMap *passable)
{
  QsGoPoints queue;

  list_marks (self, board, &queue);
  for (int i = 0; i < queue.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (queue.items[i], direction);

      if (passable->at[next] && !self->at[next]) {
        self->at[next] = TRUE;
        qs_go_points_add (&queue, next);
      }
    }
  }
}

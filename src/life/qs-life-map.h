/* A small number for each point of a board, such as a mark or a distance. It is a plain value. */
#pragma once

#include "qs-go-board.h"

#define QS_LIFE_FAR G_MAXUINT8

/* A loop that declares @point, and runs with it as each point of @board in reading order. */
#define QS_LIFE_FOREACH_POINT(point, board)                                                        \
  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board);                  \
       point = qs_life_get_next_point (board, point))

typedef struct {
  guint8 at[QS_GO_N_CELLS];
} QsLifeMap;

static inline QsGoPoint
qs_life_get_next_point (const QsGoBoard *board, QsGoPoint point)
{
  return qs_go_board_contains (board, point + 1) ? point + 1
                                                 : qs_go_point (0, qs_go_point_row (point) + 1);
}

/* From 1 at the edge. */
int qs_life_get_line (const QsGoBoard *board, QsGoPoint point);

void qs_life_map_mark (QsLifeMap *self, const QsGoPoints *points);
int qs_life_map_count (const QsLifeMap *self, const QsGoBoard *board);

/* Whether a neighbour of @point is marked. */
gboolean qs_life_map_touches (const QsLifeMap *self, QsGoPoint point);

/* The steps from the nearest mark over empty points, or QS_LIFE_FAR. A stone ends a path. */
QsLifeMap qs_life_map_measure_distances (const QsLifeMap *self, const QsGoBoard *board);

/* Marks all that is connected to a mark by points of @passable. */
void qs_life_map_spread (QsLifeMap *self, const QsGoBoard *board, const QsLifeMap *passable);

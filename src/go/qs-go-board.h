/* Stones on a grid, and how they are captured. A board has no history: ko is a matter for
 * QsGoPosition. It is a plain value: copy it by assignment. */
#pragma once

#include "qs-go-point.h"

typedef struct {
  int width;
  int height;
  guint64 hash;                /* Equal for equal arrangements of stones. */
  guint8 cells[QS_GO_N_CELLS]; /* A QsGoColor for each QsGoPoint. */
} QsGoBoard;

typedef struct {
  QsGoPoints stones;
  QsGoPoints liberties;
} QsGoGroup;

/* The stones that one move took off the board. They are the mover's own after a suicide. */
typedef struct {
  QsGoColor color;
  QsGoPoints stones;
} QsGoCapture;

/* Makes @self an empty board. */
void qs_go_board_init (QsGoBoard *self, int width, int height);

static inline QsGoColor
qs_go_board_get (const QsGoBoard *self, QsGoPoint point)
{
  return self->cells[point];
}

static inline gboolean
qs_go_board_contains (const QsGoBoard *self, QsGoPoint point)
{
  return self->cells[point] != QS_GO_OFF_BOARD;
}

static inline gboolean
qs_go_board_has_stone (const QsGoBoard *self, QsGoPoint point)
{
  return self->cells[point] == QS_GO_BLACK || self->cells[point] == QS_GO_WHITE;
}

/* Whether any neighbour of @point holds @color. */
static inline gboolean
qs_go_board_touches (const QsGoBoard *self, QsGoPoint point, QsGoColor color)
{
  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
    if (self->cells[qs_go_point_neighbour (point, direction)] == color)
      return TRUE;
  return FALSE;
}

/* A bound for loops over the points: all of the board's are less, and so is some of the padding. */
static inline QsGoPoint
qs_go_board_get_end (const QsGoBoard *self)
{
  return qs_go_point (0, self->height);
}

static inline QsGoRectangle
qs_go_board_get_bounds (const QsGoBoard *self)
{
  return (QsGoRectangle){
    .top_left = qs_go_point (0, 0),
    .bottom_right = qs_go_point (self->width - 1, self->height - 1),
  };
}

/* Changes one point and captures nothing. */
void qs_go_board_set (QsGoBoard *self, QsGoPoint point, QsGoColor color);

/* Finds the chain that the stone on @point belongs to, and its liberties. */
void qs_go_board_find_group (const QsGoBoard *self, QsGoPoint point, QsGoGroup *group);

/* Finds every stone whose group has one liberty left. */
void qs_go_board_find_atari (const QsGoBoard *self, QsGoPoints *stones);

/* Puts a stone down, then removes the opposing groups that it leaves without liberties, then its
 * own group if that has none. It does not ask whether the move is allowed. */
void qs_go_board_play (QsGoBoard *self, QsGoMove move, QsGoCapture *capture);

/* The point on which the opponent may not recapture at once, after @move has made @capture; or
 * QS_GO_NO_POINT if there is no ko. */
QsGoPoint qs_go_board_find_ko (const QsGoBoard *self, QsGoMove move, const QsGoCapture *capture);

/* Stones on a grid, and how they are captured. A board has no history: ko is a matter for
 * QsGoPosition. Copy one by assignment. */
#pragma once

#include "qs-go-point.h"

typedef struct {
  int width;
  int height;
  guint64 hash; /* Equal for equal arrangements of stones. */
  guint8 cells[QS_GO_N_CELLS];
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

/* Changes one point and captures nothing. */
void qs_go_board_set (QsGoBoard *self, QsGoPoint point, QsGoColor color);

/* Finds the chain that the stone on @point belongs to, and its liberties. */
void qs_go_board_find_group (const QsGoBoard *self, QsGoPoint point, QsGoGroup *group);

/* Finds every stone whose group has one liberty left. */
void qs_go_board_find_atari (const QsGoBoard *self, QsGoPoints *stones);

/* Puts a stone down, then removes the opposing groups that it leaves without liberties, then its
 * own group if that has none. It does not ask whether the move is allowed. */
void qs_go_board_play (QsGoBoard *self, QsGoMove move, QsGoCapture *capture);

/* Where @move, which has just made @capture, may not be taken back at once; or QS_GO_NO_POINT. */
QsGoPoint qs_go_board_find_ko (const QsGoBoard *self, QsGoMove move, const QsGoCapture *capture);

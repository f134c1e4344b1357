#include "qs-life-position.h"

void
qs_life_position_init (QsLifePosition *self, const QsGoPosition *position, QsGoColor turn)
{
  g_return_if_fail (self != NULL && position != NULL);

  QsGoPoint ko = qs_go_position_recall_board (position, 0, &self->board);

  self->turn = turn;
  self->ko = turn == qs_go_position_get_turn (position) ? ko : QS_GO_NO_POINT;
}

gboolean
qs_life_position_allows (const QsLifePosition *self, QsGoPoint point)
{
  if (point == QS_GO_PASS)
    return TRUE;
  if (point == self->ko || qs_go_board_get (&self->board, point) != QS_GO_EMPTY)
    return FALSE;

  QsLifePosition after = *self;
  qs_life_position_play (&after, point);
  return qs_go_board_has_stone (&after.board, point);
}

void
qs_life_position_play (QsLifePosition *self, QsGoPoint point)
{
  QsGoMove move = qs_go_move (self->turn, point);
  QsGoCapture capture;

  qs_go_board_play (&self->board, move, &capture);
  self->ko = qs_go_board_find_ko (&self->board, move, &capture);
  self->turn = qs_go_opponent (self->turn);
}

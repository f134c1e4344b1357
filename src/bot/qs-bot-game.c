#include "qs-bot-game.h"

#include "qs-go-area.h"

/* White's points less Black's. */
static int
count_difference (const QsGoBoard *board, const guint8 *colors)
{
  int difference = 0;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++) {
    if (colors[point] == QS_GO_WHITE)
      difference++;
    else if (colors[point] == QS_GO_BLACK)
      difference--;
  }
  return difference;
}

int
qs_bot_game_count_stones (const QsBotGame *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);
  int count = 0;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point))
      count++;
  return count;
}

void
qs_bot_game_check_moves (const QsBotGame *self, QsBotLegality *legality)
{
  QsGoColor turn = qs_go_position_get_turn (self->position);

  for (int i = 0; i < qs_bot_game_get_area (self); i++) {
    QsGoMove move = qs_go_move (turn, qs_bot_point_at (&self->setup, i));

    legality->verdicts[i] = qs_go_position_check (self->position, move);
  }
}

double
qs_bot_game_get_komi (const QsBotGame *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);

  if (!qs_go_rules_get (self->setup.rule_set)->counts_territory)
    return self->setup.komi + qs_go_rules_compensate (self->setup.rule_set, self->setup.handicap);
  return self->setup.komi - count_difference (board, board->cells) +
         qs_go_position_get_prisoners (self->position, QS_GO_WHITE) -
         qs_go_position_get_prisoners (self->position, QS_GO_BLACK);
}

double
qs_bot_game_count (const QsBotGame *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);
  guint8 owners[QS_GO_N_CELLS];

  qs_go_area_find (board, qs_go_rules_get (self->setup.rule_set)->allows_suicide, owners);
  return count_difference (board, owners) + qs_bot_game_get_komi (self);
}

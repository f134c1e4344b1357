#include "qs-bot-game.h"

#include "qs-go-area.h"

/* White's points less Black's. */
static int
count_difference (const QsGoBoard *board, const guint8 *colors)
{
  int difference = 0;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++)
    difference += (colors[point] == QS_GO_WHITE) - (colors[point] == QS_GO_BLACK);
  return difference;
}

int
qs_bot_game_count_stones (const QsBotGame *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->position);
  int count = 0;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++)
    count += qs_go_board_has_stone (board, point);
  return count;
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

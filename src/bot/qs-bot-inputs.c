#include "qs-bot-inputs.h"

#include "qs-go-area.h"
#include "qs-go-ladder.h"

#include <math.h>

#define N_RECENT_MOVES 5
#define KOMI_UNIT 20.0

typedef enum {
  PLANE_ON_BOARD = 0,
  PLANE_OWN = 1,
  PLANE_OPPOSING = 2,
  PLANE_ONE_LIBERTY = 3,
  PLANE_KO = 6,
  PLANE_LAST_MOVE = 9,
  PLANE_LADDERED = 14,
  PLANE_STARTS_LADDER = 17,
  PLANE_OWN_AREA = 18,
  PLANE_OPPOSING_AREA = 19,
} Plane;

typedef enum {
  GLOBAL_LAST_PASS = 0,
  GLOBAL_KOMI = 5,
  GLOBAL_SUPERKO = 6,
  GLOBAL_KIND_OF_SUPERKO = 7,
  GLOBAL_SUICIDE = 8,
  GLOBAL_TERRITORY = 9,
  GLOBAL_SEKI_TAX = 10,
  GLOBAL_PASS_ENDS = 14,
  GLOBAL_PARITY = 18,
} Global;

static void
mark (QsBotInputs *self, QsGoPoint point, int plane)
{
  self->planes[qs_go_point_row (point) * self->width + qs_go_point_column (point)] |= 1U << plane;
}

static void
mark_all (QsBotInputs *self, const QsGoPoints *points, int plane)
{
  for (int i = 0; i < points->length; i++)
    mark (self, points->items[i], plane);
}

/* Marks the ladders of the board @age moves ago and, for the present one, the liberties too. */
static void
mark_groups (QsBotInputs *self, const QsGoPosition *position, int age, int plane)
{
  QsGoColor turn = qs_go_position_get_turn (position);
  guint8 seen[QS_GO_N_CELLS] = { FALSE };
  QsGoBoard board;
  QsGoGroup group;
  QsGoPoint ko = qs_go_position_recall_board (position, age, &board);
  QsGoPoint attacks[2];

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board.height); point++) {
    if (seen[point] || !qs_go_board_has_stone (&board, point))
      continue;
    qs_go_board_find_group (&board, point, &group);
    for (int i = 0; i < group.stones.length; i++)
      seen[group.stones.items[i]] = TRUE;

    if (plane == PLANE_LADDERED && group.liberties.length >= 1 && group.liberties.length <= 3)
      mark_all (self, &group.stones, PLANE_ONE_LIBERTY + group.liberties.length - 1);
    if (!qs_go_ladder_captures (&board, &group, ko, attacks))
      continue;
    mark_all (self, &group.stones, plane);
    for (int i = 0; i < 2 && plane == PLANE_LADDERED && qs_go_board_get (&board, point) != turn;
         i++)
      if (attacks[i] != QS_GO_NO_POINT)
        mark (self, attacks[i], PLANE_STARTS_LADDER);
  }
}

static void
mark_points (QsBotInputs *self, const QsGoPosition *position, const QsGoRules *rules)
{
  const QsGoBoard *board = qs_go_position_get_board (position);
  QsGoColor turn = qs_go_position_get_turn (position);
  guint8 owners[QS_GO_N_CELLS] = { QS_GO_EMPTY };

  if (!rules->counts_territory)
    qs_go_area_find (board, rules->allows_suicide, owners);

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++) {
    if (!qs_go_board_contains (board, point))
      continue;

    QsGoVerdict verdict = qs_go_position_check (position, (QsGoMove){ turn, point });
    mark (self, point, PLANE_ON_BOARD);
    if (verdict == QS_GO_ILLEGAL_OCCUPIED)
      mark (self, point, qs_go_board_get (board, point) == turn ? PLANE_OWN : PLANE_OPPOSING);
    if (verdict == QS_GO_ILLEGAL_KO || verdict == QS_GO_ILLEGAL_SUPERKO)
      mark (self, point, PLANE_KO);
    if (owners[point] != QS_GO_EMPTY)
      mark (self, point, owners[point] == turn ? PLANE_OWN_AREA : PLANE_OPPOSING_AREA);
  }
}

/* Goes back for as long as the sides took turns, and returns how far that was. */
static int
mark_recent_moves (QsBotInputs *self, const QsGoPosition *position)
{
  QsGoColor mover = qs_go_position_get_turn (position);

  for (int age = 0; age < N_RECENT_MOVES; age++) {
    QsGoMove move = qs_go_position_recall_move (position, age);

    mover = qs_go_opponent (mover);
    if (move.color != mover)
      return age;
    if (move.point == QS_GO_PASS)
      self->globals[GLOBAL_LAST_PASS + age] = 1;
    else
      mark (self, move.point, PLANE_LAST_MOVE + age);
  }
  return N_RECENT_MOVES;
}

/* Under area rules scores come in steps of two, so half a point of komi matters most beside a
 * draw. This wave rises through each komi that allows one, and falls through the others. */
static double
komi_parity (double komi, int area)
{
  double past_draw = komi - area % 2 - 2 * floor ((komi - area % 2) / 2);

  return past_draw < 0.5 ? past_draw : past_draw < 1.5 ? 1 - past_draw : past_draw - 2;
}

static void
fill_rules (QsBotInputs *self, const QsBotGame *game, const QsGoRules *rules)
{
  int area = self->width * self->height;
  double komi = qs_bot_game_get_komi (game) *
                (qs_go_position_get_turn (game->position) == QS_GO_WHITE ? 1 : -1);

  komi = CLAMP (komi, -area - KOMI_UNIT, area + KOMI_UNIT);
  self->globals[GLOBAL_KOMI] = (float) (komi / KOMI_UNIT);
  self->globals[GLOBAL_PARITY] = rules->counts_territory ? 0 : (float) komi_parity (komi, area);
  self->globals[GLOBAL_SUPERKO] = rules->ko != QS_GO_KO_SIMPLE;
  self->globals[GLOBAL_KIND_OF_SUPERKO] = rules->ko == QS_GO_KO_POSITIONAL    ? 0.5F
                                          : rules->ko == QS_GO_KO_SITUATIONAL ? -0.5F
                                                                              : 0;
  self->globals[GLOBAL_SUICIDE] = (float) rules->allows_suicide;
  self->globals[GLOBAL_TERRITORY] = self->globals[GLOBAL_SEKI_TAX] =
      (float) rules->counts_territory;
}

void
qs_bot_inputs_fill (QsBotInputs *self, const QsBotGame *game)
{
  const QsGoRules *rules = qs_go_rules_get (game->setup.rule_set);
  int n_passes = qs_go_position_get_passes (game->position);

  *self = (QsBotInputs){ .width = game->setup.width, .height = game->setup.height };

  int n_recent = n_passes < 2 ? mark_recent_moves (self, game->position) : 0;
  for (int age = 0; age < 3; age++)
    mark_groups (self, game->position, MIN (age, n_recent), PLANE_LADDERED + age);
  mark_points (self, game->position, rules);
  fill_rules (self, game, rules);
  self->globals[GLOBAL_PASS_ENDS] = n_passes == 1;
}

#include "qs-bot-inputs.h"

#include "qs-go-area.h"
#include "qs-go-ladder.h"

#include <math.h>

#define N_RECENT_MOVES 5
#define N_LADDER_PLANES 3
#define N_LIBERTY_PLANES 3
#define KOMI_UNIT 20.0

/* The numbers are KataGo's. Where they leave a gap, a feature may run on: over the counts of
 * liberties, or from the present back through earlier moves. */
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
  gboolean is_present = plane == PLANE_LADDERED;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (&board); point++) {
    if (seen[point] || !qs_go_board_has_stone (&board, point))
      continue;
    qs_go_board_find_group (&board, point, &group);
    for (int i = 0; i < group.stones.length; i++)
      seen[group.stones.items[i]] = TRUE;

    if (is_present && group.liberties.length >= 1 && group.liberties.length <= N_LIBERTY_PLANES)
      mark_all (self, &group.stones, PLANE_ONE_LIBERTY + group.liberties.length - 1);
    if (!qs_go_ladder_captures (&board, &group, ko, attacks))
      continue;
    mark_all (self, &group.stones, plane);
    if (!is_present || qs_go_board_get (&board, point) == turn)
      continue;
    for (gsize i = 0; i < G_N_ELEMENTS (attacks); i++)
      if (attacks[i] != QS_GO_NO_POINT)
        mark (self, attacks[i], PLANE_STARTS_LADDER);
  }
}

static void
mark_points (QsBotInputs *self, const QsBotHeader *header, const QsBotGame *game,
             const QsGoRules *rules, const QsBotLegality *legality)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsGoColor turn = qs_go_position_get_turn (game->position);
  guint8 owners[QS_GO_N_CELLS] = { QS_GO_EMPTY };

  if (!rules->counts_territory)
    qs_go_area_find (board, rules->allows_suicide || header->assumes_suicide, owners);

  for (int i = 0; i < qs_bot_game_get_area (game); i++) {
    QsGoPoint point = qs_bot_point_at (&game->setup, i);
    QsGoVerdict verdict = legality->verdicts[i];

    mark (self, point, PLANE_ON_BOARD);
    if (qs_go_board_has_stone (board, point))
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

  if (past_draw < 0.5)
    return past_draw;
  if (past_draw < 1.5)
    return 1 - past_draw;
  return past_draw - 2;
}

static void
fill_rules (QsBotInputs *self, const QsBotGame *game, const QsGoRules *rules)
{
  int area = self->width * self->height;
  double komi = qs_bot_game_get_komi (game) *
                (qs_go_position_get_turn (game->position) == QS_GO_WHITE ? 1 : -1);

  komi = CLAMP (komi, -area - KOMI_UNIT, area + KOMI_UNIT);
  self->globals[GLOBAL_KOMI] = (float) (komi / KOMI_UNIT);
  if (rules->ko != QS_GO_KO_SIMPLE) {
    self->globals[GLOBAL_SUPERKO] = 1;
    self->globals[GLOBAL_KIND_OF_SUPERKO] = rules->ko == QS_GO_KO_POSITIONAL ? 0.5F : -0.5F;
  }
  if (rules->allows_suicide)
    self->globals[GLOBAL_SUICIDE] = 1;
  if (rules->counts_territory) {
    self->globals[GLOBAL_TERRITORY] = 1;
    self->globals[GLOBAL_SEKI_TAX] = 1;
  } else {
    self->globals[GLOBAL_PARITY] = (float) komi_parity (komi, area);
  }
}

void
qs_bot_inputs_fill (QsBotInputs *self, const QsBotHeader *header, const QsBotGame *game,
                    const QsBotLegality *legality)
{
  const QsGoRules *rules = qs_go_rules_get (game->setup.rule_set);
  int n_passes = qs_go_position_get_passes (game->position);
  int n_recent = 0;

  *self = (QsBotInputs){ .width = game->setup.width, .height = game->setup.height };
  if (n_passes < 2)
    n_recent = mark_recent_moves (self, game->position);
  for (int age = 0; age < N_LADDER_PLANES; age++)
    mark_groups (self, game->position, MIN (age, n_recent), PLANE_LADDERED + age);
  mark_points (self, header, game, rules, legality);
  fill_rules (self, game, rules);
  if (n_passes == 1)
    self->globals[GLOBAL_PASS_ENDS] = 1;
}

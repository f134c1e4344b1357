#include "qs-bot-dead.h"

#include "qs-bot-evaluator.h"
#include "qs-go-region.h"

#include <math.h>

/* A group's life runs from -1 to 1. Near 0 is a seki, or a fight that the first to move wins, and
 * players leave both on the board. */
#define SURELY_DEAD (-0.5F)
#define MAYBE_DEAD (-0.2F)

/* Only the board counts: after two passes the network would take every stone for alive. */
QsBotGame
qs_bot_game_for_scoring (QsBotWorkspace *workspace, const QsGoBoard *board)
{
  QsBotGame game = {
    .setup = { .width = board->width, .height = board->height, .rule_set = QS_GO_RULES_CHINESE },
    .position = qs_go_position_new_for_board (board, QS_GO_RULES_CHINESE, QS_GO_BLACK),
  };
  QsBotEvaluation evaluation;
  float lead = 0;

  /* Far ahead or behind it cares little for single groups, so komi evens the game out. */
  qs_bot_evaluate (workspace, &game, 0, &evaluation);
  for (int i = 0; i < qs_bot_game_get_area (&game); i++)
    lead += evaluation.ownership[i];
  game.setup.komi = 0.5 - roundf (lead);
  return game;
}

/* How much each point is White's, on average over who moves first and every symmetry. */
static void
find_ownership (const QsBotNetwork *network, const QsGoBoard *board, float *ownership)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  QsBotGame game = qs_bot_game_for_scoring (workspace, board);
  g_autoptr (QsGoPosition) position = game.position;
  int area = qs_bot_game_get_area (&game);
  QsBotEvaluation evaluation;

  QS_GO_FOREACH_PLAYER (turn) {
    qs_go_position_set_up (position, NULL, 0, turn);
    for (int symmetry = 0; symmetry < QS_BOT_N_SYMMETRIES; symmetry++) {
      qs_bot_evaluate (workspace, &game, symmetry, &evaluation);
      for (int i = 0; i < area; i++)
        ownership[qs_bot_point_at (&game.setup, i)] +=
            evaluation.ownership[i] / (2 * QS_BOT_N_SYMMETRIES);
    }
  }
}

/* The mean ownership of @color's stones among @points, from their own side. */
static float
measure_life (const QsGoBoard *board, const float *ownership, const QsGoPoints *points,
              QsGoColor color)
{
  float sum = 0;
  int n_stones = 0;

  for (int i = 0; i < points->length; i++) {
    if (qs_go_board_get (board, points->items[i]) == color) {
      sum += ownership[points->items[i]];
      n_stones++;
    }
  }
  return (color == QS_GO_WHITE ? sum : -sum) / (float) MAX (n_stones, 1);
}

/* A doubtful group shares the fate of the stones that are shut in with it. */
static void
judge_color (const QsGoBoard *board, const float *ownership, QsGoColor color, QsGoDead *dead)
{
  QsGoRegionWalk enclosures = { .board = board,
                                .contents = QS_GO_BIT (color) | QS_GO_BIT (QS_GO_EMPTY) };
  QsGoRegionWalk groups = { .board = board, .contents = QS_GO_BIT (color) };
  gboolean is_among_dead[QS_GO_N_CELLS] = { FALSE };

  while (qs_go_region_walk_next (&enclosures)) {
    const QsGoPoints *points = &enclosures.region.points;
    float life = measure_life (board, ownership, points, color);

    for (int i = 0; i < points->length; i++)
      is_among_dead[points->items[i]] = life < SURELY_DEAD;
  }

  while (qs_go_region_walk_next (&groups)) {
    const QsGoPoints *stones = &groups.region.points;
    float life = measure_life (board, ownership, stones, color);
    float threshold = is_among_dead[stones->items[0]] ? MAYBE_DEAD : SURELY_DEAD;

    if (life >= threshold)
      continue;
    for (int i = 0; i < stones->length; i++)
      dead->at[stones->items[i]] = TRUE;
  }
}

void
qs_bot_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead)
{
  g_return_if_fail (network != NULL && dead != NULL);
  g_return_if_fail (MAX (board->width, board->height) <= QS_BOT_MAX_SIZE);

  float ownership[QS_GO_N_CELLS] = { 0 };

  find_ownership (network, board, ownership);
  judge_color (board, ownership, QS_GO_BLACK, dead);
  judge_color (board, ownership, QS_GO_WHITE, dead);
}

#include "qs-bot-dead.h"

#include "qs-bot-evaluator.h"
#include "qs-go-region.h"

#include <math.h>

/* A group's life runs from -1 to 1. Near 0 is a seki, or a fight that the first to move wins, and
 * players leave both on the board. */
#define SURELY_DEAD (-0.5F)
#define MAYBE_DEAD (-0.2F)

/* A small network cannot count the eyes of a large group at a glance, but it can play on. */
#define MOST_WEIGHTS_TO_PLAY_ON 500000
#define N_FURTHER_MOVES 32

/* Only the board counts: after two passes the network would take every stone for alive. */
static QsGoPosition *
set_up (const QsGoBoard *board)
{
  QsGoPosition *position = qs_go_position_new (board->width, board->height, QS_GO_RULES_CHINESE);
  QsGoMove stones[QS_BOT_MAX_AREA];
  guint n_stones = 0;

  for (QsGoPoint point = 0; point < qs_go_point (0, board->height); point++)
    if (qs_go_board_has_stone (board, point))
      stones[n_stones++] = (QsGoMove){ qs_go_board_get (board, point), point };
  qs_go_position_set_up (position, stones, n_stones, QS_GO_BLACK);
  return position;
}

QsBotGame
qs_bot_pose_for_counting (QsBotWorkspace *workspace, const QsGoBoard *board)
{
  QsBotGame game = { { board->width, board->height, .rule_set = QS_GO_RULES_CHINESE },
                     set_up (board) };
  QsBotOpinion opinion;
  float lead = 0;

  /* Far ahead or behind it cares little for single groups, so komi evens the game out. */
  qs_bot_evaluate (workspace, &game, 0, &opinion);
  for (int i = 0; i < qs_bot_game_get_area (&game); i++)
    lead += opinion.ownership[i];
  game.setup.komi = 0.5 - roundf (lead);
  return game;
}

static QsGoPoint
find_likeliest (const QsBotGame *game, const QsBotOpinion *opinion)
{
  int best = qs_bot_game_get_area (game);

  for (int i = 0; i < qs_bot_game_get_area (game); i++)
    if (opinion->policy[i] > opinion->policy[best])
      best = i;
  return qs_bot_point_at (&game->setup, best);
}

/* Adds @weight times the ownership at each of @n_looks positions along the likeliest line. A line
 * stops short of the second pass, after which every stone would seem alive. */
static void
follow_line (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry, int n_looks,
             float weight, float *ownership)
{
  gboolean is_over = FALSE;
  QsBotOpinion opinion;

  for (int look = 0; look < n_looks; look++) {
    if (!is_over) {
      qs_bot_evaluate (workspace, game, (symmetry + 3 * look) % QS_BOT_N_SYMMETRIES, &opinion);

      QsGoMove move = { qs_go_position_get_turn (game->position), find_likeliest (game, &opinion) };
      is_over = move.point == QS_GO_PASS && qs_go_position_get_passes (game->position) > 0;
      qs_go_position_play (game->position, move, NULL);
    }
    for (int i = 0; i < qs_bot_game_get_area (game); i++)
      ownership[qs_bot_point_at (&game->setup, i)] += weight * opinion.ownership[i];
  }
}

/* How much each point is White's, on average over who moves first and every symmetry. */
static void
find_ownership (const QsBotNetwork *network, const QsGoBoard *board, float *ownership,
                GCancellable *cancellable)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  QsBotGame game = qs_bot_pose_for_counting (workspace, board);
  g_autoptr (QsGoPosition) position = game.position;
  guint n_steps = qs_go_position_get_n_steps (position);
  int n_looks =
      1 + (qs_bot_network_get_n_weights (network) <= MOST_WEIGHTS_TO_PLAY_ON ? N_FURTHER_MOVES : 0);

  for (QsGoColor turn = QS_GO_BLACK; turn <= QS_GO_WHITE; turn++) {
    for (int symmetry = 0;
         symmetry < QS_BOT_N_SYMMETRIES && !g_cancellable_is_cancelled (cancellable); symmetry++) {
      qs_go_position_rewind (position, n_steps);
      qs_go_position_set_up (position, NULL, 0, turn);
      follow_line (workspace, &game, symmetry, n_looks,
                   1.0F / (float) (2 * QS_BOT_N_SYMMETRIES * n_looks), ownership);
    }
  }
}

/* Of @color's stones among @points. */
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
  QsGoRegionWalk enclosures = { board, .contents = QS_GO_BIT (color) | QS_GO_BIT (QS_GO_EMPTY) };
  QsGoRegionWalk groups = { board, .contents = QS_GO_BIT (color) };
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

    for (int i = 0; i < stones->length; i++)
      dead->at[stones->items[i]] |=
          life < (is_among_dead[stones->items[0]] ? MAYBE_DEAD : SURELY_DEAD);
  }
}

void
qs_bot_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead,
                  GCancellable *cancellable)
{
  float ownership[QS_GO_N_CELLS] = { 0 };

  find_ownership (network, board, ownership, cancellable);
  judge_color (board, ownership, QS_GO_BLACK, dead);
  judge_color (board, ownership, QS_GO_WHITE, dead);
}

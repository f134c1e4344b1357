#include "qs-life-subject.h"

#include "qs-bot-dead.h"
#include "qs-bot-evaluator.h"
#include "qs-life-scene.h"

#include <math.h>

#define LARGE_GROUP 14      /* More stones add nothing to its interest. */
#define FULL_BOARD 0.2      /* With a smaller share of stones it is a problem, and no game. */
#define LEAST_INTEREST 0.1F /* Of a group in a game that seems settled. */
#define OPEN_INTEREST 0.1F

static gboolean
is_game (const QsGoBoard *board)
{
  int n_stones = 0;

  QS_LIFE_FOREACH_POINT (point, board) {
    n_stones += qs_go_board_has_stone (board, point);
  }
  return MAX (board->width, board->height) <= QS_BOT_MAX_SIZE &&
         n_stones > FULL_BOARD * board->width * board->height;
}

/* How much the ownership of each point depends on who moves first. */
static void
find_swings (const QsBotNetwork *network, const QsGoBoard *board, float *swings)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  QsBotGame game = qs_bot_game_for_scoring (workspace, board);
  g_autoptr (QsGoPosition) position = game.position;
  QsBotEvaluation evaluation;

  QS_GO_FOREACH_PLAYER (turn) {
    qs_go_position_set_up (position, NULL, 0, turn);
    qs_bot_evaluate (workspace, &game, 0, &evaluation);
    QS_LIFE_FOREACH_POINT (point, board) {
      swings[point] = evaluation.ownership[qs_bot_index_of (&game.setup, point)] - swings[point];
    }
  }
}

static float
measure_interest (const QsLifeScene *scene, const QsGoBoard *board, const float *swings)
{
  float swing = 0;
  int n_stones = 0;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (scene->is_in_group[point]) {
      swing += fabsf (swings[point]);
      n_stones++;
    }
  }
  return (float) MIN (n_stones, LARGE_GROUP) * (LEAST_INTEREST + swing / (float) MAX (n_stones, 1));
}

QsGoPoint
qs_life_find_subject (const QsBotNetwork *network, const QsGoBoard *board, QsGoRectangle within)
{
  g_return_val_if_fail (network != NULL && board != NULL, QS_GO_NO_POINT);

  float swings[QS_GO_N_CELLS] = { 0 };
  QsLifeMap seen = { 0 };
  QsGoPoint subject = QS_GO_NO_POINT;
  float most_interest = 0;
  QsLifeScene scene;

  if (is_game (board))
    find_swings (network, board, swings);

  QS_LIFE_FOREACH_POINT (point, board) {
    if (!qs_go_board_has_stone (board, point) || seen.at[point] ||
        !qs_go_rectangle_contains (within, point))
      continue;

    qs_life_scene_find (&scene, board, point);
    QS_LIFE_FOREACH_POINT (each, board) {
      seen.at[each] |= scene.is_in_group[each] && (!scene.is_open || each == point);
    }

    float interest = measure_interest (&scene, board, swings) * (scene.is_open ? OPEN_INTEREST : 1);
    if (interest > most_interest) {
      most_interest = interest;
      subject = point;
    }
  }
  return subject;
}

#include "qs-go-goal.h"

#include "qs-go-reading.h"
#include "qs-go-region.h"
#include "qs-task.h"

#include <stdlib.h>

#define NEAR_DISTANCE 2

static QsGoBoard
get_board_after (const QsGoAttempt *attempt, QsGoPoint point)
{
  QsGoBoard board = attempt->board;
  QsGoCapture capture;

  if (point != QS_GO_PASS)
    qs_go_board_play (&board, qs_go_move (attempt->move.color, point), &capture);
  return board;
}

/* What becomes of the chain on @target if the solver plays on @point. */
static QsGoFate
read_fate (const QsGoAttempt *attempt, QsGoPoint point, QsGoPoint target, QsGoSequence *line)
{
  QsGoColor opponent = qs_go_opponent (attempt->move.color);
  QsGoBoard board = get_board_after (attempt, point);
  QsGoFight fight = { .board = &board, .target = target, .turn = opponent, .ko_winner = opponent };

  if (!qs_go_board_has_stone (&board, target))
    return QS_GO_FATE_CAPTURED;
  return qs_go_reading_find_fate (&fight, line);
}

static QsGoJudgement
make_reached (void)
{
  return (QsGoJudgement){ .outcome = QS_GO_OUTCOME_REACHED };
}

/* The opponent replies on @point, if that is free. */
static QsGoJudgement
make_missed (const QsGoAttempt *attempt, QsGoPoint point)
{
  QsGoJudgement judgement = { .outcome = QS_GO_OUTCOME_MISSED };

  if (point != attempt->move.point)
    judgement.line = (QsGoSequence){ .length = 1, .points = { point } };
  return judgement;
}

/* Life and death */

static QsGoJudgement
judge_fate (const QsGoAttempt *attempt, QsGoPoint target, QsGoFate wanted)
{
  QsGoJudgement judgement = { .outcome = QS_GO_OUTCOME_UNKNOWN };
  QsGoFate fate = read_fate (attempt, attempt->move.point, target, &judgement.line);

  if (fate == wanted)
    judgement.outcome = QS_GO_OUTCOME_REACHED;
  else if (fate != QS_GO_FATE_UNKNOWN)
    judgement.outcome = QS_GO_OUTCOME_MISSED;
  return judgement;
}

static QsGoJudgement
judge_capture (const QsGoAttempt *attempt)
{
  QsGoJudgement judgement = judge_fate (attempt, attempt->goal.target, QS_GO_FATE_CAPTURED);

  if (judgement.outcome == QS_GO_OUTCOME_REACHED && judgement.line.length > 0)
    judgement.outcome = QS_GO_OUTCOME_ON_THE_WAY;
  return judgement;
}

static QsGoJudgement
judge_take (const QsGoAttempt *attempt)
{
  QsGoJudgement judgement = judge_capture (attempt);

  if (judgement.outcome != QS_GO_OUTCOME_ON_THE_WAY || judgement.line.points[0] == QS_GO_PASS)
    return judgement;

  QsGoBoard board = get_board_after (attempt, attempt->move.point);
  QsGoMove reply = qs_go_move (qs_go_opponent (attempt->move.color), judgement.line.points[0]);
  QsGoCapture capture;
  QsGoGroup group;

  qs_go_board_play (&board, reply, &capture);
  qs_go_board_find_group (&board, attempt->goal.target, &group);
  return group.liberties.length == 1 ? judgement : make_missed (attempt, reply.point);
}

static QsGoJudgement
judge_atari (const QsGoAttempt *attempt)
{
  QsGoBoard board = get_board_after (attempt, attempt->move.point);
  QsGoGroup group;

  qs_go_board_find_group (&board, attempt->goal.target, &group);
  return group.liberties.length == 1 ? make_reached () : make_missed (attempt, attempt->answer);
}

/* Territory */

QsGoColor
qs_go_goal_find_owner (const QsGoBoard *board, QsGoPoint point)
{
  QsGoRegionWalk walk = { .board = board, .contents = QS_GO_BIT (QS_GO_EMPTY) };

  while (qs_go_region_walk_next (&walk)) {
    QS_GO_FOREACH_PLAYER (color) {
      if (walk.region.borders == QS_GO_BIT (color) &&
          qs_go_points_contain (&walk.region.points, point))
        return color;
    }
  }
  return QS_GO_EMPTY;
}

static QsGoJudgement
judge_wall (const QsGoAttempt *attempt)
{
  QsGoBoard board = get_board_after (attempt, attempt->move.point);

  if (qs_go_goal_find_owner (&board, attempt->goal.target) != attempt->move.color)
    return make_missed (attempt, attempt->answer);

  /* A stone that takes too long to capture is wall enough. */
  QsGoJudgement judgement = judge_fate (attempt, attempt->move.point, QS_GO_FATE_SAFE);
  return judgement.outcome == QS_GO_OUTCOME_MISSED ? judgement : make_reached ();
}

/* A stone in the opponent's territory is hunted down. Any other needs no reply. */
static QsGoJudgement
judge_pass (const QsGoAttempt *attempt)
{
  QsGoPoint point = attempt->move.point;
  QsGoJudgement judgement = { .outcome = QS_GO_OUTCOME_MISSED };

  if (point == QS_GO_PASS)
    return make_reached ();
  if (qs_go_goal_find_owner (&attempt->board, point) == qs_go_opponent (attempt->move.color) &&
      read_fate (attempt, point, point, &judgement.line) != QS_GO_FATE_CAPTURED)
    judgement.line.length = 0;
  return judgement;
}

/* Problems that do not say what they are about */

/* Returns a stone of it, or QS_GO_NO_POINT. */
static QsGoPoint
find_largest_chain_near_answer (const QsGoAttempt *attempt, QsGoColor color)
{
  QsGoPoint largest = QS_GO_NO_POINT;
  int size = 0;
  QsGoGroup group;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (&attempt->board); point++) {
    if (qs_go_board_get (&attempt->board, point) != color ||
        qs_go_point_get_distance (point, attempt->answer) > NEAR_DISTANCE)
      continue;

    qs_go_board_find_group (&attempt->board, point, &group);
    if (group.stones.length > size) {
      largest = point;
      size = group.stones.length;
    }
  }
  return largest;
}

/* Whether the answer gives the chain its @wanted fate, and a pass would give it the other. */
static gboolean
answer_decides (const QsGoAttempt *attempt, QsGoPoint target, QsGoFate wanted)
{
  if (target == QS_GO_NO_POINT || read_fate (attempt, attempt->answer, target, NULL) != wanted)
    return FALSE;

  QsGoFate otherwise = read_fate (attempt, QS_GO_PASS, target, NULL);
  return otherwise != wanted && otherwise != QS_GO_FATE_UNKNOWN;
}

/* Whether the chain is cut off from most of the board, so that its life may be at stake. */
static gboolean
is_enclosed (const QsGoBoard *board, QsGoPoint target)
{
  QsGoRegionWalk walk = {
    .board = board,
    .contents = QS_GO_BIT (QS_GO_EMPTY) | QS_GO_BIT (qs_go_board_get (board, target)),
  };

  while (qs_go_region_walk_next (&walk))
    if (qs_go_points_contain (&walk.region.points, target))
      return walk.region.points.length < board->width * board->height / 3;
  return FALSE;
}

/* The move must do all that the answer does. Smaller chains are no guide, since a problem is often
 * solved by giving them up. */
static QsGoJudgement
judge_by_answer (const QsGoAttempt *attempt)
{
  QsGoJudgement judgement = { .outcome = QS_GO_OUTCOME_UNKNOWN };
  gboolean leaves_doubt = FALSE;

  QS_GO_FOREACH_PLAYER (color) {
    QsGoPoint target = find_largest_chain_near_answer (attempt, color);
    QsGoFate wanted = color == attempt->move.color ? QS_GO_FATE_SAFE : QS_GO_FATE_CAPTURED;

    if (!answer_decides (attempt, target, wanted)) {
      leaves_doubt =
          leaves_doubt || (target != QS_GO_NO_POINT && is_enclosed (&attempt->board, target) &&
                           !qs_go_reading_is_shut_in (&attempt->board, target));
      continue;
    }
    judgement = judge_fate (attempt, target, wanted);
    if (judgement.outcome != QS_GO_OUTCOME_REACHED)
      return judgement;
  }
  return leaves_doubt ? (QsGoJudgement){ .outcome = QS_GO_OUTCOME_UNKNOWN } : judgement;
}

QsGoJudgement
qs_go_goal_judge (const QsGoAttempt *attempt)
{
  g_return_val_if_fail (attempt != NULL, (QsGoJudgement){ 0 });

  switch (attempt->goal.kind) {
  case QS_GO_GOAL_ATARI:
    return judge_atari (attempt);
  case QS_GO_GOAL_TAKE:
    return judge_take (attempt);
  case QS_GO_GOAL_CAPTURE:
    return judge_capture (attempt);
  case QS_GO_GOAL_KILL:
    return judge_fate (attempt, attempt->goal.target, QS_GO_FATE_CAPTURED);
  case QS_GO_GOAL_SAVE:
    return judge_fate (attempt, attempt->goal.target, QS_GO_FATE_SAFE);
  case QS_GO_GOAL_WALL_IN:
    return judge_wall (attempt);
  case QS_GO_GOAL_FILL:
    return attempt->move.point == attempt->answer ? make_reached ()
                                                  : make_missed (attempt, attempt->answer);
  case QS_GO_GOAL_PASS:
    return judge_pass (attempt);
  default:
    return judge_by_answer (attempt);
  }
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsGoJudgement judgement = qs_go_goal_judge (data);

  g_task_return_pointer (task, g_memdup2 (&judgement, sizeof judgement), g_free);
}

void
qs_go_goal_judge_async (const QsGoAttempt *attempt, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (attempt != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_goal_judge_async);
  g_task_set_task_data (task, g_memdup2 (attempt, sizeof *attempt), g_free);
  qs_task_run_in_background (task, judge_in_thread);
}

QsGoJudgement *
qs_go_goal_judge_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_goal_judge_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

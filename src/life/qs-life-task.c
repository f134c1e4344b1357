#include "qs-life-task.h"

#include "qs-go-problem.h"
#include "qs-go-value.h"
#include "qs-life-solver.h"
#include "qs-life-subject.h"
#include "qs-life-theme.h"

#define SECONDS_TO_SOLVE 5
#define SECONDS_TO_JUDGE 2
#define MAX_MOVES 4 /* A solver who has kept the result for so long has understood it. */

void
qs_life_task_init (QsLifeTask *self, const QsGoNode *start, const QsGoPosition *position)
{
  g_return_if_fail (self != NULL && start != NULL && position != NULL);

  QsLifeLabel label = qs_life_label_read (start);
  QsGoPoints marked;

  *self = (QsLifeTask){ .first_board = *qs_go_position_get_board (position) };
  qs_life_position_init (&self->position, position, qs_go_problem_get_solver (start));
  qs_go_node_get_points (start, "TR", &self->first_board, &marked);
  if (label.grade > 0 && marked.length > 0 &&
      qs_go_board_has_stone (&self->first_board, marked.items[0]))
    self->goal = (QsGoGoal){ qs_life_theme_get_goal (label.theme), marked.items[0] };
}

/* Returns: (transfer full) (nullable): NULL if there are no stones; or if the group is in the open
 * and an answer is known, for then it is hardly that group's life that the problem is about */
static QsLifeSolver *
new_solver (QsLifeTask *self, const QsBotNetwork *network)
{
  const QsGoBoard *board = &self->first_board;
  QsLifeScene scene;

  if (self->goal.target == QS_GO_NO_POINT)
    self->goal.target = qs_life_find_subject (network, board, qs_go_board_get_bounds (board));
  if (self->goal.target == QS_GO_NO_POINT)
    return NULL;
  qs_life_scene_find (&scene, board, self->goal.target);
  if (scene.is_open && self->answer != QS_GO_NO_POINT && self->wanted == QS_LIFE_UNKNOWN)
    return NULL;
  return qs_life_solver_new (network, &scene, board);
}

static QsLifeVerdict
solve_after (const QsLifeTask *self, QsLifeSolver *solver, QsGoPoint point,
             GCancellable *cancellable)
{
  QsLifeLimits limits = {
    .seconds = SECONDS_TO_JUDGE,
    .n_threads = g_get_num_processors (),
    .cancellable = cancellable,
  };
  QsLifePosition after = self->position;

  qs_life_position_play (&after, point);
  return qs_life_solver_solve (solver, &after, limits);
}

static gboolean
is_enough (const QsLifeTask *self, QsLifeStatus status)
{
  gboolean defends = qs_go_board_get (&self->first_board, self->goal.target) == self->position.turn;

  return qs_life_status_satisfies (status, self->wanted, defends);
}

/* If a pass does as well as the answer, the problem is about something else than this group. */
static void
set_wanted_status (QsLifeTask *self, QsLifeSolver *solver, QsLifeStatus status,
                   GCancellable *cancellable)
{
  self->wanted = status;
  if (status == QS_LIFE_UNKNOWN)
    return;

  QsLifeStatus after_pass = solve_after (self, solver, QS_GO_PASS, cancellable).status;
  if (after_pass != QS_LIFE_UNKNOWN && is_enough (self, after_pass))
    self->wanted = QS_LIFE_UNKNOWN;
}

void
qs_life_task_solve (QsLifeTask *self, const QsBotNetwork *network, GCancellable *cancellable)
{
  g_return_if_fail (self != NULL && network != NULL);

  g_autoptr (QsLifeSolver) solver = new_solver (self, network);
  if (solver == NULL)
    return;

  QsLifeLimits limits = {
    .seconds = SECONDS_TO_SOLVE,
    .n_threads = g_get_num_processors (),
    .cancellable = cancellable,
  };
  QsLifeVerdict verdict = qs_life_solver_solve (solver, &self->position, limits);
  self->answer = verdict.line.length > 0 ? verdict.line.points[0] : QS_GO_NO_POINT;
  set_wanted_status (self, solver, verdict.status, cancellable);
  if (verdict.status != QS_LIFE_UNKNOWN && self->wanted == QS_LIFE_UNKNOWN)
    self->answer = QS_GO_NO_POINT;
}

/* By the fate of single chains. */
static QsGoJudgement
judge_tactics (const QsLifeTask *self, QsGoPoint point)
{
  QsGoAttempt attempt = {
    .board = self->position.board,
    .move = qs_go_move (self->position.turn, point),
    .answer = self->answer,
    .goal = self->goal,
  };

  if (point == self->answer)
    return (QsGoJudgement){ .outcome = QS_GO_OUTCOME_REACHED };
  if (qs_go_board_get (&attempt.board, attempt.answer) != QS_GO_EMPTY)
    return (QsGoJudgement){ .outcome = QS_GO_OUTCOME_UNKNOWN };
  return qs_go_goal_judge (&attempt);
}

static QsGoOutcome
accept_move (QsLifeTask *self, QsGoPoint point, const QsGoSequence *line)
{
  qs_life_position_play (&self->position, point);
  if (++self->n_moves >= MAX_MOVES || line->length < 2 ||
      (qs_life_status_is_ko (self->wanted) && self->position.ko != QS_GO_NO_POINT))
    return QS_GO_OUTCOME_REACHED;

  qs_life_position_play (&self->position, line->points[0]);
  self->answer = line->points[1];
  return QS_GO_OUTCOME_ON_THE_WAY;
}

QsGoJudgement
qs_life_task_judge (QsLifeTask *self, QsGoPoint point, const QsBotNetwork *network,
                    GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && network != NULL, (QsGoJudgement){ 0 });

  g_autoptr (QsLifeSolver) solver =
      self->goal.kind == QS_GO_GOAL_NONE ? new_solver (self, network) : NULL;
  if (solver == NULL)
    return judge_tactics (self, point);

  if (self->wanted == QS_LIFE_UNKNOWN && self->answer != QS_GO_NO_POINT &&
      qs_life_position_allows (&self->position, self->answer))
    set_wanted_status (self, solver, solve_after (self, solver, self->answer, cancellable).status,
                       cancellable);
  if (self->wanted == QS_LIFE_UNKNOWN)
    return judge_tactics (self, point);

  QsLifeVerdict verdict = solve_after (self, solver, point, cancellable);
  QsGoJudgement judgement = { .outcome = QS_GO_OUTCOME_UNKNOWN, .line = verdict.line };
  gboolean works = verdict.status != QS_LIFE_UNKNOWN && is_enough (self, verdict.status);

  /* The network's word alone may refute a move, but does not make a second answer. */
  if (verdict.is_proved ? works : point == self->answer || (works && verdict.is_read_out))
    judgement.outcome = accept_move (self, point, &verdict.line);
  else if (!works && verdict.status != QS_LIFE_UNKNOWN)
    judgement.outcome = QS_GO_OUTCOME_MISSED;
  if (judgement.outcome == QS_GO_OUTCOME_REACHED)
    judgement.line.length = 0;
  return judgement;
}

/* A problem that is being solved, for judging moves that its file does not have. A task is a plain
 * value. The functions that take a network block for a few seconds at most. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-goal.h"
#include "qs-go-node.h"
#include "qs-life-position.h"
#include "qs-life-verdict.h"

typedef struct {
  QsGoBoard first_board;
  QsGoGoal goal;       /* With no kind it is about a group, which is found if there is no target. */
  QsLifeStatus wanted; /* QS_LIFE_UNKNOWN until it has been worked out. */

  QsLifePosition position; /* With the solver to move. */
  QsGoPoint answer;        /* A move that is right there, or QS_GO_NO_POINT. */
  int n_moves;             /* That the solver has made. */
} QsLifeTask;

/* @position is the one at @start. */
void qs_life_task_init (QsLifeTask *self, const QsGoNode *start, const QsGoPosition *position);

/* For a problem without answers: finds the group, what can be had, and the answer. Any of those may
 * stay unknown. */
void qs_life_task_solve (QsLifeTask *self, const QsBotNetwork *network, GCancellable *cancellable);

/* Judges the solver's move on @point, which is allowed. If it is on the way, the line begins with
 * the opponent's resistance, and the task has gone on to the position after that. */
QsGoJudgement qs_life_task_judge (QsLifeTask *self, QsGoPoint point, const QsBotNetwork *network,
                                  GCancellable *cancellable);

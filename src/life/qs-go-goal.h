/* What the move of an exercise is to achieve, and the judging of a move by reading. Goals and
 * judgements are plain values. The opponent wins every ko, so only what is certain counts. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-board.h"

#include <gio/gio.h>

typedef enum {
  QS_GO_GOAL_NONE,
  QS_GO_GOAL_ATARI,   /* Leave the target one liberty. */
  QS_GO_GOAL_TAKE,    /* Capture the target, which is in atari, before it has a second liberty. */
  QS_GO_GOAL_CAPTURE, /* Take the target off the board, in as many moves as that needs. */
  QS_GO_GOAL_KILL,    /* Leave the target no way to live. */
  QS_GO_GOAL_SAVE,    /* Leave no way to capture the target. */
  QS_GO_GOAL_WALL_IN, /* Make the target, an empty point, one's territory. */
  QS_GO_GOAL_FILL,    /* Play the answer itself. */
  QS_GO_GOAL_PASS,
} QsGoGoalKind;

typedef struct {
  QsGoGoalKind kind;
  QsGoPoint target;
} QsGoGoal;

/* A move that is to be judged. It must be legal. */
typedef struct {
  QsGoBoard board; /* Before the move. */
  QsGoMove move;
  QsGoPoint answer; /* A move that is known to be right. */
  QsGoGoal goal;    /* With none, it is what the answer does for the largest chains near it. */
} QsGoAttempt;

typedef enum {
  QS_GO_OUTCOME_UNKNOWN, /* The goal is not clear, or there was too much to read. */
  QS_GO_OUTCOME_MISSED,
  QS_GO_OUTCOME_ON_THE_WAY,
  QS_GO_OUTCOME_REACHED,
} QsGoOutcome;

typedef struct {
  QsGoOutcome outcome;

  /* From the opponent's reply on: the refutation or, on the way, the rest of the capture. */
  QsGoSequence line;
} QsGoJudgement;

/* It blocks while it reads. */
QsGoJudgement qs_go_goal_judge (const QsGoAttempt *attempt);

/* The same in a thread, on a copy of @attempt. */
void qs_go_goal_judge_async (const QsGoAttempt *attempt, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): NULL if it was cancelled. */
QsGoJudgement *qs_go_goal_judge_finish (GAsyncResult *result);

/* Whose territory the empty @point is, with every stone taken to be alive; or QS_GO_EMPTY. */
QsGoColor qs_go_goal_find_owner (const QsGoBoard *board, QsGoPoint point);

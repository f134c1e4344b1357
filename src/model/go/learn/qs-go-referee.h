/* Judges a try at a problem in a thread, with the small network that the settings name. */
#pragma once

#include "qs-bot-game.h"
#include "qs-life-task.h"

typedef struct {
  QsLifeTask task; /* The task after the move, or with its solution. */
  QsGoJudgement judgement;
  float loss; /* In points, against the answer. Only a comparison sets it. */
} QsGoRuling;

/* Judges the move on @point or, with QS_GO_NO_POINT, solves a copy of @task. */
void qs_go_referee_ask_async (GSettings *settings, const QsLifeTask *task, QsGoPoint point,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);

/* For a problem about the whole board: compares the last move of @game, which is copied, with the
 * answer of @task. */
void qs_go_referee_compare_async (GSettings *settings, const QsLifeTask *task,
                                  const QsBotGame *game, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);

/* For both. Returns: (transfer full) (nullable): NULL if it was cancelled */
QsGoRuling *qs_go_referee_ask_finish (GAsyncResult *result);

/* Works on a QsLifeTask in a thread, with the small network that the settings name. */
#pragma once

#include "qs-life-task.h"

typedef struct {
  QsLifeTask task; /* As it stands afterwards. */
  QsGoJudgement judgement;
} QsGoRuling;

/* Judges the move on @point or, with QS_GO_NO_POINT, solves a copy of @task. */
void qs_go_referee_ask_async (GSettings *settings, const QsLifeTask *task, QsGoPoint point,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);

/* Returns: (transfer full) (nullable): NULL if it was cancelled */
QsGoRuling *qs_go_referee_ask_finish (GAsyncResult *result);

#include "qs-go-referee.h"

#include "qs-engine-settings.h"
#include "qs-network-choice.h"

typedef struct {
  char *network_path;
  QsLifeTask task;
  QsGoPoint point;
} Question;

static void
free_question (Question *question)
{
  g_free (question->network_path);
  g_free (question);
}

static void
rule_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (QsCachedNetwork) cached =
      qs_network_choice_acquire (question->network_path, QS_BOT_ROLE_QUICK, cancellable, NULL);
  QsGoRuling *ruling = g_new0 (QsGoRuling, 1);

  ruling->task = question->task;
  if (cached != NULL && question->point == QS_GO_NO_POINT)
    qs_life_task_solve (&ruling->task, qs_cached_network_get (cached), cancellable);
  else if (cached != NULL)
    ruling->judgement = qs_life_task_judge (&ruling->task, question->point,
                                            qs_cached_network_get (cached), cancellable);
  g_task_return_pointer (task, ruling, g_free);
}

void
qs_go_referee_ask_async (GSettings *settings, const QsLifeTask *task, QsGoPoint point,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && task != NULL);

  g_autoptr (GTask) asking = g_task_new (NULL, cancellable, callback, user_data);
  Question *question = g_new (Question, 1);

  *question =
      (Question){ qs_engine_settings_dup_network (settings, QS_BOT_ROLE_QUICK), *task, point };
  g_task_set_source_tag (asking, qs_go_referee_ask_async);
  g_task_set_task_data (asking, question, (GDestroyNotify) free_question);
  g_task_run_in_thread (asking, rule_in_thread);
}

QsGoRuling *
qs_go_referee_ask_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_referee_ask_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

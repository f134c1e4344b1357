#include "qs-go-referee.h"

#include "qs-bot-search.h"
#include "qs-engine-settings.h"
#include "qs-go-review.h"
#include "qs-network-choice.h"
#include "qs-task.h"

#define VISITS_FOR_A_COMPARISON 100
#define SHOWN_MOVES 4

typedef struct {
  char *network_path;
  QsLifeTask task;
  QsGoPoint point;
  QsBotGame game; /* It has a position only for a comparison. */
} Question;

static void
free_question (Question *question)
{
  g_free (question->network_path);
  g_clear_pointer (&question->game.position, qs_go_position_free);
  g_free (question);
}

/* The opponent's best reply. */
static QsGoCandidate
find_reply (const QsBotNetwork *network, const QsBotGame *game, GCancellable *cancellable)
{
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, 1, 1);
  QsBotLimits limits = { .visits = VISITS_FOR_A_COMPARISON, .seconds = G_MAXDOUBLE };
  QsGoAnalysis analysis;

  qs_bot_search_analyse (search, game, limits, cancellable, &analysis);
  return analysis.candidates[0];
}

static void
compare (const Question *question, const QsBotNetwork *network, GCancellable *cancellable,
         QsGoRuling *ruling)
{
  QsGoPosition *position = question->game.position;
  QsGoMove answer =
      qs_go_move (qs_go_position_get_last_move (position).color, question->task.answer);
  QsGoCandidate to_try = find_reply (network, &question->game, cancellable);

  qs_go_position_rewind (position, qs_go_position_get_n_steps (position) - 1);
  qs_go_position_play (position, answer, NULL);

  ruling->loss = to_try.lead - find_reply (network, &question->game, cancellable).lead;
  ruling->judgement.outcome =
      ruling->loss < QS_GO_MIN_MISTAKE_LOSS ? QS_GO_OUTCOME_REACHED : QS_GO_OUTCOME_MISSED;
  ruling->judgement.line = to_try.line;
  ruling->judgement.line.length = MIN (to_try.line.length, SHOWN_MOVES);
}

static void
rule_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (QsCachedNetwork) cached =
      qs_network_choice_acquire (question->network_path, QS_BOT_ROLE_QUICK, cancellable, NULL);
  QsGoRuling *ruling = g_new0 (QsGoRuling, 1);

  ruling->task = question->task;
  if (cached != NULL && question->game.position != NULL)
    compare (question, qs_cached_network_get (cached), cancellable, ruling);
  else if (cached != NULL && question->point == QS_GO_NO_POINT)
    qs_life_task_solve (&ruling->task, qs_cached_network_get (cached), cancellable);
  else if (cached != NULL)
    ruling->judgement = qs_life_task_judge (&ruling->task, question->point,
                                            qs_cached_network_get (cached), cancellable);
  g_task_return_pointer (task, ruling, g_free);
}

static void
ask (GSettings *settings, const Question *question, GCancellable *cancellable,
     GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Question *copy = g_memdup2 (question, sizeof *question);

  copy->network_path = qs_engine_settings_dup_network (settings, QS_BOT_ROLE_QUICK);
  g_task_set_source_tag (task, qs_go_referee_ask_async);
  g_task_set_task_data (task, copy, (GDestroyNotify) free_question);
  qs_task_run_in_background (task, rule_in_thread);
}

void
qs_go_referee_ask_async (GSettings *settings, const QsLifeTask *task, QsGoPoint point,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && task != NULL);

  ask (settings, &(Question){ .task = *task, .point = point }, cancellable, callback, user_data);
}

void
qs_go_referee_compare_async (GSettings *settings, const QsLifeTask *task, const QsBotGame *game,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && task != NULL && game != NULL);

  Question question = { .task = *task,
                        .game = { game->setup, qs_go_position_copy (game->position) } };

  ask (settings, &question, cancellable, callback, user_data);
}

QsGoRuling *
qs_go_referee_ask_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_referee_ask_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

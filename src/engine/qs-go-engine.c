#include "qs-go-engine.h"

#include "qs-go-info.h"

#include <glib/gi18n.h>

typedef struct {
  GMutex mutex; /* A cancelled request may still be at work when the next comes. */
} QsGoEnginePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsGoEngine, qs_go_engine, G_TYPE_OBJECT)

typedef struct {
  QsGoRequest request; /* With no position, it only starts the engine. */
  QsBotDecision decision;
  gint64 earliest_time;
  QsBotLimits limits; /* With any visits, it analyses. */
  QsGoAnalysis analysis;
} Job;

static void
free_job (Job *job)
{
  g_clear_pointer (&job->request.game.position, qs_go_position_free);
  g_free (job);
}

static gboolean
check_move (const Job *job, GError **error)
{
  const QsBotGame *game = &job->request.game;
  QsGoMove move = { qs_go_position_get_turn (game->position), job->decision.point };
  QsGoVerdict verdict = qs_go_position_check (game->position, move);

  if (verdict != QS_GO_LEGAL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Its move %s breaks the rules: %s"),
                 qs_go_point_name (move.point, game->setup.height).text,
                 qs_go_info_name_foul (verdict));
  return verdict == QS_GO_LEGAL;
}

static gboolean
do_job (QsGoEngine *self, Job *job, GCancellable *cancellable, GError **error)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);
  QsGoEngineClass *klass = QS_GO_ENGINE_GET_CLASS (self);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&priv->mutex);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!klass->start (self, cancellable, error))
    return FALSE;
  if (job->request.game.position == NULL)
    return TRUE;

  if (job->limits.visits > 0)
    return klass->analyse (self, &job->request.game, job->limits, &job->analysis, cancellable,
                           error);
  return klass->think (self, &job->request, &job->decision, cancellable, error) &&
         check_move (job, error);
}

static void
work_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (!do_job (self, job, cancellable, &error)) {
    g_task_return_error (task, error);
    return;
  }

  gint64 time_over = job->earliest_time - g_get_monotonic_time ();
  if (time_over > 0 && !g_cancellable_is_cancelled (cancellable))
    g_usleep (time_over);
  g_task_return_boolean (task, TRUE);
}

static void
qs_go_engine_finalize (GObject *object)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (QS_GO_ENGINE (object));

  g_mutex_clear (&priv->mutex);

  G_OBJECT_CLASS (qs_go_engine_parent_class)->finalize (object);
}

static void
qs_go_engine_class_init (QsGoEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_engine_finalize;
}

static void
qs_go_engine_init (QsGoEngine *self)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  g_mutex_init (&priv->mutex);
}

static void
submit (QsGoEngine *self, const QsGoRequest *request, QsBotLimits limits, GCancellable *cancellable,
        GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->request = *request;
  job->limits = limits;
  job->earliest_time = g_get_monotonic_time () + (gint64) (request->least_seconds * G_USEC_PER_SEC);
  if (request->game.position != NULL)
    job->request.game.position = qs_go_position_copy (request->game.position);
  g_task_set_task_data (task, job, (GDestroyNotify) free_job);
  g_task_run_in_thread (task, work_in_thread);
}

void
qs_go_engine_start_async (QsGoEngine *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  submit (self, &(QsGoRequest){ 0 }, (QsBotLimits){ 0 }, cancellable, callback, user_data);
}

void
qs_go_engine_think_async (QsGoEngine *self, const QsGoRequest *request, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  submit (self, request, (QsBotLimits){ 0 }, cancellable, callback, user_data);
}

void
qs_go_engine_analyse_async (QsGoEngine *self, const QsBotGame *game, QsBotLimits limits,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  submit (self, &(QsGoRequest){ .game = *game }, limits, cancellable, callback, user_data);
}

const QsGoAnalysis *
qs_go_engine_analyse_finish (GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? &job->analysis : NULL;
}

gboolean
qs_go_engine_finish (GAsyncResult *result, QsBotDecision *decision, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (decision != NULL)
    *decision = job->decision;
  return g_task_propagate_boolean (G_TASK (result), error);
}

char *
qs_go_engine_explain (QsGoEngine *self, const char *message)
{
  QsGoEngineClass *klass = QS_GO_ENGINE_GET_CLASS (self);
  g_autofree char *words = klass->dup_last_words != NULL ? klass->dup_last_words (self) : NULL;

  if (words == NULL || words[0] == '\0')
    return g_strdup (message);
  /* Translators: a message about a Go engine, and then what that printed. */
  return g_strdup_printf (_ ("%s\nIts last words: %s"), message, words);
}

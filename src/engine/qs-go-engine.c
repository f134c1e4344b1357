#include "qs-go-engine.h"

#include "qs-go-info.h"
#include "qs-task.h"

#include <glib/gi18n.h>

typedef struct {
  GMutex mutex;              /* A cancelled request may still be at work when the next comes. */
  int patience_milliseconds; /* Atomic: the thread reads it too. */
  gboolean stalled;
} QsGoEnginePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsGoEngine, qs_go_engine, G_TYPE_OBJECT)

enum {
  PROP_STALLED = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

typedef enum {
  JOB_START,
  JOB_THINK,
  JOB_ANALYSE,
} JobKind;

typedef struct {
  JobKind kind;
  QsGoRequest request; /* The job owns its position. */
  QsBotLimits limits;
  gint64 earliest_answer;
  guint stall_source;

  QsBotDecision decision;
  QsGoAnalysis analysis;
} Job;

QsGoRequest
qs_go_request_within (QsBotGame game, double seconds)
{
  return (QsGoRequest){
    .game = game,
    .timing = { .kind = QS_GO_TIMING_BYO_YOMI, .extra_seconds = seconds, .count = 1 },
    .clock = { .seconds = seconds, .count = 1 },
    .level = QS_BOT_N_LEVELS,
  };
}

static Job *
new_job (JobKind kind, const QsGoRequest *request)
{
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  if (request != NULL) {
    job->request = *request;
    job->request.game.position = qs_go_position_copy (request->game.position);
    job->earliest_answer =
        g_get_monotonic_time () + (gint64) (request->least_seconds * G_USEC_PER_SEC);
  }
  return job;
}

static void
free_job (Job *job)
{
  g_clear_pointer (&job->request.game.position, qs_go_position_free);
  g_free (job);
}

/* In the thread */

static gboolean
check_move (const Job *job, GError **error)
{
  const QsBotGame *game = &job->request.game;
  QsGoMove move = { .color = qs_go_position_get_turn (game->position),
                    .point = job->decision.point };
  QsGoVerdict verdict = qs_go_position_check (game->position, move);

  if (verdict == QS_GO_LEGAL)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Its move %s breaks the rules: %s"),
               qs_go_point_name (move.point, game->setup.height).text,
               qs_go_info_name_violation (verdict));
  return FALSE;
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

  switch (job->kind) {
  case JOB_THINK:
    return klass->think (self, &job->request, &job->decision, cancellable, error) &&
           check_move (job, error);
  case JOB_ANALYSE:
    return klass->analyse (self, &job->request.game, job->limits, &job->analysis, cancellable,
                           error);
  default:
    return TRUE;
  }
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (!do_job (QS_GO_ENGINE (source), job, cancellable, &error)) {
    g_task_return_error (task, error);
    return;
  }

  gint64 time_to_spare = job->earliest_answer - g_get_monotonic_time ();
  if (time_to_spare > 0 && !g_cancellable_is_cancelled (cancellable))
    g_usleep (time_to_spare);
  g_task_return_boolean (task, TRUE);
}

/* Stalling */

static void
set_stalled (QsGoEngine *self, gboolean stalled)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  if (priv->stalled == stalled)
    return;
  priv->stalled = stalled;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STALLED]);
}

static void
patience_ended_cb (gpointer user_data)
{
  GTask *task = user_data;
  Job *job = g_task_get_task_data (task);

  job->stall_source = 0;
  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    set_stalled (g_task_get_source_object (task), TRUE);
}

static void
completed_cb (GTask *task)
{
  Job *job = g_task_get_task_data (task);

  g_clear_handle_id (&job->stall_source, g_source_remove);
  set_stalled (g_task_get_source_object (task), FALSE);
}

/* Takes over @job. */
static void
run_job (QsGoEngine *self, GTask *task, Job *job)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);
  int milliseconds = g_atomic_int_get (&priv->patience_milliseconds);

  g_task_set_task_data (task, job, (GDestroyNotify) free_job);
  set_stalled (self, FALSE);
  if (milliseconds > 0) {
    job->stall_source = g_timeout_add_once (milliseconds, patience_ended_cb, task);
    g_signal_connect (task, "notify::completed", G_CALLBACK (completed_cb), NULL);
  }
  qs_task_run_in_background (task, work_in_thread);
}

/* Returns NULL if the job failed. */
static const Job *
finish_job (GAsyncResult *result, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;
  return g_task_get_task_data (G_TASK (result));
}

/* GObject */

static void
qs_go_engine_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STALLED)
    g_value_set_boolean (value, qs_go_engine_is_stalled (QS_GO_ENGINE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_engine_get_property;
  object_class->finalize = qs_go_engine_finalize;

  properties[PROP_STALLED] = g_param_spec_boolean ("stalled", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_engine_init (QsGoEngine *self)
{
  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  g_mutex_init (&priv->mutex);
}

void
qs_go_engine_set_patience (QsGoEngine *self, double seconds)
{
  g_return_if_fail (QS_IS_GO_ENGINE (self));

  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  g_atomic_int_set (&priv->patience_milliseconds, (int) MIN (seconds * 1000, G_MAXINT));
}

double
qs_go_engine_get_patience (QsGoEngine *self)
{
  g_return_val_if_fail (QS_IS_GO_ENGINE (self), 0);

  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  return g_atomic_int_get (&priv->patience_milliseconds) / 1000.0;
}

gboolean
qs_go_engine_is_stalled (QsGoEngine *self)
{
  g_return_val_if_fail (QS_IS_GO_ENGINE (self), FALSE);

  QsGoEnginePrivate *priv = qs_go_engine_get_instance_private (self);

  return priv->stalled;
}

void
qs_go_engine_start_async (QsGoEngine *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_ENGINE (self));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_engine_start_async);
  run_job (self, task, new_job (JOB_START, NULL));
}

gboolean
qs_go_engine_start_finish (QsGoEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_engine_start_async), FALSE);

  return finish_job (result, error) != NULL;
}

void
qs_go_engine_think_async (QsGoEngine *self, const QsGoRequest *request, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_ENGINE (self));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_engine_think_async);
  run_job (self, task, new_job (JOB_THINK, request));
}

const QsBotDecision *
qs_go_engine_think_finish (QsGoEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_engine_think_async), NULL);

  const Job *job = finish_job (result, error);
  return job != NULL ? &job->decision : NULL;
}

void
qs_go_engine_analyse_async (QsGoEngine *self, const QsBotGame *game, QsBotLimits limits,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_ENGINE (self));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Job *job = new_job (JOB_ANALYSE, &(QsGoRequest){ .game = *game });

  job->limits = limits;
  g_task_set_source_tag (task, qs_go_engine_analyse_async);
  run_job (self, task, job);
}

const QsGoAnalysis *
qs_go_engine_analyse_finish (QsGoEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_engine_analyse_async), NULL);

  const Job *job = finish_job (result, error);
  return job != NULL ? &job->analysis : NULL;
}

char *
qs_go_engine_explain (QsGoEngine *self, const char *message)
{
  g_return_val_if_fail (QS_IS_GO_ENGINE (self), NULL);

  QsGoEngineClass *klass = QS_GO_ENGINE_GET_CLASS (self);
  g_autofree char *words = klass->dup_messages != NULL ? klass->dup_messages (self) : NULL;

  if (words == NULL || words[0] == '\0')
    return g_strdup (message);
  /* Translators: a message about a Go engine, and then what that printed. */
  return g_strdup_printf (_ ("%s\nIt printed: %s"), message, words);
}

#include "qs-queens-counter.h"

#include "qs-notifier.h"
#include "qs-queens-classes.h"
#include "qs-queens-count.h"
#include "qs-task.h"

#define DEFAULT_SIZE 8
#define POLL_MILLISECONDS 200

typedef struct {
  guint64 n_solutions;
  guint64 n_classes;
} Result;

/* What the counting thread shares with the main one. */
typedef struct {
  int size;
  GMutex lock;
  double progress; /* Under the lock. */
} Job;

struct _QsQueensCounter {
  GObject parent_instance;

  int size;
  double progress;
  Result results[QS_QUEENS_MAX_SIZE + 1]; /* By size. */

  GTask *task; /* NULL unless it is running. */
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (QsQueensCounter, qs_queens_counter, G_TYPE_OBJECT)

enum {
  PROP_SIZE = 1,
  PROP_COUNTABLE,
  PROP_RUNNING,
  PROP_PROGRESS,
  PROP_N_SOLUTIONS,
  PROP_N_CLASSES,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* The counting thread */

static void
free_job (Job *job)
{
  g_mutex_clear (&job->lock);
  g_free (job);
}

static gboolean
store_progress (const QsQueensTally *tally, guint64 length, gpointer user_data)
{
  GTask *task = user_data;
  Job *job = g_task_get_task_data (task);

  g_mutex_lock (&job->lock);
  job->progress = (double) tally->n_done / MAX (length, 1);
  g_mutex_unlock (&job->lock);
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
count_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Job *job = task_data;
  QsQueensCount count = { .size = job->size, .part = 1, .n_parts = 1 };
  g_autoptr (QsQueensPlan) plan = qs_queens_plan_new (&count, NULL);
  QsQueensTally tally = { 0 };
  Result *result = g_new0 (Result, 1);

  if (qs_queens_count_run (plan, g_get_num_processors (), &tally, store_progress, task)) {
    result->n_solutions = tally.found;
    qs_queens_count_classes (job->size, tally.found, &result->n_classes, NULL);
  }
  g_task_return_pointer (task, result, g_free);
}

/* The main thread */

static gboolean
poll_cb (gpointer user_data)
{
  QsQueensCounter *self = user_data;
  Job *job = g_task_get_task_data (self->task);
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  g_mutex_lock (&job->lock);
  self->progress = job->progress;
  g_mutex_unlock (&job->lock);
  qs_notifier_end_operation (notifier);
  return G_SOURCE_CONTINUE;
}

static void
cancel_task (QsQueensCounter *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  self->progress = 0;
}

/* The task holds no reference to the counter, which cancels it if it goes away. */
static void
counted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, qs_queens_counter_start));

  QsQueensCounter *self = user_data;
  g_autofree Result *counted = g_task_propagate_pointer (G_TASK (result), NULL);

  if (counted == NULL)
    return;
  self->results[self->size] = *counted;
  qs_queens_counter_stop (self);
}

static Result
get_result (QsQueensCounter *self)
{
  if (qs_queens_counter_is_running (self) || !qs_queens_counter_is_countable (self))
    return (Result){ 0 };
  return self->results[self->size];
}

static void
qs_queens_counter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensCounter *self = QS_QUEENS_COUNTER (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->size);
    break;
  case PROP_COUNTABLE:
    g_value_set_boolean (value, qs_queens_counter_is_countable (self));
    break;
  case PROP_RUNNING:
    g_value_set_boolean (value, qs_queens_counter_is_running (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, self->progress);
    break;
  case PROP_N_SOLUTIONS:
    g_value_set_uint64 (value, qs_queens_counter_get_n_solutions (self));
    break;
  case PROP_N_CLASSES:
    g_value_set_uint64 (value, qs_queens_counter_get_n_classes (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_counter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIZE)
    qs_queens_counter_set_size (QS_QUEENS_COUNTER (object), g_value_get_int (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_counter_finalize (GObject *object)
{
  cancel_task (QS_QUEENS_COUNTER (object));

  G_OBJECT_CLASS (qs_queens_counter_parent_class)->finalize (object);
}

static void
qs_queens_counter_class_init (QsQueensCounterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_counter_get_property;
  object_class->set_property = qs_queens_counter_set_property;
  object_class->finalize = qs_queens_counter_finalize;

  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_COUNTABLE] =
      g_param_spec_boolean ("countable", NULL, NULL, TRUE, QS_PARAM_READABLE);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_N_SOLUTIONS] =
      g_param_spec_uint64 ("n-solutions", NULL, NULL, 0, G_MAXUINT64, 0, QS_PARAM_READABLE);
  properties[PROP_N_CLASSES] =
      g_param_spec_uint64 ("n-classes", NULL, NULL, 0, G_MAXUINT64, 0, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_counter_init (QsQueensCounter *self)
{
  self->size = DEFAULT_SIZE;
}

QsQueensCounter *
qs_queens_counter_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_COUNTER, NULL);
}

void
qs_queens_counter_set_size (QsQueensCounter *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_COUNTER (self));
  g_return_if_fail (size >= 1);

  if (self->size == size)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  cancel_task (self);
  self->size = size;
  qs_notifier_end_operation (notifier);
}

gboolean
qs_queens_counter_is_countable (QsQueensCounter *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COUNTER (self), FALSE);

  return self->size <= QS_QUEENS_MAX_SIZE;
}

void
qs_queens_counter_start (QsQueensCounter *self)
{
  g_return_if_fail (QS_IS_QUEENS_COUNTER (self));
  g_return_if_fail (qs_queens_counter_is_countable (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new0 (Job, 1);

  job->size = self->size;
  g_mutex_init (&job->lock);

  cancel_task (self);
  self->task = g_task_new (NULL, cancellable, counted_cb, self);
  g_task_set_source_tag (self->task, qs_queens_counter_start);
  g_task_set_task_data (self->task, job, (GDestroyNotify) free_job);
  qs_task_run_in_background (self->task, count_in_thread);
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_cb, self);
  qs_notifier_end_operation (notifier);
}

void
qs_queens_counter_stop (QsQueensCounter *self)
{
  g_return_if_fail (QS_IS_QUEENS_COUNTER (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  cancel_task (self);
  qs_notifier_end_operation (notifier);
}

gboolean
qs_queens_counter_is_running (QsQueensCounter *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COUNTER (self), FALSE);

  return self->task != NULL;
}

guint64
qs_queens_counter_get_n_solutions (QsQueensCounter *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COUNTER (self), 0);

  return get_result (self).n_solutions;
}

guint64
qs_queens_counter_get_n_classes (QsQueensCounter *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COUNTER (self), 0);

  return get_result (self).n_classes;
}

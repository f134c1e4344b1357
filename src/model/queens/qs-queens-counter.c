#include "qs-queens-counter.h"

#include "qs-queens-classes.h"
#include "qs-queens-count.h"

#define TICK_MILLISECONDS 200

typedef struct {
  gboolean known;
  guint64 n_solutions;
  guint64 n_classes;
} Result;

typedef struct {
  int size;
  GMutex lock;
  double fraction;
  Result result;
} Job;

struct _QsQueensCounter {
  GObject parent_instance;

  GTask *task;
  guint tick_source;
  Result results[QS_QUEENS_MAX_SIZE + 1];
};

G_DEFINE_FINAL_TYPE (QsQueensCounter, qs_queens_counter, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_job (gpointer job)
{
  g_mutex_clear (&((Job *) job)->lock);
  g_free (job);
}

static gboolean
note_progress (const QsQueensTally *tally, guint64 length, gpointer task)
{
  Job *job = g_task_get_task_data (task);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  job->fraction = (double) tally->n_done / length;
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
count_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (QsQueensPlan) plan =
      qs_queens_plan_new (&(QsQueensCount){ .size = job->size, .part = 1, .n_parts = 1 }, NULL);
  QsQueensTally tally = { 0 };

  if (qs_queens_count_run (plan, g_get_num_processors (), &tally, note_progress, task)) {
    job->result = (Result){ .known = TRUE, .n_solutions = tally.found };
    qs_queens_count_classes (job->size, tally.found, &job->result.n_classes, NULL);
  }
  g_task_return_boolean (task, TRUE);
}

static gboolean
tick_cb (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
drop_task (QsQueensCounter *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->tick_source, g_source_remove);
}

/* The task holds no reference, and a counter that goes away cancels it. */
static void
counted_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  QS_QUEENS_COUNTER (self)->results[job->size] = job->result;
  qs_queens_counter_stop (self);
}

static void
qs_queens_counter_finalize (GObject *object)
{
  drop_task (QS_QUEENS_COUNTER (object));

  G_OBJECT_CLASS (qs_queens_counter_parent_class)->finalize (object);
}

static void
qs_queens_counter_class_init (QsQueensCounterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_queens_counter_finalize;

  changed_signal = g_signal_new ("changed", QS_TYPE_QUEENS_COUNTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_queens_counter_init (QsQueensCounter *self)
{
}

QsQueensCounter *
qs_queens_counter_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_COUNTER, NULL);
}

void
qs_queens_counter_start (QsQueensCounter *self, int size)
{
  g_return_if_fail (size >= 1 && size <= QS_QUEENS_MAX_SIZE);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new0 (Job, 1);

  job->size = size;
  g_mutex_init (&job->lock);

  drop_task (self);
  self->task = g_task_new (NULL, cancellable, counted_cb, self);
  self->tick_source = g_timeout_add (TICK_MILLISECONDS, tick_cb, self);
  g_task_set_task_data (self->task, job, free_job);
  g_task_run_in_thread (self->task, count_in_thread);
  g_signal_emit (self, changed_signal, 0);
}

void
qs_queens_counter_stop (QsQueensCounter *self)
{
  drop_task (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
qs_queens_counter_is_running (QsQueensCounter *self)
{
  return self->tick_source != 0;
}

double
qs_queens_counter_get_fraction (QsQueensCounter *self)
{
  if (self->task == NULL)
    return 0;

  Job *job = g_task_get_task_data (self->task);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  return job->fraction;
}

gboolean
qs_queens_counter_get_result (QsQueensCounter *self, int size, guint64 *n_solutions,
                              guint64 *n_classes)
{
  if (size > QS_QUEENS_MAX_SIZE)
    return FALSE;

  *n_solutions = self->results[size].n_solutions;
  *n_classes = self->results[size].n_classes;
  return self->results[size].known;
}

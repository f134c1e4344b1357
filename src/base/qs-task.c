#include "qs-task.h"

#include <sys/resource.h>
#include <unistd.h>

/* The main thread then gets three quarters of a core that it must share. */
#define NICENESS_OF_WORK 5

typedef struct {
  GTask *task;
  GTaskThreadFunc func;
} Work;

static void
do_work (const Work *work)
{
  work->func (work->task, g_task_get_source_object (work->task), g_task_get_task_data (work->task),
              g_task_get_cancellable (work->task));
}

static void
work_in_thread (GTask *carrier, gpointer source, gpointer work, GCancellable *cancellable)
{
  do_work (work);
  g_task_return_boolean (carrier, TRUE);
}

static void
release_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  g_object_unref (task);
}

void
qs_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_return_if_fail (G_IS_TASK (task) && func != NULL);

  Work work = { .task = task, .func = func };

  /* A second task runs the thread. Its callback, in the caller's thread, lets go of the first. */
  g_autoptr (GTask) carrier = g_task_new (NULL, NULL, release_cb, g_object_ref (task));

  g_task_set_source_tag (carrier, qs_task_run_in_thread);
  g_task_set_task_data (carrier, g_memdup2 (&work, sizeof work), g_free);
  g_task_run_in_thread (carrier, work_in_thread);
}

/* On Linux each thread has a niceness of its own, and the process's ID names the main thread. */
void
qs_task_give_way (void)
{
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, getpid ()) + NICENESS_OF_WORK);
}

static gpointer
work_in_background (gpointer work)
{
  qs_task_give_way ();
  do_work (work);
  return NULL;
}

/* A thread cannot take its priority back, and those of the pool also play sounds and save files. So
 * the work gets a new one, and the pool's waits for it, since the task ends when this returns. */
static void
hand_over_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_thread_join (
      g_thread_new ("background", work_in_background, g_object_get_data (G_OBJECT (task), "work")));
}

void
qs_task_run_in_background (GTask *task, GTaskThreadFunc func)
{
  g_return_if_fail (G_IS_TASK (task) && func != NULL);

  Work work = { .task = task, .func = func };

  g_object_set_data_full (G_OBJECT (task), "work", g_memdup2 (&work, sizeof work), g_free);
  g_task_run_in_thread (task, hand_over_in_thread);
}

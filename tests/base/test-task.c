#include "qs-task.h"

#include <sys/resource.h>

typedef struct {
  GAsyncQueue *answered;
  GThread *finalizer;
} Story;

/* It stays until the caller has had its answer, and has let go of everything. */
static void
linger_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Story *story = data;

  g_task_return_boolean (task, TRUE);
  g_async_queue_pop (story->answered);
}

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer is_answered)
{
  *(gboolean *) is_answered = g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
finalized_cb (gpointer data, GObject *object)
{
  Story *story = data;

  story->finalizer = g_thread_self ();
  g_main_context_wakeup (NULL);
}

static void
test_the_source_ends_on_the_callers_thread (void)
{
  g_autoptr (GAsyncQueue) answered = g_async_queue_new ();
  Story story = { .answered = answered };
  gboolean is_answered = FALSE;
  GObject *source = g_object_new (G_TYPE_OBJECT, NULL);
  GTask *task = g_task_new (source, NULL, answered_cb, &is_answered);

  g_object_weak_ref (source, finalized_cb, &story);
  g_task_set_task_data (task, &story, NULL);
  qs_task_run_in_thread (task, linger_in_thread);
  g_object_unref (task);
  g_object_unref (source);

  while (!is_answered)
    g_main_context_iteration (NULL, TRUE);
  g_async_queue_push (answered, &story);
  while (story.finalizer == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (story.finalizer == g_thread_self ());
}

static void
tell_niceness_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, getpriority (PRIO_PROCESS, 0));
}

static gssize
ask_niceness (void (*run) (GTask *task, GTaskThreadFunc func))
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  run (task, tell_niceness_in_thread);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  return g_task_propagate_int (task, NULL);
}

static void
test_only_the_background_gives_way (void)
{
  int own = getpriority (PRIO_PROCESS, 0);

  /* Often enough that the pool's threads are used again. */
  for (int i = 0; i < 20; i++) {
    g_assert_cmpint (ask_niceness (qs_task_run_in_background), ==, MIN (own + 5, 19));
    g_assert_cmpint (ask_niceness (g_task_run_in_thread), ==, own);
  }
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/task/the-source-ends-on-the-callers-thread",
                   test_the_source_ends_on_the_callers_thread);
  g_test_add_func ("/task/only-the-background-gives-way", test_only_the_background_gives_way);
  return g_test_run ();
}

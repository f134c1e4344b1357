#include "qs-sheet-job.h"

#include "qs-task.h"

static void
free_job (gpointer data)
{
  QsSheetJob *self = data;

  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  g_clear_pointer (&self->chosen, g_ptr_array_unref);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  g_clear_pointer (&self->collection, qs_collection_unref);
  g_free (self);
}

/* The lock is taken for one excerpt at a time, so that a review's rating hardly waits for it. */
static void
add_figures (QsSheetJob *self, GCancellable *cancellable)
{
  g_autoptr (QsGoHandout) handout =
      qs_go_handout_new (self->chosen, self->options, self->as_problems);
  gboolean has_added = FALSE;

  do {
    g_mutex_lock (&self->collection->lock);
    has_added = qs_go_handout_add_next (handout);
    g_mutex_unlock (&self->collection->lock);
  } while (has_added && !g_cancellable_is_cancelled (cancellable));
  g_ptr_array_extend_and_steal (self->sheet->figures, qs_go_handout_take_figures (handout));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsSheetJob *self = data;

  if (self->chosen != NULL)
    add_figures (self, cancellable);
  qs_go_sheet_lay_out (self->sheet, self->columns, cancellable);
  g_task_return_pointer (task, g_steal_pointer (&self->sheet), (GDestroyNotify) qs_go_sheet_free);
}

void
qs_sheet_job_run_async (QsSheetJob job, GObject *source, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (job.sheet != NULL);

  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_sheet_job_run_async);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  qs_task_run_in_thread (task, run_in_thread);
}

QsGoSheet *
qs_sheet_job_run_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_sheet_job_run_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

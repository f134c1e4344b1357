#include "qs-export-job.h"

#include "qs-call-tree-painter.h"
#include "qs-go-figure-text.h"
#include "qs-loader.h"
#include "qs-task.h"
#include "qs-writer.h"

#include <string.h>

QsExportJob *
qs_export_job_new_for_go (QsGoSheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  QsExportJob *self = g_new0 (QsExportJob, 1);

  self->sheet = sheet;
  self->format = QS_EXPORT_PNG;
  return self;
}

QsExportJob *
qs_export_job_new_for_queens (QsQueensPicture *picture)
{
  g_return_val_if_fail (picture != NULL, NULL);

  QsExportJob *self = g_new0 (QsExportJob, 1);

  self->picture = picture;
  self->format = QS_EXPORT_PNG;
  return self;
}

QsExportJob *
qs_export_job_new_for_solutions (QsQueensSheet *solutions)
{
  g_return_val_if_fail (solutions != NULL, NULL);

  QsExportJob *self = g_new0 (QsExportJob, 1);

  self->solutions = solutions;
  self->format = QS_EXPORT_PDF;
  return self;
}

void
qs_export_job_free (QsExportJob *self)
{
  g_clear_pointer (&self->sheet, qs_go_sheet_free);
  g_clear_pointer (&self->picture, qs_queens_picture_free);
  g_clear_pointer (&self->solutions, qs_queens_sheet_free);
  g_clear_pointer (&self->storyboard, qs_storyboard_free);
  g_clear_pointer (&self->tree, qs_call_tree_free);
  g_clear_pointer (&self->code, g_bytes_unref);
  g_clear_object (&self->file);
  g_free (self);
}

static GBytes *
draw (const QsExportJob *self, GCancellable *cancellable, GError **error)
{
  if (self->code != NULL)
    return g_bytes_ref (self->code);
  if (self->tree != NULL)
    return qs_call_tree_export (self->tree, self->tree_position, self->format, error);
  if (self->storyboard != NULL && self->format == QS_EXPORT_SVG)
    return qs_storyboard_export_animation (self->storyboard, cancellable, error);
  if (self->storyboard != NULL)
    return qs_storyboard_export_pages (self->storyboard, cancellable, error);
  if (self->solutions != NULL)
    return qs_queens_sheet_export (self->solutions, self->format, cancellable, error);
  if (self->picture != NULL && self->as_text)
    return qs_queens_picture_to_text (self->picture);
  if (self->picture != NULL)
    return qs_queens_picture_export (self->picture, self->format, error);
  if (!self->as_text)
    return qs_go_sheet_export (self->sheet, self->format, cancellable, error);

  char *text = qs_go_figure_to_text (g_ptr_array_index (self->sheet->figures, 0));
  return g_bytes_new_take (text, strlen (text));
}

static gboolean
write_file (const QsExportJob *self, GBytes *contents, GError **error)
{
  if (self->file == NULL)
    return TRUE;
  return qs_check_not_archive (self->file, error) && qs_write_file (self->file, contents, error);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const QsExportJob *self = data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = draw (self, cancellable, &error);

  if (contents == NULL || g_cancellable_set_error_if_cancelled (cancellable, &error) ||
      !write_file (self, contents, &error))
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&contents), (GDestroyNotify) g_bytes_unref);
}

void
qs_export_job_run_async (QsExportJob *self, GObject *source, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_export_job_run_async);
  g_task_set_task_data (task, self, (GDestroyNotify) qs_export_job_free);
  g_application_hold (g_application_get_default ());
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (g_application_release),
                            g_application_get_default ());
  qs_task_run_in_thread (task, run_in_thread);
}

GBytes *
qs_export_job_run_finish (GAsyncResult *result, const QsExportJob **job, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_export_job_run_async), NULL);

  *job = g_task_get_task_data (G_TASK (result));
  return g_task_propagate_pointer (G_TASK (result), error);
}

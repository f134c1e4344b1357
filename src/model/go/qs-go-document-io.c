#include "qs-go-document-io.h"

#include "qs-file.h"
#include "qs-loader.h"
#include "qs-task.h"
#include "qs-writer.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* What a thread works on. A load with no file reads the text. */
typedef struct {
  QsGoOrigin origin;
  QsCollection *collection;
  char *text;

  /* For saving. */
  QsGoSaveFlags flags;
  guint64 n_edits;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  qs_go_origin_clear (&job->origin);
  g_clear_pointer (&job->collection, qs_collection_unref);
  g_free (job->text);
  g_free (job);
}

/* Loading */

static void
load_file (Job *job, GCancellable *cancellable, GError **error)
{
  QsGoOrigin *origin = &job->origin;

  origin->stamp = qs_file_dup_stamp (origin->file);
  job->collection = qs_load_file (origin->file, origin->encoding, cancellable, error);
  if (job->collection == NULL)
    return;

  /* A character set of the user's choosing is a guess like ours. */
  gboolean is_recoded = origin->encoding != NULL &&
                        !g_str_equal (qs_collection_get_encoding (job->collection), "UTF-8");
  origin->converted = is_recoded || qs_collection_differs_from_file (job->collection);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->origin.file != NULL)
    load_file (job, cancellable, &error);
  else
    job->collection = qs_collection_parse (job->text, strlen (job->text), "UTF-8", &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* Takes over @job. */
static void
start_loading (Job *job, GCancellable *cancellable, GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_document_load_async);
  g_task_set_task_data (task, job, free_job);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

void
qs_go_document_load_async (GFile *file, const char *encoding, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (G_IS_FILE (file));

  Job *job = g_new0 (Job, 1);

  job->origin.file = g_object_ref (file);
  job->origin.encoding = g_strdup (encoding);
  start_loading (job, cancellable, callback, user_data);
}

void
qs_go_document_load_text_async (const char *text, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (text != NULL);

  Job *job = g_new0 (Job, 1);

  job->text = g_strdup (text);
  start_loading (job, cancellable, callback, user_data);
}

QsGoDocument *
qs_go_document_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_document_load_async), NULL);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  const Job *job = g_task_get_task_data (G_TASK (result));
  gboolean is_in_no_file = job->origin.file == NULL;
  return qs_go_document_new_for_collection (job->collection, &job->origin, is_in_no_file);
}

/* Saving */

static gboolean
check_target (const Job *job, GError **error)
{
  GFile *file = job->origin.file;
  g_autofree char *stamp = qs_file_dup_stamp (file);

  if (!qs_check_not_archive (file, error))
    return FALSE;
  if (!(job->flags & QS_GO_SAVE_OVERWRITE) && stamp != NULL &&
      g_strcmp0 (stamp, job->origin.stamp) != 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Another program has changed the file"));
    return FALSE;
  }
  if (!(job->flags & QS_GO_SAVE_BREAK_LINKS) && qs_has_hard_links (file)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS, g_strerror (EMLINK));
    return FALSE;
  }
  return TRUE;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (!check_target (job, &error)) {
    g_task_return_error (task, error);
    return;
  }

  GString *text = g_string_new (NULL);
  guint n_nodes = qs_collection_to_sgf (job->collection, text);
  g_autoptr (GBytes) contents = g_string_free_to_bytes (text);

  /* A file past the limits could not be opened again. */
  if (!qs_record_check_nodes (n_nodes, &error) ||
      !qs_record_check_length (g_bytes_get_size (contents), &error) ||
      !qs_write_file (job->origin.file, contents, &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_free (job->origin.stamp);
  job->origin.stamp = qs_file_dup_stamp (job->origin.file);
  g_task_return_boolean (task, TRUE);
}

void
qs_go_document_save_async (QsGoDocument *self, GFile *file, QsGoSaveFlags flags,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_DOCUMENT (self));
  g_return_if_fail (G_IS_FILE (file));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->origin.file = g_object_ref (file);
  job->origin.stamp = g_strdup (qs_go_document_get_origin (self)->stamp);
  job->collection = qs_collection_ref (qs_go_document_get_collection (self));
  job->flags = flags;
  job->n_edits = qs_go_document_count_edits (self);

  g_task_set_source_tag (task, qs_go_document_save_async);
  g_task_set_task_data (task, job, free_job);
  qs_task_run_in_thread (task, save_in_thread);
}

gboolean
qs_go_document_save_finish (QsGoDocument *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_document_save_async), FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  const Job *job = g_task_get_task_data (G_TASK (result));
  qs_go_document_mark_saved (self, &job->origin, job->n_edits);
  return TRUE;
}

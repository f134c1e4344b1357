#include "qs-go-document-io.h"

#include "qs-file.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  QsGoOrigin origin;
  QsCollection *collection;

  /* For loading, */
  char *text;
  char *encoding;

  /* and for saving. */
  gboolean overwrite;
  guint64 n_edits;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  qs_go_origin_clear (&job->origin);
  g_clear_pointer (&job->collection, qs_collection_unref);
  g_free (job->text);
  g_free (job->encoding);
  g_free (job);
}

static void
start (Job job, GTaskThreadFunc work, gpointer source, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, work);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->text != NULL) {
    job->collection = qs_collection_parse (job->text, strlen (job->text), "UTF-8", &error);
  } else {
    job->origin.stamp = qs_file_dup_stamp (job->origin.file);
    job->collection = qs_file_load (job->origin.file, job->encoding, cancellable, &error);

    /* A character set of the user's choosing is a guess like ours. */
    job->origin.converted =
        job->collection != NULL &&
        (qs_collection_differs_from_file (job->collection) ||
         (job->encoding != NULL && !g_str_equal (job->collection->encoding, "UTF-8")));
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
qs_go_document_load_async (GFile *file, const char *encoding, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = { .origin.file = g_object_ref (file), .encoding = g_strdup (encoding) };

  start (job, load_in_thread, NULL, cancellable, callback, user_data);
}

void
qs_go_document_load_text_async (const char *text, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  start ((Job){ .text = g_strdup (text) }, load_in_thread, NULL, cancellable, callback, user_data);
}

QsGoDocument *
qs_go_document_load_finish (GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;
  return qs_go_document_new_for_collection (job->collection, &job->origin,
                                            job->origin.file == NULL);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autofree char *stamp = qs_file_dup_stamp (job->origin.file);
  GError *error = NULL;

  if (!job->overwrite && stamp != NULL && g_strcmp0 (stamp, job->origin.stamp) != 0) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                             _ ("Another program has changed the file"));
    return;
  }

  GString *text = g_string_new (NULL);
  guint n_nodes = qs_collection_to_sgf (job->collection, text);
  g_autoptr (GBytes) contents = g_string_free_to_bytes (text);

  /* A file past the limits could not be opened again. */
  if (!qs_record_check_nodes (n_nodes, &error) ||
      !qs_record_check_length (g_bytes_get_size (contents), &error) ||
      !qs_file_replace (job->origin.file, contents, &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_free (job->origin.stamp);
  job->origin.stamp = qs_file_dup_stamp (job->origin.file);
  g_task_return_boolean (task, TRUE);
}

void
qs_go_document_save_async (QsGoDocument *self, GFile *file, gboolean overwrite,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = {
    .origin = { .file = g_object_ref (file),
                .stamp = g_strdup (qs_go_document_get_origin (self)->stamp) },
    .collection = qs_collection_ref (qs_go_document_get_collection (self)),
    .overwrite = overwrite,
    .n_edits = qs_go_document_count_edits (self),
  };

  start (job, save_in_thread, self, NULL, callback, user_data);
}

gboolean
qs_go_document_save_finish (QsGoDocument *self, GAsyncResult *result, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  qs_go_document_mark_saved (self, &job->origin, job->n_edits);
  return TRUE;
}

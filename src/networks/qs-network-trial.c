#include "qs-network-trial.h"

#include "qs-bot-self-test.h"
#include "qs-network-cache.h"
#include "qs-task.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

typedef struct {
  GStringChunk *texts;
  const char *path;
  QsDownload download; /* Without an address, there is none. */
  double speed;
} Trial;

static void
trial_free (Trial *trial)
{
  g_string_chunk_free (trial->texts);
  g_free (trial);
}

static const char *
keep (Trial *trial, const char *text)
{
  return text != NULL ? g_string_chunk_insert (trial->texts, text) : NULL;
}

static gboolean
fail_by_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
examine (const char *path, double *speed, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsCachedNetwork) cached = qs_network_cache_acquire (path, cancellable, error);

  if (cached == NULL || !qs_cached_network_check (cached, cancellable, error))
    return FALSE;
  *speed = qs_bot_measure_speed (qs_cached_network_get (cached));
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* The content is on the disk before the name is, so a crash leaves no half of a network in use. */
static gboolean
move_into_place (const char *from, const char *to, GError **error)
{
  int descriptor = g_open (from, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return fail_by_errno (error);

  gboolean is_moved =
      (g_fsync (descriptor) == 0 && g_rename (from, to) == 0) || fail_by_errno (error);
  g_close (descriptor, NULL);
  return is_moved;
}

static gboolean
install (Trial *trial, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (trial->path);

  if (g_mkdir_with_parents (folder, 0755) != 0)
    return fail_by_errno (error);
  return qs_download_run (&trial->download, cancellable, error) &&
         examine (trial->download.path, &trial->speed, cancellable, error) &&
         move_into_place (trial->download.path, trial->path, error);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  GError *error = NULL;
  gboolean is_download = trial->download.address != NULL;
  gboolean has_passed = is_download ? install (trial, cancellable, &error)
                                    : examine (trial->path, &trial->speed, cancellable, &error);

  if (is_download || !has_passed)
    qs_network_cache_forget (is_download ? trial->download.path : trial->path);
  if (has_passed)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
qs_network_trial_run_async (GObject *source, const char *path, const QsDownload *download,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, user_data);
  Trial *trial = g_new0 (Trial, 1);

  trial->texts = g_string_chunk_new (256);
  trial->path = keep (trial, path);
  if (download != NULL) {
    trial->download = *download;
    trial->download.address = keep (trial, download->address);
    trial->download.path = keep (trial, download->path);
    trial->download.sha256 = keep (trial, download->sha256);
  }

  /* A file that has been installed stays so, even if the cancellation came just then. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_source_tag (task, qs_network_trial_run_async);
  g_task_set_task_data (task, trial, (GDestroyNotify) trial_free);
  qs_task_run_in_thread (task, run_in_thread);
}

gboolean
qs_network_trial_run_finish (GAsyncResult *result, double *speed, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_network_trial_run_async), FALSE);

  *speed = ((Trial *) g_task_get_task_data (G_TASK (result)))->speed;
  return g_task_propagate_boolean (G_TASK (result), error);
}

#include "qs-queens-autosave.h"

#include "qs-queens-store.h"

#include <glib/gi18n.h>

#define DELAY_MILLISECONDS 250

typedef struct {
  QsQueensProgress progress;
  GBytes *history; /* NULL until it first changes. */
} Save;

struct _QsQueensAutosave {
  GObject parent_instance;

  Save pending;
  guint timer;             /* 0 unless something is pending. */
  GThreadPool *writer;     /* One thread, so that the saves reach the disk in order. */
  GBytes *written_history; /* Only that thread uses it. */
  gboolean last_save_failed;
};

G_DEFINE_FINAL_TYPE (QsQueensAutosave, qs_queens_autosave, G_TYPE_OBJECT)

enum {
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void start_saving (QsQueensAutosave *self);

static void
free_save (gpointer data)
{
  Save *save = data;

  g_bytes_unref (save->history);
  g_free (save);
}

static gboolean
write_history (QsQueensAutosave *self, const Save *save, GError **error)
{
  if (save->history == self->written_history)
    return TRUE;
  if (!qs_queens_store_save (QS_QUEENS_STORE_HISTORY, save->history, error))
    return FALSE;
  g_bytes_unref (self->written_history);
  self->written_history = g_bytes_ref (save->history);
  return TRUE;
}

/* When the player leaves a day's puzzle, it moves from one file to the other. The history is
 * written first, so that a crash between the two cannot lose it. */
static gboolean
write_files (QsQueensAutosave *self, const Save *save, GError **error)
{
  gboolean has_history = write_history (self, save, error);

  return qs_queens_progress_save (&save->progress, has_history ? error : NULL) && has_history;
}

static void
save_in_thread (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (write_files (g_task_get_source_object (task), g_task_get_task_data (task), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, start_saving));

  QsQueensAutosave *self = QS_QUEENS_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (!saved && !self->last_save_failed) {
    g_autofree char *message =
        g_strdup_printf (_ ("Could not keep the puzzle. %s."), error->message);

    g_signal_emit (self, signals[FAILED], 0, message);
  }
  self->last_save_failed = !saved;
}

static void
start_saving (QsQueensAutosave *self)
{
  GTask *task = g_task_new (self, NULL, saved_cb, NULL);
  Save *save = g_memdup2 (&self->pending, sizeof self->pending);

  if (save->history != NULL)
    g_bytes_ref (save->history);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_task_set_source_tag (task, start_saving);
  g_task_set_task_data (task, save, free_save);
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (save_in_thread, NULL, 1, FALSE, NULL);
  g_thread_pool_push (self->writer, task, NULL);
}

static gboolean
timer_cb (gpointer user_data)
{
  start_saving (user_data);
  return G_SOURCE_REMOVE;
}

static void
qs_queens_autosave_finalize (GObject *object)
{
  QsQueensAutosave *self = QS_QUEENS_AUTOSAVE (object);

  g_bytes_unref (self->pending.history);
  g_bytes_unref (self->written_history);

  G_OBJECT_CLASS (qs_queens_autosave_parent_class)->finalize (object);
}

static void
qs_queens_autosave_class_init (QsQueensAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_queens_autosave_finalize;

  signals[FAILED] = g_signal_new ("failed", QS_TYPE_QUEENS_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_queens_autosave_init (QsQueensAutosave *self)
{
}

QsQueensAutosave *
qs_queens_autosave_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_AUTOSAVE, NULL);
}

void
qs_queens_autosave_schedule (QsQueensAutosave *self, const QsQueensProgress *progress,
                             GBytes *history)
{
  g_return_if_fail (QS_IS_QUEENS_AUTOSAVE (self));
  g_return_if_fail (progress != NULL);

  self->pending.progress = *progress;
  if (history != NULL) {
    g_bytes_unref (self->pending.history);
    self->pending.history = history;
  }
  if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MILLISECONDS, timer_cb, self);
}

void
qs_queens_autosave_flush (QsQueensAutosave *self)
{
  g_return_if_fail (QS_IS_QUEENS_AUTOSAVE (self));

  if (self->timer != 0)
    start_saving (self);
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

#include "qs-queens-autosave.h"

#include <glib/gi18n.h>

#define DELAY_MILLISECONDS 250

struct _QsQueensAutosave {
  GObject parent_instance;

  QsQueensProgress pending;
  guint timer;         /* 0 unless something is pending. */
  GThreadPool *writer; /* One thread, so that the saves reach the disk in order. */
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
save_in_thread (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (qs_queens_progress_save (g_task_get_task_data (task), &error))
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

  g_clear_handle_id (&self->timer, g_source_remove);
  g_task_set_source_tag (task, start_saving);
  g_task_set_task_data (task, g_memdup2 (&self->pending, sizeof self->pending), g_free);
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
qs_queens_autosave_class_init (QsQueensAutosaveClass *klass)
{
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
qs_queens_autosave_schedule (QsQueensAutosave *self, const QsQueensProgress *progress)
{
  g_return_if_fail (QS_IS_QUEENS_AUTOSAVE (self));
  g_return_if_fail (progress != NULL);

  self->pending = *progress;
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

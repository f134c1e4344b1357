#include "qs-queens-finder.h"

#include "qs-queens-solve.h"

struct _QsQueensFinder {
  GObject parent_instance;

  GBytes *columns;
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (QsQueensFinder, qs_queens_finder, G_TYPE_OBJECT)

static guint changed_signal;

static void
find_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  int size = GPOINTER_TO_INT (data);
  guint32 *columns = qs_queens_solve (size, NULL, g_random_int (), cancellable, NULL);

  g_task_return_pointer (
      task, columns != NULL ? g_bytes_new_take (columns, size * sizeof *columns) : NULL,
      (GDestroyNotify) g_bytes_unref);
}

static void
take_columns (QsQueensFinder *self, GBytes *columns)
{
  g_clear_object (&self->search);
  g_bytes_unref (self->columns);
  self->columns = columns;
  g_signal_emit (self, changed_signal, 0);
}

static void
found_cb (GObject *self, GAsyncResult *result, gpointer user_data)
{
  if (!g_task_had_error (G_TASK (result)))
    take_columns (QS_QUEENS_FINDER (self), g_task_propagate_pointer (G_TASK (result), NULL));
}

static void
qs_queens_finder_finalize (GObject *object)
{
  g_bytes_unref (QS_QUEENS_FINDER (object)->columns);

  G_OBJECT_CLASS (qs_queens_finder_parent_class)->finalize (object);
}

static void
qs_queens_finder_class_init (QsQueensFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_queens_finder_finalize;

  changed_signal = g_signal_new ("changed", QS_TYPE_QUEENS_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
qs_queens_finder_init (QsQueensFinder *self)
{
}

QsQueensFinder *
qs_queens_finder_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_FINDER, NULL);
}

void
qs_queens_finder_find (QsQueensFinder *self, int size)
{
  g_autoptr (GCancellable) search = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (self, search, found_cb, NULL);

  g_cancellable_cancel (self->search);
  g_set_object (&self->search, search);
  g_task_set_task_data (task, GINT_TO_POINTER (size), NULL);
  g_task_run_in_thread (task, find_in_thread);
  g_signal_emit (self, changed_signal, 0);
}

void
qs_queens_finder_clear (QsQueensFinder *self)
{
  g_cancellable_cancel (self->search);
  take_columns (self, NULL);
}

gboolean
qs_queens_finder_is_busy (QsQueensFinder *self)
{
  return self->search != NULL;
}

GBytes *
qs_queens_finder_get_columns (QsQueensFinder *self)
{
  return self->columns;
}

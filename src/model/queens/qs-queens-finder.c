#include "qs-queens-finder.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-queens-check.h"
#include "qs-task.h"

#define DEFAULT_SIZE 8

struct _QsQueensFinder {
  GObject parent_instance;

  int size;
  GBytes *columns;
  QsQueensFinding finding;
  GCancellable *search; /* NULL unless it is busy. */
};

G_DEFINE_FINAL_TYPE (QsQueensFinder, qs_queens_finder, G_TYPE_OBJECT)

enum {
  PROP_SIZE = 1,
  PROP_BUSY,
  PROP_COLUMNS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

typedef struct {
  int size;
  QsQueensFinding finding;
} Search;

static void
find_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Search *search = task_data;
  int size = search->size;
  GError *error = NULL;
  gint64 start = g_get_monotonic_time ();
  guint32 *columns = qs_queens_solve_full (size, NULL, g_random_int (), &search->finding.method,
                                           cancellable, &error);

  if (columns == NULL) {
    g_task_return_error (task, error);
    return;
  }
  search->finding.seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  search->finding.is_valid = qs_queens_check_columns (columns, size);
  g_task_return_pointer (task, g_bytes_new_take (columns, size * sizeof *columns),
                         (GDestroyNotify) g_bytes_unref);
}

/* The task holds no reference to the finder, which cancels it if it goes away. */
static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, qs_queens_finder_find));

  QsQueensFinder *self = user_data;
  const Search *search = g_task_get_task_data (G_TASK (result));
  GBytes *columns = g_task_propagate_pointer (G_TASK (result), NULL);

  if (columns == NULL)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  g_clear_object (&self->search);
  g_bytes_unref (self->columns);
  self->columns = columns;
  self->finding = search->finding;
  qs_notifier_end_operation (notifier);
}

static void
qs_queens_finder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensFinder *self = QS_QUEENS_FINDER (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->size);
    break;
  case PROP_BUSY:
    g_value_set_boolean (value, qs_queens_finder_is_busy (self));
    break;
  case PROP_COLUMNS:
    g_value_set_boxed (value, self->columns);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_finder_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIZE)
    qs_queens_finder_set_size (QS_QUEENS_FINDER (object), g_value_get_int (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_finder_finalize (GObject *object)
{
  QsQueensFinder *self = QS_QUEENS_FINDER (object);

  qs_cancellable_clear (&self->search);
  g_bytes_unref (self->columns);

  G_OBJECT_CLASS (qs_queens_finder_parent_class)->finalize (object);
}

static void
qs_queens_finder_class_init (QsQueensFinderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_finder_get_property;
  object_class->set_property = qs_queens_finder_set_property;
  object_class->finalize = qs_queens_finder_finalize;

  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, QS_QUEENS_MAX_SOLVED_SIZE,
                                            DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_COLUMNS] =
      g_param_spec_boxed ("columns", NULL, NULL, G_TYPE_BYTES, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_finder_init (QsQueensFinder *self)
{
  self->size = DEFAULT_SIZE;
}

QsQueensFinder *
qs_queens_finder_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_FINDER, NULL);
}

void
qs_queens_finder_set_size (QsQueensFinder *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_FINDER (self));
  g_return_if_fail (size >= 1 && size <= QS_QUEENS_MAX_SOLVED_SIZE);

  if (self->size == size)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  qs_cancellable_clear (&self->search);
  g_clear_pointer (&self->columns, g_bytes_unref);
  self->size = size;
  qs_notifier_end_operation (notifier);
}

void
qs_queens_finder_find (QsQueensFinder *self)
{
  g_return_if_fail (QS_IS_QUEENS_FINDER (self));
  g_return_if_fail (self->size >= 4);

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  qs_cancellable_renew (&self->search);

  g_autoptr (GTask) task = g_task_new (NULL, self->search, found_cb, self);

  g_task_set_source_tag (task, qs_queens_finder_find);
  g_task_set_task_data (task, g_memdup2 (&(Search){ .size = self->size }, sizeof (Search)), g_free);
  qs_task_run_in_background (task, find_in_thread);
  qs_notifier_end_operation (notifier);
}

gboolean
qs_queens_finder_is_busy (QsQueensFinder *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_FINDER (self), FALSE);

  return self->search != NULL;
}

GBytes *
qs_queens_finder_get_columns (QsQueensFinder *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_FINDER (self), NULL);

  return self->columns;
}

const QsQueensFinding *
qs_queens_finder_get_finding (QsQueensFinder *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_FINDER (self), NULL);

  return self->columns != NULL ? &self->finding : NULL;
}

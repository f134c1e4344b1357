#include "qs-queens-model.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-task.h"

#define DEFAULT_SIZE 8

/* Up to here, indexing takes less than a frame. */
#define MAX_INSTANT_SIZE 11

struct _QsQueensModel {
  GObject parent_instance;

  int size;
  gboolean distinct;
  QsQueensSet pins;

  QsQueensIndex *whole;   /* Kept while there are pins, so that clearing them is instant. */
  QsQueensIndex *pinned;  /* NULL while there are none. */
  GCancellable *indexing; /* NULL unless a thread is at work. */
  guint n_items;          /* As "items-changed" last reported. */

  QsQueensSolution solution; /* Its size is 0 if there is none. */
  guint index;
  guint awaited_index; /* Where to go once the list gets there, or QS_QUEENS_UNNUMBERED. */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsQueensModel, qs_queens_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_SIZE = 1,
  PROP_LISTED,
  PROP_DISTINCT,
  PROP_PINS,
  PROP_N_ITEMS,
  PROP_N_CLASSES,
  PROP_COMPLETE,
  PROP_PROGRESS,
  PROP_INDEXING,
  PROP_HAS_SOLUTION,
  PROP_INDEX,
  PROP_AWAITED_INDEX,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  SOLUTION_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static QsQueensIndex *
get_active_index (QsQueensModel *self)
{
  return self->pinned != NULL ? self->pinned : self->whole;
}

static gboolean
is_unfinished (const QsQueensIndex *index)
{
  return index != NULL && !qs_queens_index_get_counts (index)->done;
}

/* The pinned solutions are indexed first, and then all. NULL if nothing is left to do. */
static QsQueensIndex *
get_growing_index (QsQueensModel *self)
{
  if (is_unfinished (self->pinned))
    return self->pinned;
  if (is_unfinished (self->whole))
    return self->whole;
  return NULL;
}

static QsQueensList
get_list (QsQueensModel *self)
{
  return self->distinct ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL;
}

static guint
find_index (const QsQueensIndex *index, QsQueensList list, const QsQueensSolution *solution)
{
  guint64 number = 0;

  return qs_queens_index_find (index, list, solution, &number) ? number : QS_QUEENS_UNNUMBERED;
}

/* Lists what the index has gained. Returns whether that gave the current solution its number. */
static gboolean
extend_list (QsQueensModel *self)
{
  QsQueensIndex *index = get_active_index (self);
  guint n_before = self->n_items;
  gboolean numbered = FALSE;

  self->n_items = index != NULL ? qs_queens_index_get_length (index, get_list (self)) : 0;
  if (self->n_items > 0 && self->index == QS_QUEENS_UNNUMBERED) {
    if (self->solution.size == 0)
      self->solution = qs_queens_index_get (index, get_list (self), 0);
    self->index = find_index (index, get_list (self), &self->solution);
    numbered = self->index != QS_QUEENS_UNNUMBERED;
  }

  if (self->n_items > n_before)
    g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->n_items - n_before);
  return numbered;
}

/* Indexing */

static void continue_indexing (QsQueensModel *self);

static void
count_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  QsQueensSubtreeCounts *counts = task_data;
  guint n_threads = g_get_num_processors () - 1; /* One core is left to the window. */

  g_task_return_pointer (task, qs_queens_subtree_counts_advance (counts, n_threads),
                         (GDestroyNotify) g_array_unref);
}

/* The task holds no reference to the model, which cancels it if it goes away. */
static void
counted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, continue_indexing));

  QsQueensModel *self = user_data;
  g_autoptr (GArray) subtrees = g_task_propagate_pointer (G_TASK (result), NULL);

  if (subtrees == NULL)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  qs_queens_index_add (get_growing_index (self), g_task_get_task_data (G_TASK (result)), subtrees);
  continue_indexing (self);
  if (extend_list (self))
    g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
  if (self->awaited_index != QS_QUEENS_UNNUMBERED)
    qs_queens_model_await_index (self, self->awaited_index);
  qs_notifier_end_operation (notifier);
}

/* Indexes a small board at once, and otherwise starts a thread on the next batch of subtrees. */
static void
continue_indexing (QsQueensModel *self)
{
  qs_cancellable_clear (&self->indexing);
  while (self->size <= MAX_INSTANT_SIZE && get_growing_index (self) != NULL)
    qs_queens_index_grow (get_growing_index (self), 1);
  if (get_growing_index (self) == NULL)
    return;

  const QsQueensSubtreeCounts *counts = qs_queens_index_get_counts (get_growing_index (self));
  self->indexing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->indexing, counted_cb, self);
  g_task_set_source_tag (task, continue_indexing);
  g_task_set_task_data (task, g_memdup2 (counts, sizeof *counts), g_free);
  qs_task_run_in_background (task, count_in_thread);
}

/* The size and the filters */

static const QsQueensSet no_pins = { 0 };

/* A list view that saw items come and go at once would ask for every new one, to find the old. */
static void
empty_list (QsQueensModel *self)
{
  guint n_before = self->n_items;

  self->n_items = 0;
  self->index = QS_QUEENS_UNNUMBERED;
  self->awaited_index = QS_QUEENS_UNNUMBERED;
  if (n_before > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, 0);
}

static gboolean
holds_pins (const QsQueensSolution *solution, const QsQueensSet *pins)
{
  QS_QUEENS_SET_FOREACH (pin, pins)
    if (solution->columns[pin.row] != pin.column)
      return FALSE;
  return TRUE;
}

static void
replace_pins (QsQueensModel *self, const QsQueensSet *pins)
{
  g_clear_pointer (&self->pinned, qs_queens_index_free);
  if (!qs_queens_set_is_empty (pins))
    self->pinned = qs_queens_index_new (self->size, pins);
  if (!qs_queens_set_equal (&self->pins, pins)) {
    self->pins = *pins;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PINS]);
  }
}

/* Applies the filters, and makes @solution current unless the pins hide it. */
static void
apply_filters (QsQueensModel *self, gboolean distinct, const QsQueensSet *pins,
               QsQueensSolution solution, QsQueensSymmetry symmetry)
{
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  gboolean pins_changed = !qs_queens_set_equal (&self->pins, pins);

  if (self->distinct != distinct || pins_changed)
    empty_list (self);
  self->distinct = distinct;
  self->solution = holds_pins (&solution, pins) ? solution : (QsQueensSolution){ 0 };
  self->index = QS_QUEENS_UNNUMBERED;
  self->awaited_index = QS_QUEENS_UNNUMBERED;

  if (pins_changed) {
    replace_pins (self, pins);
    continue_indexing (self);
  }
  extend_list (self);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, symmetry);
  qs_notifier_end_operation (notifier);
}

static void
start_board (QsQueensModel *self, int size)
{
  empty_list (self);
  self->size = size;
  self->solution = (QsQueensSolution){ 0 };
  replace_pins (self, &no_pins);
  g_clear_pointer (&self->whole, qs_queens_index_free);
  if (size <= QS_QUEENS_MAX_INDEXED_SIZE)
    self->whole = qs_queens_index_new (size, NULL);
  continue_indexing (self);
  extend_list (self);
}

/* GListModel */

static GType
get_item_type (GListModel *model)
{
  return QS_TYPE_QUEENS_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return QS_QUEENS_MODEL (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  QsQueensModel *self = QS_QUEENS_MODEL (model);

  if (position >= self->n_items)
    return NULL;

  QsQueensSolution solution =
      qs_queens_index_get (get_active_index (self), get_list (self), position);
  return qs_queens_item_new (&solution);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* GObject */

static void
qs_queens_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensModel *self = QS_QUEENS_MODEL (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->size);
    break;
  case PROP_LISTED:
    g_value_set_boolean (value, qs_queens_model_is_listed (self));
    break;
  case PROP_DISTINCT:
    g_value_set_boolean (value, self->distinct);
    break;
  case PROP_PINS:
    g_value_set_pointer (value, &self->pins);
    break;
  case PROP_N_ITEMS:
    g_value_set_uint (value, self->n_items);
    break;
  case PROP_N_CLASSES:
    g_value_set_uint (value, qs_queens_model_get_n_classes (self));
    break;
  case PROP_COMPLETE:
    g_value_set_boolean (value, qs_queens_model_is_complete (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_queens_model_get_progress (self));
    break;
  case PROP_INDEXING:
    g_value_set_boolean (value, qs_queens_model_is_indexing (self));
    break;
  case PROP_HAS_SOLUTION:
    g_value_set_boolean (value, qs_queens_model_get_solution (self) != NULL);
    break;
  case PROP_INDEX:
    g_value_set_uint (value, self->index);
    break;
  case PROP_AWAITED_INDEX:
    g_value_set_uint (value, self->awaited_index);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensModel *self = QS_QUEENS_MODEL (object);

  switch (id) {
  case PROP_SIZE:
    qs_queens_model_set_size (self, g_value_get_int (value));
    break;
  case PROP_DISTINCT:
    qs_queens_model_set_distinct (self, g_value_get_boolean (value));
    break;
  case PROP_INDEXING:
    qs_queens_model_set_indexing (self, g_value_get_boolean (value));
    break;
  case PROP_INDEX:
    qs_queens_model_set_index (self, g_value_get_uint (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_model_finalize (GObject *object)
{
  QsQueensModel *self = QS_QUEENS_MODEL (object);

  qs_cancellable_clear (&self->indexing);
  g_clear_pointer (&self->whole, qs_queens_index_free);
  g_clear_pointer (&self->pinned, qs_queens_index_free);

  G_OBJECT_CLASS (qs_queens_model_parent_class)->finalize (object);
}

static void
qs_queens_model_class_init (QsQueensModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_model_get_property;
  object_class->set_property = qs_queens_model_set_property;
  object_class->finalize = qs_queens_model_finalize;

  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, QS_QUEENS_MODEL_MAX_SIZE,
                                            DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_LISTED] = g_param_spec_boolean ("listed", NULL, NULL, TRUE, QS_PARAM_READABLE);
  properties[PROP_DISTINCT] =
      g_param_spec_boolean ("distinct", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_PINS] = g_param_spec_pointer ("pins", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_N_ITEMS] =
      g_param_spec_uint ("n-items", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_N_CLASSES] =
      g_param_spec_uint ("n-classes", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_COMPLETE] =
      g_param_spec_boolean ("complete", NULL, NULL, TRUE, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 1, QS_PARAM_READABLE);
  properties[PROP_INDEXING] =
      g_param_spec_boolean ("indexing", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_HAS_SOLUTION] =
      g_param_spec_boolean ("has-solution", NULL, NULL, TRUE, QS_PARAM_READABLE);
  properties[PROP_INDEX] =
      g_param_spec_uint ("index", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READWRITE);
  properties[PROP_AWAITED_INDEX] = g_param_spec_uint ("awaited-index", NULL, NULL, 0, G_MAXUINT,
                                                      QS_QUEENS_UNNUMBERED, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SOLUTION_CHANGED] =
      g_signal_new ("solution-changed", QS_TYPE_QUEENS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
qs_queens_model_init (QsQueensModel *self)
{
  start_board (self, DEFAULT_SIZE);
}

QsQueensModel *
qs_queens_model_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_MODEL, NULL);
}

int
qs_queens_model_get_size (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), 0);

  return self->size;
}

void
qs_queens_model_set_size (QsQueensModel *self, int size)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));
  g_return_if_fail (size >= 1 && size <= QS_QUEENS_MODEL_MAX_SIZE);

  if (self->size == size)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  start_board (self, size);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
  qs_notifier_end_operation (notifier);
}

gboolean
qs_queens_model_is_listed (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), FALSE);

  return self->whole != NULL;
}

gboolean
qs_queens_model_get_distinct (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), FALSE);

  return self->distinct;
}

void
qs_queens_model_set_distinct (QsQueensModel *self, gboolean distinct)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));

  distinct = !!distinct;
  if (self->distinct == distinct)
    return;

  QsQueensSolution solution =
      distinct ? qs_queens_first_of_class (&self->solution) : self->solution;

  apply_filters (self, distinct, &no_pins, solution, QS_QUEENS_IDENTITY);
}

const QsQueensSet *
qs_queens_model_get_pins (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), NULL);

  return &self->pins;
}

void
qs_queens_model_toggle_pin (QsQueensModel *self, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));
  g_return_if_fail (self->whole != NULL && square.column < self->size && square.row < self->size);

  QsQueensSet lines = qs_queens_set_of_lines (square, self->size);
  QsQueensSet pins = self->pins;

  qs_queens_set_subtract (&pins, &lines);
  qs_queens_set_put (&pins, square, !qs_queens_set_has (&self->pins, square));
  apply_filters (self, FALSE, &pins, self->solution, QS_QUEENS_IDENTITY);
}

void
qs_queens_model_clear_pins (QsQueensModel *self)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));

  if (self->pinned != NULL)
    apply_filters (self, self->distinct, &no_pins, self->solution, QS_QUEENS_IDENTITY);
}

gboolean
qs_queens_model_is_complete (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), FALSE);

  return !is_unfinished (get_active_index (self));
}

const QsQueensStatistics *
qs_queens_model_get_statistics (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), NULL);

  if (self->whole == NULL)
    return NULL;
  return &qs_queens_index_get_counts (get_active_index (self))->statistics;
}

guint
qs_queens_model_get_n_classes (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), 0);

  if (self->whole == NULL)
    return 0;
  return qs_queens_index_get_length (get_active_index (self), QS_QUEENS_LIST_DISTINCT);
}

double
qs_queens_model_get_progress (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), 0);

  const QsQueensIndex *index = get_growing_index (self);

  if (index == NULL)
    return 1;
  return qs_queens_subtree_counts_get_progress (qs_queens_index_get_counts (index));
}

gboolean
qs_queens_model_is_indexing (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), FALSE);

  return self->indexing != NULL;
}

void
qs_queens_model_set_indexing (QsQueensModel *self, gboolean indexing)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  if (!indexing)
    qs_cancellable_clear (&self->indexing);
  else if (self->indexing == NULL)
    continue_indexing (self);
  qs_notifier_end_operation (notifier);
}

const QsQueensSolution *
qs_queens_model_get_solution (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), NULL);

  return self->solution.size > 0 ? &self->solution : NULL;
}

guint
qs_queens_model_get_index (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), QS_QUEENS_UNNUMBERED);

  return self->index;
}

void
qs_queens_model_set_index (QsQueensModel *self, guint index)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->awaited_index = QS_QUEENS_UNNUMBERED;
  if (self->n_items > 0 && MIN (index, self->n_items - 1) != self->index) {
    self->index = MIN (index, self->n_items - 1);
    self->solution = qs_queens_index_get (get_active_index (self), get_list (self), self->index);
    g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
  }
  qs_notifier_end_operation (notifier);
}

void
qs_queens_model_await_index (QsQueensModel *self, guint index)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));

  if (index < self->n_items || qs_queens_model_is_complete (self)) {
    qs_queens_model_set_index (self, index);
    return;
  }

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->awaited_index = index;
  qs_queens_model_set_indexing (self, TRUE);
  qs_notifier_end_operation (notifier);
}

guint
qs_queens_model_get_awaited_index (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), QS_QUEENS_UNNUMBERED);

  return self->awaited_index;
}

guint
qs_queens_model_look_up (QsQueensModel *self, const QsQueensSolution *solution)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), QS_QUEENS_UNNUMBERED);
  g_return_val_if_fail (solution != NULL, QS_QUEENS_UNNUMBERED);
  g_return_val_if_fail (self->whole != NULL && solution->size == self->size, QS_QUEENS_UNNUMBERED);

  return find_index (self->whole, QS_QUEENS_LIST_ALL, solution);
}

void
qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));
  g_return_if_fail (symmetry < QS_QUEENS_N_SYMMETRIES);
  g_return_if_fail (self->solution.size > 0);

  QsQueensSolution image = qs_queens_transform (&self->solution, symmetry);
  QsQueensSet pins = { 0 };

  QS_QUEENS_SET_FOREACH (pin, &self->pins)
    qs_queens_set_put (&pins, qs_queens_transform_square (pin, self->size, symmetry), TRUE);
  apply_filters (self, self->distinct && qs_queens_is_first_of_class (&image), &pins, image,
                 symmetry);
}

const QsQueensIndex *
qs_queens_model_get_whole_index (QsQueensModel *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_MODEL (self), NULL);

  return self->whole;
}

void
qs_queens_model_set_solution (QsQueensModel *self, const QsQueensSolution *solution)
{
  g_return_if_fail (QS_IS_QUEENS_MODEL (self));
  g_return_if_fail (solution != NULL && self->whole != NULL && solution->size == self->size);

  QsQueensSet pins = holds_pins (solution, &self->pins) ? self->pins : no_pins;

  apply_filters (self, self->distinct && qs_queens_is_first_of_class (solution), &pins, *solution,
                 QS_QUEENS_IDENTITY);
}

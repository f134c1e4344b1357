#include "qs-queens-model.h"

#include "qs-queens-index.h"

#include <string.h>

#define DEFAULT_SIZE 8

/* Up to here, indexing takes less than a frame. */
#define MAX_INSTANT_SIZE 11

struct _QsQueensModel {
  GObject parent_instance;

  int size;
  gboolean distinct;
  QsQueensSet pins;

  QsQueensIndex *whole; /* Kept while there are pins, so that clearing them is instant. */
  QsQueensIndex *pinned;
  GCancellable *indexing;
  guint n_items;

  QsQueensSolution solution; /* Its size is 0 if there is none. */
  guint index;
  guint awaited_index; /* Where to go once the list gets there, or QS_QUEENS_UNNUMBERED. */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsQueensModel, qs_queens_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_SIZE = 1,
  PROP_DISTINCT,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  SOLUTION_CHANGED,
  INDEXED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static QsQueensIndex *
get_active_index (QsQueensModel *self)
{
  return self->pinned != NULL ? self->pinned : self->whole;
}

/* The whole goes on once the pinned one is done. NULL if nothing is left to do. */
static QsQueensIndex *
get_growing_index (QsQueensModel *self)
{
  QsQueensIndex *indexes[] = { self->pinned, self->whole };

  for (gsize i = 0; i < G_N_ELEMENTS (indexes); i++)
    if (indexes[i] != NULL && !qs_queens_index_get_counts (indexes[i])->done)
      return indexes[i];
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

/* Lists what the index has gained, and numbers the current solution if it can. */
static void
catch_up (QsQueensModel *self, gboolean solution_changed, QsQueensSymmetry symmetry)
{
  QsQueensIndex *index = get_active_index (self);
  guint n_before = self->n_items;

  self->n_items = index != NULL ? qs_queens_index_get_length (index, get_list (self)) : 0;
  if (self->n_items > 0 && self->index == QS_QUEENS_UNNUMBERED) {
    if (self->solution.size == 0)
      self->solution = qs_queens_index_get (index, get_list (self), 0);
    self->index = find_index (index, get_list (self), &self->solution);
    solution_changed |= self->index != QS_QUEENS_UNNUMBERED;
  }

  if (self->n_items > n_before)
    g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->n_items - n_before);
  if (solution_changed)
    g_signal_emit (self, signals[SOLUTION_CHANGED], 0, symmetry);
  g_signal_emit (self, signals[INDEXED], 0);
}

/* Indexing */

static void index_further (QsQueensModel *self);

static void
stop_indexing (QsQueensModel *self)
{
  g_cancellable_cancel (self->indexing);
  g_clear_object (&self->indexing);
}

/* One core is left to the window. */
static void
survey_in_thread (GTask *task, gpointer source, gpointer counts, GCancellable *cancellable)
{
  g_task_return_pointer (task,
                         qs_queens_subtree_counts_advance (counts, g_get_num_processors () - 1),
                         (GDestroyNotify) g_array_unref);
}

/* The task holds no reference, and a model that goes away cancels it. */
static void
surveyed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsQueensModel *self = user_data;
  g_autoptr (GArray) subtrees = g_task_propagate_pointer (G_TASK (result), NULL);

  if (subtrees == NULL)
    return;
  qs_queens_index_add (get_growing_index (self), g_task_get_task_data (G_TASK (result)), subtrees);
  index_further (self);
  catch_up (self, FALSE, QS_QUEENS_IDENTITY);
  if (self->awaited_index != QS_QUEENS_UNNUMBERED)
    qs_queens_model_await_index (self, self->awaited_index);
}

static void
index_further (QsQueensModel *self)
{
  stop_indexing (self);
  while (self->size <= MAX_INSTANT_SIZE && get_growing_index (self) != NULL)
    qs_queens_index_grow (get_growing_index (self), 1);
  if (get_growing_index (self) == NULL)
    return;

  const QsQueensSubtreeCounts *counts = qs_queens_index_get_counts (get_growing_index (self));
  self->indexing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->indexing, surveyed_cb, self);
  g_task_set_task_data (task, g_memdup2 (counts, sizeof *counts), g_free);
  g_task_run_in_thread (task, survey_in_thread);
}

/* Filters */

/* A list view that saw items come and go at once would ask for every new one, to find the old. */
static void
empty_list (QsQueensModel *self)
{
  guint n_before = self->n_items;

  self->n_items = 0;
  self->index = self->awaited_index = QS_QUEENS_UNNUMBERED;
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

/* Applies the filters, and makes @solution current unless they hide it. */
static void
show (QsQueensModel *self, gboolean distinct, QsQueensSet pins, QsQueensSolution solution,
      QsQueensSymmetry symmetry)
{
  gboolean distinct_changed = self->distinct != distinct;
  gboolean pins_changed = memcmp (&self->pins, &pins, sizeof pins) != 0;

  if (distinct_changed || pins_changed)
    empty_list (self);
  self->distinct = distinct;
  self->pins = pins;
  self->solution = holds_pins (&solution, &pins) ? solution : (QsQueensSolution){ 0 };
  self->index = self->awaited_index = QS_QUEENS_UNNUMBERED;

  if (pins_changed) {
    g_clear_pointer (&self->pinned, qs_queens_index_free);
    if (!qs_queens_set_is_empty (&pins))
      self->pinned = qs_queens_index_new (self->size, &pins);
    index_further (self);
  }
  catch_up (self, TRUE, symmetry);
  if (distinct_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISTINCT]);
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

  if (id == PROP_SIZE)
    g_value_set_int (value, self->size);
  else if (id == PROP_DISTINCT)
    g_value_set_boolean (value, self->distinct);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensModel *self = QS_QUEENS_MODEL (object);

  if (id == PROP_SIZE)
    qs_queens_model_set_size (self, g_value_get_int (value));
  else if (id == PROP_DISTINCT)
    qs_queens_model_set_distinct (self, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_model_finalize (GObject *object)
{
  QsQueensModel *self = QS_QUEENS_MODEL (object);

  stop_indexing (self);
  g_clear_pointer (&self->whole, qs_queens_index_free);
  g_clear_pointer (&self->pinned, qs_queens_index_free);

  G_OBJECT_CLASS (qs_queens_model_parent_class)->finalize (object);
}

static void
qs_queens_model_class_init (QsQueensModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_queens_model_get_property;
  object_class->set_property = qs_queens_model_set_property;
  object_class->finalize = qs_queens_model_finalize;

  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, 1, QS_QUEENS_MODEL_MAX_SIZE, DEFAULT_SIZE, flags);
  properties[PROP_DISTINCT] = g_param_spec_boolean ("distinct", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SOLUTION_CHANGED] =
      g_signal_new ("solution-changed", QS_TYPE_QUEENS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[INDEXED] = g_signal_new ("indexed", QS_TYPE_QUEENS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_queens_model_init (QsQueensModel *self)
{
  qs_queens_model_set_size (self, DEFAULT_SIZE);
}

QsQueensModel *
qs_queens_model_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_MODEL, NULL);
}

int
qs_queens_model_get_size (QsQueensModel *self)
{
  return self->size;
}

void
qs_queens_model_set_size (QsQueensModel *self, int size)
{
  g_return_if_fail (size >= 1 && size <= QS_QUEENS_MODEL_MAX_SIZE);

  if (self->size == size)
    return;

  empty_list (self);
  self->size = size;
  self->pins = (QsQueensSet){ 0 };
  self->solution = (QsQueensSolution){ 0 };
  g_clear_pointer (&self->pinned, qs_queens_index_free);
  g_clear_pointer (&self->whole, qs_queens_index_free);
  if (size <= QS_QUEENS_MAX_INDEXED_SIZE)
    self->whole = qs_queens_index_new (size, NULL);

  index_further (self);
  catch_up (self, TRUE, QS_QUEENS_IDENTITY);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIZE]);
}

gboolean
qs_queens_model_get_distinct (QsQueensModel *self)
{
  return self->distinct;
}

void
qs_queens_model_set_distinct (QsQueensModel *self, gboolean distinct)
{
  distinct = !!distinct;
  if (self->distinct != distinct)
    show (self, distinct, (QsQueensSet){ 0 },
          distinct ? qs_queens_first_of_class (&self->solution) : self->solution,
          QS_QUEENS_IDENTITY);
}

const QsQueensSet *
qs_queens_model_get_pins (QsQueensModel *self)
{
  return &self->pins;
}

void
qs_queens_model_toggle_pin (QsQueensModel *self, QsQueensSquare square)
{
  g_return_if_fail (self->whole != NULL && square.column < self->size && square.row < self->size);

  QsQueensSet lines = qs_queens_set_of_lines (square, self->size);
  QsQueensSet pins = self->pins;

  qs_queens_set_subtract (&pins, &lines);
  qs_queens_set_put (&pins, square, !qs_queens_set_has (&self->pins, square));
  show (self, FALSE, pins, self->solution, QS_QUEENS_IDENTITY);
}

void
qs_queens_model_clear_pins (QsQueensModel *self)
{
  if (self->pinned != NULL)
    show (self, self->distinct, (QsQueensSet){ 0 }, self->solution, QS_QUEENS_IDENTITY);
}

const QsQueensSubtreeCounts *
qs_queens_model_get_counts (QsQueensModel *self)
{
  return self->whole != NULL ? qs_queens_index_get_counts (get_active_index (self)) : NULL;
}

guint
qs_queens_model_get_n_classes (QsQueensModel *self)
{
  if (self->whole == NULL)
    return 0;
  return qs_queens_index_get_length (get_active_index (self), QS_QUEENS_LIST_DISTINCT);
}

double
qs_queens_model_get_progress (QsQueensModel *self)
{
  const QsQueensIndex *index = get_growing_index (self);

  return index != NULL ? qs_queens_subtree_counts_get_progress (qs_queens_index_get_counts (index))
                       : 1;
}

gboolean
qs_queens_model_is_indexing (QsQueensModel *self)
{
  return self->indexing != NULL;
}

void
qs_queens_model_set_indexing (QsQueensModel *self, gboolean indexing)
{
  (indexing ? index_further : stop_indexing) (self);
  g_signal_emit (self, signals[INDEXED], 0);
}

const QsQueensSolution *
qs_queens_model_get_solution (QsQueensModel *self)
{
  return self->solution.size > 0 ? &self->solution : NULL;
}

guint
qs_queens_model_get_index (QsQueensModel *self)
{
  return self->index;
}

void
qs_queens_model_set_index (QsQueensModel *self, guint index)
{
  self->awaited_index = QS_QUEENS_UNNUMBERED;
  if (self->n_items == 0 || MIN (index, self->n_items - 1) == self->index)
    return;

  self->index = MIN (index, self->n_items - 1);
  self->solution = qs_queens_index_get (get_active_index (self), get_list (self), self->index);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
}

void
qs_queens_model_await_index (QsQueensModel *self, guint index)
{
  if (index < self->n_items || self->whole == NULL || qs_queens_model_get_counts (self)->done) {
    qs_queens_model_set_index (self, index);
    return;
  }
  self->awaited_index = index;
  if (self->indexing == NULL)
    qs_queens_model_set_indexing (self, TRUE);
}

guint
qs_queens_model_get_awaited_index (QsQueensModel *self)
{
  return self->awaited_index;
}

guint
qs_queens_model_look_up (QsQueensModel *self, const QsQueensSolution *solution)
{
  g_return_val_if_fail (solution->size == self->size, QS_QUEENS_UNNUMBERED);

  return find_index (self->whole, QS_QUEENS_LIST_ALL, solution);
}

void
qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry)
{
  g_return_if_fail (self->solution.size > 0);

  QsQueensSolution image = qs_queens_transform (&self->solution, symmetry);
  QsQueensSet pins = { 0 };

  QS_QUEENS_SET_FOREACH (pin, &self->pins)
    qs_queens_set_put (&pins, qs_queens_transform_square (pin, self->size, symmetry), TRUE);
  show (self, self->distinct && qs_queens_is_first_of_class (&image), pins, image, symmetry);
}

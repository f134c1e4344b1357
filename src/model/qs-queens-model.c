#include "qs-queens-model.h"

#include "qs-queens-search.h"

#define DEFAULT_SIZE 8

struct _QsQueensModel {
  GObject parent_instance;

  int size;
  gboolean distinct;
  guint index;
  GArray *solutions; /* QsQueensSolution, in order. */
  GArray *classes;   /* Those of them that are first of their class. */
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
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static GArray *
get_listed (QsQueensModel *self)
{
  return self->distinct ? self->classes : self->solutions;
}

static void
solve (QsQueensModel *self, int size)
{
  g_clear_pointer (&self->solutions, g_array_unref);
  self->solutions = qs_queens_collect (size);
  self->size = size;
  self->index = 0;

  g_array_set_size (self->classes, 0);
  for (guint i = 0; i < self->solutions->len; i++) {
    const QsQueensSolution *solution = &g_array_index (self->solutions, QsQueensSolution, i);

    if (qs_queens_is_first_of_class (solution))
      g_array_append_vals (self->classes, solution, 1);
  }
}

static int
compare_solutions (gconstpointer a, gconstpointer b)
{
  return qs_queens_solution_compare (a, b);
}

/* Applies the filter @distinct and makes @solution current, unless it is NULL. */
static void
show (QsQueensModel *self, gboolean distinct, const QsQueensSolution *solution,
      QsQueensSymmetry symmetry)
{
  guint n_before = get_listed (self)->len;
  gboolean filter_changed = self->distinct != distinct;

  self->distinct = distinct;
  if (solution != NULL)
    g_array_binary_search (get_listed (self), solution, compare_solutions, &self->index);

  if (filter_changed)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, get_listed (self)->len);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, symmetry);
  if (filter_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISTINCT]);
}

static GType
get_item_type (GListModel *model)
{
  return QS_TYPE_QUEENS_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return get_listed (QS_QUEENS_MODEL (model))->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GArray *listed = get_listed (QS_QUEENS_MODEL (model));

  if (position >= listed->len)
    return NULL;
  return qs_queens_item_new (&g_array_index (listed, QsQueensSolution, position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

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

  g_array_unref (self->solutions);
  g_array_unref (self->classes);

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
}

static void
qs_queens_model_init (QsQueensModel *self)
{
  self->classes = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));
  solve (self, DEFAULT_SIZE);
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

  guint n_before = get_listed (self)->len;
  solve (self, size);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, get_listed (self)->len);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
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
  const QsQueensSolution *solution = qs_queens_model_get_solution (self);

  distinct = !!distinct;
  if (self->distinct == distinct)
    return;

  if (solution == NULL) {
    show (self, distinct, NULL, QS_QUEENS_IDENTITY);
  } else {
    QsQueensSolution first = qs_queens_first_of_class (solution);
    show (self, distinct, &first, QS_QUEENS_IDENTITY);
  }
}

guint
qs_queens_model_get_n_classes (QsQueensModel *self)
{
  return self->classes->len;
}

const QsQueensSolution *
qs_queens_model_get_solution (QsQueensModel *self)
{
  GArray *listed = get_listed (self);

  return listed->len > 0 ? &g_array_index (listed, QsQueensSolution, self->index) : NULL;
}

guint
qs_queens_model_get_index (QsQueensModel *self)
{
  return self->index;
}

void
qs_queens_model_set_index (QsQueensModel *self, guint index)
{
  guint n_listed = get_listed (self)->len;

  if (n_listed == 0 || MIN (index, n_listed - 1) == self->index)
    return;

  self->index = MIN (index, n_listed - 1);
  g_signal_emit (self, signals[SOLUTION_CHANGED], 0, QS_QUEENS_IDENTITY);
}

void
qs_queens_model_transform (QsQueensModel *self, QsQueensSymmetry symmetry)
{
  const QsQueensSolution *solution = qs_queens_model_get_solution (self);

  g_return_if_fail (solution != NULL);

  QsQueensSolution image = qs_queens_transform (solution, symmetry);
  show (self, self->distinct && qs_queens_is_first_of_class (&image), &image, symmetry);
}

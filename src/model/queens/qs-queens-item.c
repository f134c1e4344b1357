#include "qs-queens-item.h"

struct _QsQueensItem {
  GObject parent_instance;

  QsQueensSolution solution;
};

G_DEFINE_FINAL_TYPE (QsQueensItem, qs_queens_item, G_TYPE_OBJECT)

static void
qs_queens_item_class_init (QsQueensItemClass *klass)
{
}

static void
qs_queens_item_init (QsQueensItem *self)
{
}

QsQueensItem *
qs_queens_item_new (const QsQueensSolution *solution)
{
  QsQueensItem *self = g_object_new (QS_TYPE_QUEENS_ITEM, NULL);

  self->solution = *solution;
  return self;
}

const QsQueensSolution *
qs_queens_item_get_solution (QsQueensItem *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_ITEM (self), NULL);

  return &self->solution;
}

#include "qs-queens-range.h"

#include "qs-queens-published.h"
#include "qs-queens-search.h"

typedef struct {
  QsQueensList list;
  guint64 n_wanted;
  GArray *solutions;
  GCancellable *cancellable;
} Collection;

static gboolean
collect_cb (const QsQueensSolution *solution, gpointer user_data)
{
  Collection *collection = user_data;

  if (collection->list == QS_QUEENS_LIST_ALL || qs_queens_is_first_of_class (solution))
    g_array_append_vals (collection->solutions, solution, 1);
  return collection->solutions->len < collection->n_wanted &&
         !g_cancellable_is_cancelled (collection->cancellable);
}

QsQueensRange
qs_queens_range_of_all (int size, QsQueensList list)
{
  return (QsQueensRange){ .size = size, .list = list, .first = 1, .last = G_MAXUINT64 };
}

guint64
qs_queens_range_predict_length (const QsQueensRange *self)
{
  g_return_val_if_fail (self != NULL && self->first >= 1, 0);

  guint64 last = MIN (self->last, qs_queens_get_published_count (self->size, self->list));

  return last >= self->first ? last - self->first + 1 : 0;
}

GArray *
qs_queens_range_collect (const QsQueensRange *self, void (*progress) (double fraction),
                         GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && self->first >= 1, NULL);

  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));
  Collection collection = {
    .list = self->list,
    .n_wanted = qs_queens_range_predict_length (self),
    .solutions = solutions,
    .cancellable = cancellable,
  };
  QsQueensSet board = qs_queens_set_of_board (self->size);
  guint64 index = self->first - 1;
  QsQueensSolution first;

  if (collection.n_wanted > 0 &&
      qs_queens_index_seek (self->size, self->list, &index, &first, progress, cancellable) &&
      collect_cb (&first, &collection))
    qs_queens_search_after (&board, &first, self->size, collect_cb, &collection);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&solutions);
}

#include "qs-queens-index.h"

#include "qs-queens-search.h"

#include <string.h>

/* A subtree, and how many solutions of each list come before it. */
typedef struct {
  QsQueensSolution start;
  guint64 n_before[QS_QUEENS_N_LISTS];
} Entry;

struct QsQueensIndex {
  QsQueensSubtreeCounts counts;
  GArray *entries; /* One for each subtree that has a solution. */
  guint64 n_counted[QS_QUEENS_N_LISTS];
  guint64 n_left_of_middle;
};

/* A search of one subtree, for the solution that has a certain number or for its number. */
typedef struct {
  QsQueensList list;
  guint64 number;
  guint64 wanted_number;
  QsQueensSolution solution;
} Scan;

static gboolean
is_listed (QsQueensList list, const QsQueensSolution *solution)
{
  return list == QS_QUEENS_LIST_ALL || qs_queens_is_first_of_class (solution);
}

static gboolean
scan_to_number (const QsQueensSolution *solution, gpointer user_data)
{
  Scan *scan = user_data;

  if (!is_listed (scan->list, solution))
    return TRUE;
  if (scan->number == scan->wanted_number) {
    scan->solution = *solution;
    return FALSE;
  }
  scan->number++;
  return TRUE;
}

static gboolean
scan_to_solution (const QsQueensSolution *solution, gpointer user_data)
{
  Scan *scan = user_data;

  if (qs_queens_solution_compare (solution, &scan->solution) == 0)
    return FALSE;
  if (is_listed (scan->list, solution))
    scan->number++;
  return TRUE;
}

/* The two ways to tell that a subtree begins after the solution that a scan wants. */
typedef gboolean (*IsAfterFunc) (const QsQueensIndex *self, const Entry *entry, const Scan *scan);

static gboolean
is_after_number (const QsQueensIndex *self, const Entry *entry, const Scan *scan)
{
  return entry->n_before[scan->list] > scan->wanted_number;
}

static gboolean
is_after_solution (const QsQueensIndex *self, const Entry *entry, const Scan *scan)
{
  return memcmp (entry->start.columns, scan->solution.columns, self->counts.depth) > 0;
}

/* Finds by bisection the one subtree that can hold what is wanted, and searches it with @visit.
 * Returns whether it was there. */
static gboolean
scan_subtree (const QsQueensIndex *self, Scan *scan, IsAfterFunc is_after, QsQueensVisitor visit)
{
  const QsQueensSubtreeCounts *counts = &self->counts;
  const Entry *entries = (const Entry *) self->entries->data;
  guint low = 0;
  guint high = self->entries->len;

  while (high - low > 1) {
    guint middle = (low + high) / 2;

    if (is_after (self, &entries[middle], scan))
      high = middle;
    else
      low = middle;
  }
  scan->number = entries[low].n_before[scan->list];
  return !qs_queens_search_rows (&counts->open, &entries[low].start, counts->depth, counts->size,
                                 visit, scan);
}

/* No solution of the right half is the first of its class. */
static gboolean
has_mirrored_half (const QsQueensIndex *self, QsQueensList list)
{
  return self->counts.mirrored && self->counts.done && list == QS_QUEENS_LIST_ALL;
}

QsQueensIndex *
qs_queens_index_new (int size, const QsQueensSet *through)
{
  QsQueensIndex *self = g_new0 (QsQueensIndex, 1);

  qs_queens_subtree_counts_init (&self->counts, size, through);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return self;
}

void
qs_queens_index_free (QsQueensIndex *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

const QsQueensSubtreeCounts *
qs_queens_index_get_counts (const QsQueensIndex *self)
{
  return &self->counts;
}

void
qs_queens_index_add (QsQueensIndex *self, const QsQueensSubtreeCounts *counts,
                     const GArray *subtrees)
{
  self->counts = *counts;
  for (guint i = 0; i < subtrees->len; i++) {
    const QsQueensSubtree *subtree = &g_array_index (subtrees, QsQueensSubtree, i);
    Entry entry = { .start = subtree->start };

    if (subtree->counts[QS_QUEENS_LIST_ALL] == 0)
      continue;
    for (int list = 0; list < QS_QUEENS_N_LISTS; list++) {
      entry.n_before[list] = self->n_counted[list];
      self->n_counted[list] += subtree->counts[list];
    }
    if (qs_queens_starts_left_of_middle (&subtree->start))
      self->n_left_of_middle = self->n_counted[QS_QUEENS_LIST_ALL];
    g_array_append_val (self->entries, entry);
  }
}

void
qs_queens_index_grow (QsQueensIndex *self, guint n_threads)
{
  QsQueensSubtreeCounts counts = self->counts;
  g_autoptr (GArray) subtrees = qs_queens_subtree_counts_advance (&counts, n_threads);

  qs_queens_index_add (self, &counts, subtrees);
}

guint64
qs_queens_index_get_length (const QsQueensIndex *self, QsQueensList list)
{
  return self->n_counted[list] + (has_mirrored_half (self, list) ? self->n_left_of_middle : 0);
}

/* A mirror reverses the order of the solutions. */
QsQueensSolution
qs_queens_index_get (const QsQueensIndex *self, QsQueensList list, guint64 number)
{
  guint64 length = qs_queens_index_get_length (self, list);
  gboolean mirrored = number >= self->n_counted[list];
  Scan scan = { .list = list, .wanted_number = mirrored ? length - 1 - number : number };

  g_assert (number < length);

  scan_subtree (self, &scan, is_after_number, scan_to_number);
  return mirrored ? qs_queens_transform (&scan.solution, QS_QUEENS_FLIP) : scan.solution;
}

gboolean
qs_queens_index_find (const QsQueensIndex *self, QsQueensList list,
                      const QsQueensSolution *solution, guint64 *number)
{
  gboolean mirrored = has_mirrored_half (self, list) && qs_queens_starts_right_of_middle (solution);
  Scan scan = { .list = list,
                .solution = mirrored ? qs_queens_transform (solution, QS_QUEENS_FLIP) : *solution };

  if (self->entries->len == 0 || !is_listed (list, solution) ||
      !scan_subtree (self, &scan, is_after_solution, scan_to_solution))
    return FALSE;
  *number = mirrored ? qs_queens_index_get_length (self, list) - 1 - scan.number : scan.number;
  return TRUE;
}

gboolean
qs_queens_index_seek (int size, QsQueensList list, guint64 *number, QsQueensSolution *solution,
                      void (*progress) (double fraction), GCancellable *cancellable)
{
  g_autoptr (QsQueensIndex) self = qs_queens_index_new (size, NULL);

  while (!self->counts.done && qs_queens_index_get_length (self, list) <= *number) {
    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
    /* Earlier subtrees are needed again only to mirror them, so memory stays bounded. */
    if (!self->counts.mirrored)
      g_array_set_size (self->entries, 0);
    if (progress != NULL && *number > 0)
      progress (MAX ((double) self->n_counted[list] / *number,
                     qs_queens_subtree_counts_get_progress (&self->counts)));
    qs_queens_index_grow (self, g_get_num_processors ());
  }

  if (qs_queens_index_get_length (self, list) <= *number) {
    *number = qs_queens_index_get_length (self, list);
    return FALSE;
  }
  *solution = qs_queens_index_get (self, list, *number);
  return TRUE;
}

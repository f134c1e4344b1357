#include "qs-queens-subtree-counts.h"

#include "qs-queens-search.h"

/* A subtree this high is searched in a tenth of a millisecond. */
#define SUBTREE_ROWS 11
#define SUBTREES_PER_THREAD 256
#define MAX_THREADS 16

typedef struct {
  const QsQueensSubtreeCounts *counts;
  GArray *subtrees;
  guint limit;
  int next; /* The subtree that the next idle worker takes. Atomic. */
} Batch;

typedef struct {
  Batch *batch;
  QsQueensSubtree *subtree;
  QsQueensStatistics statistics;
  GThread *thread;
} Worker;

static gboolean
add_root (const QsQueensSolution *root, gpointer user_data)
{
  Batch *batch = user_data;
  QsQueensSubtree subtree = { .start = *root };

  if (batch->counts->mirrored && qs_queens_starts_right_of_middle (root))
    return FALSE;
  g_array_append_val (batch->subtrees, subtree);
  return batch->subtrees->len < batch->limit;
}

static void
record_solution (QsQueensStatistics *statistics, const QsQueensSolution *solution,
                 gboolean distinct, gboolean with_mirror_image)
{
  for (int row = 0; row < solution->size; row++) {
    int column = solution->columns[row];

    statistics->uses[QS_QUEENS_LIST_ALL][row][column]++;
    if (with_mirror_image)
      statistics->uses[QS_QUEENS_LIST_ALL][row][solution->size - 1 - column]++;
    if (distinct)
      statistics->uses[QS_QUEENS_LIST_DISTINCT][row][column]++;
  }
  if (distinct)
    statistics->classes_of_size[qs_queens_count_class (solution)]++;
}

static gboolean
count_solution (const QsQueensSolution *solution, gpointer user_data)
{
  Worker *worker = user_data;
  gboolean distinct = qs_queens_is_first_of_class (solution);

  worker->subtree->counts[QS_QUEENS_LIST_ALL]++;
  if (distinct)
    worker->subtree->counts[QS_QUEENS_LIST_DISTINCT]++;
  if (solution->size <= QS_QUEENS_MAX_INDEXED_SIZE)
    record_solution (&worker->statistics, solution, distinct,
                     worker->batch->counts->mirrored && qs_queens_starts_left_of_middle (solution));
  return TRUE;
}

static gpointer
count_subtrees (gpointer user_data)
{
  Worker *worker = user_data;
  Batch *batch = worker->batch;
  const QsQueensSubtreeCounts *counts = batch->counts;

  for (;;) {
    guint i = g_atomic_int_add (&batch->next, 1);

    if (i >= batch->subtrees->len)
      return NULL;

    /* A copy, because threads that count in neighbouring elements would share a cache line. */
    QsQueensSubtree subtree = g_array_index (batch->subtrees, QsQueensSubtree, i);

    worker->subtree = &subtree;
    qs_queens_search_rows (&counts->open, &subtree.start, counts->depth, counts->size,
                           count_solution, worker);
    worker->subtree = NULL;
    g_array_index (batch->subtrees, QsQueensSubtree, i) = subtree;
  }
}

static void
add_statistics (QsQueensStatistics *sum, const QsQueensStatistics *part)
{
  for (int list = 0; list < QS_QUEENS_N_LISTS; list++)
    for (int row = 0; row < QS_QUEENS_MAX_INDEXED_SIZE; row++)
      for (int column = 0; column < QS_QUEENS_MAX_INDEXED_SIZE; column++)
        sum->uses[list][row][column] += part->uses[list][row][column];
  for (int size = 0; size <= QS_QUEENS_N_SYMMETRIES; size++)
    sum->classes_of_size[size] += part->classes_of_size[size];
}

void
qs_queens_subtree_counts_init (QsQueensSubtreeCounts *self, int size, const QsQueensSet *through)
{
  *self = (QsQueensSubtreeCounts){
    .size = size,
    .depth = MAX (size - SUBTREE_ROWS, MIN (size, 3)),
    .open = qs_queens_set_of_board (size),
    .mirrored = size <= QS_QUEENS_MAX_INDEXED_SIZE,
    .last_root.size = size,
  };

  if (through == NULL)
    return;

  QS_QUEENS_SET_FOREACH (square, through) {
    QsQueensSet attacked = qs_queens_set_of_lines (square, size);

    qs_queens_set_put (&attacked, square, FALSE);
    qs_queens_set_subtract (&self->open, &attacked);
    self->mirrored = FALSE;
  }
}

GArray *
qs_queens_subtree_counts_advance (QsQueensSubtreeCounts *self, guint n_threads)
{
  n_threads = CLAMP (n_threads, 1, MAX_THREADS);

  Batch batch = { .counts = self,
                  .subtrees = g_array_new (FALSE, FALSE, sizeof (QsQueensSubtree)),
                  .limit = SUBTREES_PER_THREAD * n_threads,
                  .next = 0 };
  g_autofree Worker *workers = g_new0 (Worker, n_threads);

  if (self->begun)
    qs_queens_search_after (&self->open, &self->last_root, self->depth, add_root, &batch);
  else
    qs_queens_search_rows (&self->open, &self->last_root, 0, self->depth, add_root, &batch);
  self->begun = TRUE;
  self->done = batch.subtrees->len < batch.limit;
  if (!self->done)
    self->last_root = g_array_index (batch.subtrees, QsQueensSubtree, batch.limit - 1).start;

  /* The calling thread is worker 0. */
  for (guint i = 0; i < n_threads; i++)
    workers[i].batch = &batch;
  for (guint i = 1; i < n_threads; i++)
    workers[i].thread = g_thread_new ("subtree-counts", count_subtrees, &workers[i]);
  count_subtrees (&workers[0]);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join (workers[i].thread);

  for (guint i = 0; i < n_threads; i++)
    add_statistics (&self->statistics, &workers[i].statistics);
  return batch.subtrees;
}

double
qs_queens_subtree_counts_get_progress (const QsQueensSubtreeCounts *self)
{
  double behind = 0;
  double share = self->mirrored ? (double) self->size / ((self->size + 1) >> 1) : 1;

  if (self->done)
    return 1;

  /* The last root, read as a fraction whose digits are its choices among the open squares. */
  for (int row = 0; row < self->depth; row++) {
    guint32 open = self->open.rows[row];

    share /= MAX (__builtin_popcount (open), 1);
    behind += share * __builtin_popcount (open & ((1U << self->last_root.columns[row]) - 1));
  }
  return MIN (behind, 1);
}

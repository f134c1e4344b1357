#include "qs-pattern-search.h"

#include "qs-library-query.h"
#include "qs-pattern-matcher.h"

#define BLOCKS_AT_A_TIME 16

/* What the threads share. */
typedef struct {
  const QsPattern *pattern;
  QsPatternFilter filter;
  const GPtrArray *blocks;
  int n_taken;
  GCancellable *cancellable;
} Work;

/* Returns: (transfer full): a QsPatternResult */
static gpointer
search_blocks (gpointer data)
{
  Work *work = data;
  QsPatternResult *result = qs_pattern_result_new ();
  g_autoptr (QsPatternMatcher) matcher =
      qs_pattern_matcher_new (work->pattern, &work->filter, result);

  while (!g_cancellable_is_cancelled (work->cancellable)) {
    guint index = g_atomic_int_add (&work->n_taken, BLOCKS_AT_A_TIME);

    if (index >= work->blocks->len)
      break;
    qs_pattern_matcher_search (matcher, (const QsBlock *const *) work->blocks->pdata + index,
                               MIN (BLOCKS_AT_A_TIME, work->blocks->len - index));
  }
  return result;
}

static QsPatternResult *
share_work (Work *work, guint n_threads)
{
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  for (guint i = 1; i < n_threads && i * BLOCKS_AT_A_TIME < work->blocks->len; i++)
    g_ptr_array_add (helpers, g_thread_new ("patterns", search_blocks, work));

  QsPatternResult *result = search_blocks (work);
  for (guint i = 0; i < helpers->len; i++) {
    g_autoptr (QsPatternResult) part = g_thread_join (helpers->pdata[i]);

    qs_pattern_result_add (result, part);
  }
  return result;
}

QsPatternResult *
qs_pattern_search_run (const QsPatternSearch *self, QsLibrary *library, QsPatternIndex *index,
                       GError **error)
{
  g_return_val_if_fail (self != NULL && library != NULL && index != NULL, NULL);

  g_autoptr (GArray) ids = NULL;
  g_autoptr (GHashTable) chosen = NULL;

  if (!qs_pattern_index_update (index, library, error))
    return NULL;

  if (self->words != NULL) {
    QsLibraryQuery query = { .words = self->words, .order = QS_LIBRARY_LAST_ADDED_FIRST };

    ids = qs_library_query_run (&query, library, error);
    if (ids == NULL)
      return NULL;
    chosen = g_hash_table_new (g_int64_hash, g_int64_equal);
    for (guint i = 0; i < ids->len; i++)
      g_hash_table_add (chosen, &g_array_index (ids, gint64, i));
  }

  Work work = {
    .pattern = &self->pattern,
    .filter = { .games = chosen, .first_year = self->first_year, .last_year = self->last_year },
    .blocks = qs_pattern_index_get_blocks (index),
    .cancellable = qs_library_get_cancellable (library),
  };
  g_autoptr (QsPatternResult) result = share_work (&work, self->n_threads);

  if (g_cancellable_set_error_if_cancelled (work.cancellable, error))
    return NULL;
  return g_steal_pointer (&result);
}

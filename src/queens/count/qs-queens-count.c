#include "qs-queens-count.h"

#define REPORT_MICROSECONDS 100000

/* A piece that a thread has taken. */
typedef struct {
  guint64 slot;
  guint64 found;
  gboolean done;
} Job;

/* What the threads share. Pieces join the tally only in order, so that two numbers can say how far
 * the count has come. */
typedef struct {
  const QsQueensPlan *plan;

  GMutex lock;
  GCond all_finished;
  guint n_working;
  gboolean stopped;
  guint64 next_slot;
  GQueue jobs; /* Of the pieces that were handed out, and are not in the tally yet. */
  QsQueensTally tally;
} Pool;

/* Moves the jobs that are done, and have none unfinished before them, into the tally. */
static void
collect_jobs (Pool *pool)
{
  while (!g_queue_is_empty (&pool->jobs)) {
    const Job *oldest = g_queue_peek_head (&pool->jobs);

    if (!oldest->done) {
      pool->tally.n_done = oldest->slot;
      return;
    }
    pool->tally.found += oldest->found;
    g_free (g_queue_pop_head (&pool->jobs));
  }
  pool->tally.n_done = pool->next_slot;
}

/* Hands in @finished (nullable). Returns the next job, or NULL if the thread is to end. */
static Job *
take_next_job (Pool *pool, Job *finished)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  guint64 length = qs_queens_plan_get_length (pool->plan);

  if (finished != NULL)
    finished->done = TRUE;
  while (pool->next_slot < length && !qs_queens_plan_has_piece (pool->plan, pool->next_slot))
    pool->next_slot++;
  collect_jobs (pool);

  if (pool->stopped || pool->next_slot == length) {
    pool->n_working--;
    if (pool->n_working == 0)
      g_cond_signal (&pool->all_finished);
    return NULL;
  }

  Job *job = g_new0 (Job, 1);

  job->slot = pool->next_slot++;
  g_queue_push_tail (&pool->jobs, job);
  return job;
}

static gpointer
count_pieces (gpointer user_data)
{
  Pool *pool = user_data;
  g_auto (QsQueensScratch) scratch = { 0 };

  for (Job *job = take_next_job (pool, NULL); job != NULL; job = take_next_job (pool, job))
    job->found = qs_queens_plan_count (pool->plan, job->slot, &scratch);
  return NULL;
}

/* Waits until the next report is due, and copies the tally. Returns FALSE once all threads have
 * ended. */
static gboolean
wait_for_report (Pool *pool, gboolean stop, QsQueensTally *tally)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  gint64 deadline = g_get_monotonic_time () + REPORT_MICROSECONDS;

  pool->stopped = stop;
  while (pool->n_working > 0 && g_cond_wait_until (&pool->all_finished, &pool->lock, deadline))
    ;
  *tally = pool->tally;
  return pool->n_working > 0;
}

/* Starts at least one thread, and makes do with fewer than @n_threads if the system allows no more.
 */
static GPtrArray *
start_threads (Pool *pool, guint n_threads)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  GPtrArray *threads = g_ptr_array_new ();

  g_ptr_array_add (threads, g_thread_new ("count", count_pieces, pool));
  while (threads->len < n_threads) {
    GThread *thread = g_thread_try_new ("count", count_pieces, pool, NULL);

    if (thread == NULL)
      break;
    g_ptr_array_add (threads, thread);
  }
  pool->n_working = threads->len;
  return threads;
}

gboolean
qs_queens_count_run (const QsQueensPlan *plan, guint n_threads, QsQueensTally *tally,
                     QsQueensCountFunc progress, gpointer user_data)
{
  Pool pool = { .plan = plan, .next_slot = tally->n_done, .tally = *tally };
  guint64 length = qs_queens_plan_get_length (plan);
  gboolean stop = FALSE;

  if (progress != NULL && !progress (tally, length, user_data))
    return FALSE;

  g_mutex_init (&pool.lock);
  g_cond_init (&pool.all_finished);

  g_autoptr (GPtrArray) threads = start_threads (&pool, n_threads);
  while (wait_for_report (&pool, stop, tally))
    if (!stop && progress != NULL)
      stop = !progress (tally, length, user_data);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));
  g_cond_clear (&pool.all_finished);
  g_mutex_clear (&pool.lock);
  return !stop;
}

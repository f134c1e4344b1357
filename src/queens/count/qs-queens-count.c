#include "qs-queens-count.h"

#define REPORT_MICROSECONDS 100000

typedef struct {
  guint64 place;
  guint64 found;
  gboolean done;
} Ticket;

/* The tally takes pieces only in order, so that two numbers can say how far it has come. */
typedef struct {
  const QsQueensPlan *plan;

  GMutex lock;
  GCond all_left;
  guint n_working;
  gboolean stopped;
  guint64 next_place;
  GQueue tickets; /* Of the pieces that were handed out, and are not in the tally yet. */
  QsQueensTally tally;
} Crew;

/* Hands in @ticket unless it is NULL, and returns the next, or NULL. */
static Ticket *
trade_ticket (Crew *crew, Ticket *ticket)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->lock);
  guint64 length = qs_queens_plan_get_length (crew->plan);

  if (ticket != NULL)
    ticket->done = TRUE;
  while ((ticket = g_queue_peek_head (&crew->tickets)) != NULL && ticket->done) {
    crew->tally.found += ticket->found;
    g_free (g_queue_pop_head (&crew->tickets));
  }

  while (crew->next_place < length && !qs_queens_plan_has_piece (crew->plan, crew->next_place))
    crew->next_place++;
  crew->tally.n_done = ticket != NULL ? ticket->place : crew->next_place;

  if (crew->stopped || crew->next_place == length) {
    if (--crew->n_working == 0)
      g_cond_signal (&crew->all_left);
    return NULL;
  }

  ticket = g_new0 (Ticket, 1);
  ticket->place = crew->next_place++;
  g_queue_push_tail (&crew->tickets, ticket);
  return ticket;
}

static gpointer
work (gpointer user_data)
{
  Crew *crew = user_data;
  g_auto (QsQueensScratch) scratch = { 0 };

  for (Ticket *ticket = NULL; (ticket = trade_ticket (crew, ticket)) != NULL;)
    ticket->found = qs_queens_plan_count (crew->plan, ticket->place, &scratch);
  return NULL;
}

/* Returns FALSE once all threads have left. */
static gboolean
wait_for_report (Crew *crew, gboolean stop, QsQueensTally *tally)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->lock);
  gint64 deadline = g_get_monotonic_time () + REPORT_MICROSECONDS;

  crew->stopped = stop;
  while (crew->n_working > 0 && g_cond_wait_until (&crew->all_left, &crew->lock, deadline))
    ;
  *tally = crew->tally;
  return crew->n_working > 0;
}

/* It makes do with fewer if the system allows no more. */
static GPtrArray *
start_threads (Crew *crew, guint n_threads)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->lock);
  GPtrArray *threads = g_ptr_array_new ();

  for (GThread *thread = g_thread_new ("count", work, crew); thread != NULL;) {
    g_ptr_array_add (threads, thread);
    thread = ++crew->n_working < n_threads ? g_thread_try_new ("count", work, crew, NULL) : NULL;
  }
  return threads;
}

gboolean
qs_queens_count_run (const QsQueensPlan *plan, guint n_threads, QsQueensTally *tally,
                     QsQueensCountFunc progress, gpointer user_data)
{
  Crew crew = { .plan = plan, .next_place = tally->n_done, .tally = *tally };
  guint64 length = qs_queens_plan_get_length (plan);
  gboolean stop = FALSE;

  if (progress != NULL && !progress (tally, length, user_data))
    return FALSE;

  g_mutex_init (&crew.lock);
  g_cond_init (&crew.all_left);

  g_autoptr (GPtrArray) threads = start_threads (&crew, n_threads);
  while (wait_for_report (&crew, stop, tally))
    stop = stop || (progress != NULL && !progress (tally, length, user_data));

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));
  g_cond_clear (&crew.all_left);
  g_mutex_clear (&crew.lock);
  return !stop;
}

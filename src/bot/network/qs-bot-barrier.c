#include "qs-bot-barrier.h"

/* The others are usually close behind, and waking from sleep would take longer. */
#define SPIN_MICROSECONDS 50

void
qs_bot_barrier_init (QsBotBarrier *self)
{
  *self = (QsBotBarrier){ 0 };
  g_mutex_init (&self->mutex);
  g_cond_init (&self->opened);
}

void
qs_bot_barrier_clear (QsBotBarrier *self)
{
  g_cond_clear (&self->opened);
  g_mutex_clear (&self->mutex);
}

static void
open_for_all (QsBotBarrier *self)
{
  g_atomic_int_set (&self->n_waiting, 0);
  g_mutex_lock (&self->mutex);
  g_atomic_int_inc (&self->n_openings);
  g_cond_broadcast (&self->opened);
  g_mutex_unlock (&self->mutex);
}

static void
wait_for_opening (QsBotBarrier *self, int n_openings)
{
  gint64 end_of_spinning = g_get_monotonic_time () + SPIN_MICROSECONDS;

  while (g_get_monotonic_time () < end_of_spinning)
    if (g_atomic_int_get (&self->n_openings) != n_openings)
      return;

  g_mutex_lock (&self->mutex);
  while (g_atomic_int_get (&self->n_openings) == n_openings)
    g_cond_wait (&self->opened, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

void
qs_bot_barrier_wait (QsBotBarrier *self, int n_threads)
{
  if (n_threads == 1)
    return;

  int n_openings = g_atomic_int_get (&self->n_openings);
  if (g_atomic_int_add (&self->n_waiting, 1) == n_threads - 1)
    open_for_all (self);
  else
    wait_for_opening (self, n_openings);
}

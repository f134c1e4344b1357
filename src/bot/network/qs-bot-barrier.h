/* A place where several threads wait until all have arrived. */
#pragma once

#include <glib.h>

typedef struct {
  GMutex mutex;
  GCond opened;
  int n_waiting;
  int n_openings;
} QsBotBarrier;

void qs_bot_barrier_init (QsBotBarrier *self);
void qs_bot_barrier_clear (QsBotBarrier *self);
void qs_bot_barrier_wait (QsBotBarrier *self, int n_threads);

/* A Monte Carlo tree search for the best move, in several threads of its own. It keeps its tree
 * from one move to the next, and stops early rather than let that grow past 256 MB.
 * A search copies the games that it is given, and borrows its network, which must outlive it.
 * Only one thread may call it at a time. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-restrictions.h"
#include "qs-bot-workspace.h"
#include "qs-go-analysis.h"

typedef struct _QsBotSearch QsBotSearch;

typedef struct {
  guint visits; /* The search ends at whichever comes first. */
  double seconds;

  /* When the time is up it stops even within an evaluation, and so may have no visit at all. An
   * analysis is never strict. */
  gboolean is_strict;

  /* For a QsGoEngine, which turns it into a restriction: if it is not zero, the first move is in
   * it. */
  QsGoRectangle region;
} QsBotLimits;

/* For the side to move. */
typedef struct {
  QsGoPoint point;
  double win_rate;
  double score;
  guint n_visits;
} QsBotChoice;

/* Hears from a running search at each interval, and once more at its end. */
typedef struct {
  void (*func) (const QsGoAnalysis *analysis, gpointer user_data);
  gpointer user_data;
  double interval_seconds;
} QsBotObserver;

/* What newer networks offer to a search. */
typedef enum {
  QS_BOT_REFINE_BY_OPTIMISM = 1 << 0,    /* It tries moves that might turn out unexpectedly well. */
  QS_BOT_REFINE_BY_UNCERTAINTY = 1 << 1, /* A visit counts for less if the network doubts it. */
} QsBotRefinements;

/* With one thread and a limit on visits alone, @seed decides every move.
 * Returns: (transfer full) */
QsBotSearch *qs_bot_search_new (const QsBotNetwork *network, guint n_threads, guint32 seed);

void qs_bot_search_free (QsBotSearch *self);

/* It has all of them at first. Leaving one out serves to measure what that gains. */
void qs_bot_search_set_refinements (QsBotSearch *self, QsBotRefinements refinements);

/* They hold for every later search. A change discards the tree.
 * @restrictions: (nullable): it is copied */
void qs_bot_search_set_restrictions (QsBotSearch *self, GArray *restrictions);

/* It is called in the thread that runs the search. One with no function stands for none. */
void qs_bot_search_set_observer (QsBotSearch *self, QsBotObserver observer);

/* Blocks. If it is cancelled, it gives the best move so far. */
QsBotChoice qs_bot_search_run (QsBotSearch *self, const QsBotGame *game, QsBotLimits limits,
                               GCancellable *cancellable);

/* As qs_bot_search_run(), but gives all the candidates and the ownership. Another call for the
 * same position builds on this one. */
void qs_bot_search_analyse (QsBotSearch *self, const QsBotGame *game, QsBotLimits limits,
                            GCancellable *cancellable, QsGoAnalysis *analysis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotSearch, qs_bot_search_free)

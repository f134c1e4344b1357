/* The built-in opponent: its move at each level, when it resigns, and its use of time. A player
 * owns its search, and borrows its networks, which must outlive it. Only one thread may use it at
 * a time. */
#pragma once

#include "qs-bot-search.h"
#include "qs-go-clock.h"

#define QS_BOT_N_LEVELS 10

/* Up to this level it plays for beginners: it never resigns, and before it passes it captures their
 * dead stones, to show that they are dead. */
#define QS_BOT_LAST_BEGINNER_LEVEL 4

typedef struct _QsBotPlayer QsBotPlayer;

typedef struct {
  const QsBotNetwork *quick; /* For the weak levels, for ending a game, and when time is short. */
  const QsBotNetwork *large; /* (nullable): for the top level and for analysis. */
  const QsBotNetwork *human; /* (nullable) */
} QsBotNetworks;

typedef struct {
  int level;            /* From 1. */
  QsBotProfile profile; /* If there is one, it takes the place of the level. */
  QsBotLimits limits;   /* A level may stop sooner. */
  gboolean is_on_clock; /* Otherwise a profile takes the time that it needs. */

  /* Nobody will be asked which stones are dead, so under area rules it takes them off the board. */
  gboolean captures_dead;

  GArray *restrictions; /* (nullable) */
} QsBotPlayOptions;

typedef struct {
  QsGoPoint point; /* There is one even if it resigns. */
  gboolean resigns;
  double lead; /* Of the side to move, in points. */
} QsBotDecision;

/* The other arguments are those of qs_bot_search_new().
 * Returns: (transfer full) */
QsBotPlayer *qs_bot_player_new (QsBotNetworks networks, guint n_threads, guint32 seed);

void qs_bot_player_free (QsBotPlayer *self);

/* Return (transfer none) that of its strongest network, and that of its quick one. */
QsBotSearch *qs_bot_player_get_search (QsBotPlayer *self);
QsBotSearch *qs_bot_player_get_quick_search (QsBotPlayer *self);

/* Chooses a move for the side to move in @game. It blocks; if it is cancelled, it gives the best
 * move so far. */
QsBotDecision qs_bot_player_decide (QsBotPlayer *self, const QsBotGame *game,
                                    QsBotPlayOptions options, GCancellable *cancellable);

/* How long the next move can take, so that @clock lasts the game. */
double qs_bot_budget_seconds (const QsBotGame *game, const QsGoTiming *timing, QsGoClock clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotPlayer, qs_bot_player_free)

/* Estimates a player's rank from how likely the human network finds their moves at each rank. It
 * asks about every fourth rank, and takes one between them for a mixture of its two neighbours. It
 * is a plain value, which starts as all zero. */
#pragma once

#include "qs-bot-imitation.h"

#define QS_BOT_N_TRIED_RANKS 8
#define QS_BOT_MIN_RATED_MOVES 10

typedef struct {
  int n_moves;
  double log_likelihoods[QS_BOT_WEAKEST_RANK + 1]; /* By rank. */
} QsBotStrength;

/* Ranks, numbered as in a QsBotProfile. */
typedef struct {
  int strongest;
  int likeliest;
  int weakest;
} QsBotRankRange;

/* Sets the QS_BOT_N_TRIED_RANKS profiles to ask about. */
void qs_bot_strength_list_profiles (QsBotProfile *profiles);

/* Counts the move with that @index in the @policies of those profiles. */
void qs_bot_strength_add_move (QsBotStrength *self, const QsBotPolicy *policies, int index);

/* The ranks that hold four fifths of the likelihood, and at least one on either side. */
QsBotRankRange qs_bot_strength_estimate (const QsBotStrength *self);

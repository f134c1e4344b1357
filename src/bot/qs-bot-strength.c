#include "qs-bot-strength.h"

#include <math.h>

#define RANK_STEP 4
#define TAIL 0.1

/* One slip of the mouse must not outweigh a whole game. */
#define LEAST_CHANCE 1e-4

/* The moves of one game share a mood and a fight, so two count as one piece of evidence. */
#define EVIDENCE_PER_MOVE 0.5

G_STATIC_ASSERT (QS_BOT_STRONGEST_RANK + (QS_BOT_N_TRIED_RANKS - 1) * RANK_STEP ==
                 QS_BOT_WEAKEST_RANK);

void
qs_bot_strength_list_profiles (QsBotProfile *profiles)
{
  for (int i = 0; i < QS_BOT_N_TRIED_RANKS; i++)
    profiles[i] = qs_bot_profile_of_rank (QS_BOT_STRONGEST_RANK + i * RANK_STEP);
}

static double
find_chance (const QsBotPolicy *policies, int index, int rank)
{
  double place = (double) (rank - QS_BOT_STRONGEST_RANK) / RANK_STEP;
  int stronger = MIN ((int) place, QS_BOT_N_TRIED_RANKS - 2);
  double share_of_weaker = place - stronger;

  return (1 - share_of_weaker) * policies[stronger].chances[index] +
         share_of_weaker * policies[stronger + 1].chances[index];
}

void
qs_bot_strength_add_move (QsBotStrength *self, const QsBotPolicy *policies, int index)
{
  /* A move that these rules forbid says nothing. */
  if (policies[0].chances[index] < 0)
    return;

  self->n_moves++;
  for (int rank = QS_BOT_STRONGEST_RANK; rank <= QS_BOT_WEAKEST_RANK; rank++)
    self->log_likelihoods[rank] += log (find_chance (policies, index, rank) + LEAST_CHANCE);
}

static int
find_likeliest (const QsBotStrength *self)
{
  int best = QS_BOT_STRONGEST_RANK;

  for (int rank = QS_BOT_STRONGEST_RANK; rank <= QS_BOT_WEAKEST_RANK; rank++)
    if (self->log_likelihoods[rank] > self->log_likelihoods[best])
      best = rank;
  return best;
}

/* The first rank at which the likelihood, summed from the strongest on, reaches a @share. */
static int
find_quantile (const QsBotStrength *self, int likeliest, double share)
{
  double sums[QS_BOT_WEAKEST_RANK + 1] = { 0 };
  int rank = QS_BOT_STRONGEST_RANK;

  for (int each = QS_BOT_STRONGEST_RANK; each <= QS_BOT_WEAKEST_RANK; each++)
    sums[each] =
        sums[each - 1] +
        exp (EVIDENCE_PER_MOVE * (self->log_likelihoods[each] - self->log_likelihoods[likeliest]));
  while (rank < QS_BOT_WEAKEST_RANK && sums[rank] < share * sums[QS_BOT_WEAKEST_RANK])
    rank++;
  return rank;
}

QsBotRankRange
qs_bot_strength_estimate (const QsBotStrength *self)
{
  int likeliest = find_likeliest (self);
  int strongest = find_quantile (self, likeliest, TAIL);
  int weakest = find_quantile (self, likeliest, 1 - TAIL);

  return (QsBotRankRange){
    .strongest = MAX (MIN (strongest, likeliest - 1), QS_BOT_STRONGEST_RANK),
    .likeliest = likeliest,
    .weakest = MIN (MAX (weakest, likeliest + 1), QS_BOT_WEAKEST_RANK),
  };
}

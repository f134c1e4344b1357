/* Games of every kind that people play, good and bad, from a network's first thoughts. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct {
  double attention; /* As a weak level has it; or 0, to draw moves from the policy. */
  double temperature;
  int n_passes_to_refuse; /* Some people go on trying when it is all over. */
} Style;

typedef struct {
  QsBotGame game;
  GRand *random;
  Style styles[QS_GO_WHITE + 1];
  gboolean stays_close; /* Komi follows the lead, so that the outcome stays in doubt. */
} SelfPlay;

void self_play_init (SelfPlay *self, GRand *random);
void self_play_clear (SelfPlay *self);

/* @opinion is of the present position. Returns FALSE once the game is over. */
gboolean self_play_advance (SelfPlay *self, const QsBotEvaluation *opinion);

static inline gboolean
happens (GRand *random, double chance)
{
  return g_rand_double (random) < chance;
}

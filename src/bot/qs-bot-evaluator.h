/* A network's evaluation of a position, as probabilities and from White's side. It is a plain
 * value. */
#pragma once

#include "qs-bot-inputs.h"
#include "qs-bot-profile.h"

#define QS_BOT_N_SYMMETRIES 8

/* For the position that is asked about, as KataGo has it. Deeper in a search it is 1. */
#define QS_BOT_ROOT_OPTIMISM 0.2F

/* Points are in reading order. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Negative for an illegal move; a pass follows the points. */
  float win; /* The two need not add up to 1, since a game can end without a result. */
  float loss;
  float score; /* What the network expects the game to end with. */
  float score_deviation;
  float lead;                       /* The komi that would make the game even. */
  float ownership[QS_BOT_MAX_AREA]; /* From -1 to 1. */

  /* How far the network expects the chance of winning, from -1 to 1, and the score to move in the
   * next turns. Both are 0 if it cannot tell. */
  float outcome_error;
  float score_error;
} QsBotEvaluation;

/* One question to a network. It borrows its game. */
typedef struct {
  const QsBotGame *game;
  QsBotLegality legality;
  int symmetry; /* The network sees the board turned and flipped; 0 leaves it as it is. */
  float optimism;
  QsBotProfile profile; /* For the human network. */

  QsBotEvaluation evaluation;
} QsBotQuery;

/* It has no profile, and the optimism of a root. */
void qs_bot_query_init (QsBotQuery *self, const QsBotGame *game, int symmetry);

/* Sets the evaluations of @count queries, whose boards are of one size. Returns FALSE if @workspace
 * has given up. */
gboolean qs_bot_answer (QsBotWorkspace *workspace, QsBotQuery *const *queries, int count);

/* The same for one plain query, with a workspace that never gives up. */
void qs_bot_evaluate (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry,
                      QsBotEvaluation *evaluation);

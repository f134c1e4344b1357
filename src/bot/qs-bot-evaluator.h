/* A network's evaluation of a position, as probabilities and from White's side. It is a plain
 * value. */
#pragma once

#include "qs-bot-inputs.h"

#define QS_BOT_N_SYMMETRIES 8

/* Points are in reading order. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Negative for an illegal move; a pass follows the points. */
  float win; /* The two need not add up to 1, since a game can end without a result. */
  float loss;
  float score; /* What the network expects the game to end with. */
  float score_deviation;
  float lead;                       /* The komi that would make the game even. */
  float ownership[QS_BOT_MAX_AREA]; /* From -1 to 1. */
} QsBotEvaluation;

/* The network sees the board turned and flipped by @symmetry; 0 leaves it as it is. */
void qs_bot_evaluate (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry,
                      QsBotEvaluation *evaluation);

/* The same, for a caller that has the result of qs_bot_game_check_moves() already. */
void qs_bot_evaluate_with_legality (QsBotWorkspace *workspace, const QsBotGame *game,
                                    const QsBotLegality *legality, int symmetry,
                                    QsBotEvaluation *evaluation);

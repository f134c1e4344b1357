/* A network's opinion of a position, in probabilities and from White's side. */
#pragma once

#include "qs-bot-inputs.h"

#define QS_BOT_N_SYMMETRIES 8

/* Points are in reading order. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Negative for an illegal move; a pass follows the points. */
  float win;
  float loss;
  float score;
  float score_deviation;
  float lead;
  float ownership[QS_BOT_MAX_AREA];
} QsBotOpinion;

/* The network sees the board turned and flipped by @symmetry; 0 leaves it as it is. */
void qs_bot_evaluate (QsBotWorkspace *workspace, const QsBotGame *game, int symmetry,
                      QsBotOpinion *opinion);

static inline QsGoPoint
qs_bot_point_at (const QsGoSetup *setup, int index)
{
  return index < setup->width * setup->height
             ? qs_go_point (index % setup->width, index / setup->width)
             : QS_GO_PASS;
}

static inline int
qs_bot_index_of (const QsGoSetup *setup, QsGoPoint point)
{
  return qs_go_point_row (point) * setup->width + qs_go_point_column (point);
}

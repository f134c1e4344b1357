/* What goes into a network and what comes out, as plain values. Points are in reading order. */
#pragma once

#include "qs-bot-kernel.h"

#define QS_BOT_N_PLANES 22
#define QS_BOT_N_GLOBALS 19
#define QS_BOT_N_METADATA 192

typedef struct {
  int width;
  int height;
  guint32 planes[QS_BOT_MAX_AREA]; /* A bit for each plane. */
  float globals[QS_BOT_N_GLOBALS];
  float metadata[QS_BOT_N_METADATA]; /* For the human network: who is playing. */
  float optimism; /* From 0 for the plain policy, to 1 for moves that might turn out well. */
} QsBotInputs;

/* All for the side to move. */
typedef struct {
  float policy[QS_BOT_MAX_AREA + 1]; /* Logits; that of a pass follows the last point's. */
  float outcomes[3];                 /* Logits of a win, a loss and no result. */
  float score;
  float score_deviation;
  float lead;
  float ownership[QS_BOT_MAX_AREA];

  /* How far it expects its opinion to move in the next turns. Before version 9, both are 0. */
  float outcome_error;
  float score_error;
} QsBotOutputs;

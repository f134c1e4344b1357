/* What an engine makes of a position. Every figure is for the side to move. */
#pragma once

#include "qs-go-point.h"

#define QS_GO_ANALYSIS_MAX_AREA (25 * 25)
#define QS_GO_MAX_CANDIDATES 10
#define QS_GO_MAX_LINE 12

/* Moves by turns, of which any may be a pass. */
typedef struct {
  int length;
  QsGoPoint points[QS_GO_MAX_LINE];
} QsGoSequence;

typedef struct {
  guint visits;
  float win_rate;
  float lead;
  float prior;
  QsGoSequence line; /* The move itself, and what is expected to follow. */
} QsGoCandidate;

typedef struct {
  QsGoColor turn;
  guint visits;
  int n_candidates; /* At least one, and the best first. */
  QsGoCandidate candidates[QS_GO_MAX_CANDIDATES];
  float ownership[QS_GO_ANALYSIS_MAX_AREA]; /* In reading order, from -1 to 1; zero if unknown. */
} QsGoAnalysis;

/* Whether enough is known of a candidate to show it. */
static inline gboolean
qs_go_analysis_trusts (const QsGoAnalysis *self, int index)
{
  return index == 0 || self->candidates[index].visits >= MAX (2, self->visits / 200);
}

/* The points that a candidate gains on the best, which is mostly a loss. */
static inline float
qs_go_analysis_get_gain (const QsGoAnalysis *self, int index)
{
  return self->candidates[index].lead - self->candidates[0].lead;
}

/* What an engine makes of a position. Every figure is for the side to move. These are plain
 * values: copy them by assignment. */
#pragma once

#include "qs-go-point.h"

#define QS_GO_ANALYSIS_MAX_AREA (25 * 25)
#define QS_GO_MAX_CANDIDATES 10
#define QS_GO_MAX_LINE 12
#define QS_GO_MAX_LIKELY_MOVES 5

/* Moves of alternating colours. Any may be QS_GO_PASS. */
typedef struct {
  int length;
  QsGoPoint points[QS_GO_MAX_LINE];
} QsGoSequence;

typedef struct {
  guint visits;
  float win_rate;
  float lead;        /* In points. */
  float prior;       /* The network's probability for the move, before any search. */
  QsGoSequence line; /* The move itself, and what is expected to follow. */
} QsGoCandidate;

typedef struct {
  QsGoColor turn;
  guint visits;
  int n_candidates; /* At least one, and the best first. */
  QsGoCandidate candidates[QS_GO_MAX_CANDIDATES];
  float ownership[QS_GO_ANALYSIS_MAX_AREA]; /* In reading order, from -1 to 1; zero if unknown. */
} QsGoAnalysis;

/* What a person would probably play, the likeliest first. */
typedef struct {
  int length;
  QsGoPoint points[QS_GO_MAX_LIKELY_MOVES];
  float chances[QS_GO_MAX_LIKELY_MOVES];
} QsGoLikelyMoves;

/* Whether a candidate has had enough visits for its figures to be worth showing. */
static inline gboolean
qs_go_analysis_is_reliable (const QsGoAnalysis *self, int index)
{
  return index == 0 || self->candidates[index].visits >= MAX (2, self->visits / 200);
}

/* A candidate's lead less that of the best, and so mostly negative. */
static inline float
qs_go_analysis_get_gain (const QsGoAnalysis *self, int index)
{
  return self->candidates[index].lead - self->candidates[0].lead;
}

/* All that a picture of a Go board shows. A scene is filled in for one drawing, and borrows
 * everything that it points to. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-markup.h"

/* A move with the points that it lost. */
typedef struct {
  QsGoMove move;
  float loss;
} QsGoLoss;

typedef struct {
  const QsGoPoint *points;
  int length;
} QsGoVitalPoints;

#define QS_GO_MAX_CONTINUATION_MARKS 10

/* A move that games of the library have next. */
typedef struct {
  QsGoMove move;
  double share;     /* Of the games. */
  double share_won; /* By its player, or NAN if none of them has a winner. */
} QsGoContinuationMark;

/* Everything but the board is optional, and absent when zero. */
typedef struct {
  const QsGoBoard *board;
  const QsGoMarkup *markup;
  const guint *numbers; /* For each point. */
  QsGoPoint last_move;
  gboolean last_move_is_illegal;

  /* The rest is for the screen only. */
  QsGoMove ghost;      /* A faint stone under the pointer. */
  QsGoMove suggested;  /* A faint stone with a ring, for a hint. */
  QsGoLine ghost_line; /* A line or an arrow that is being drawn. */
  QsGoPoint chosen;    /* Gets a ring. */
  QsGoPoint refused;   /* Gets a red cross, for an illegal move. */

  const QsGoNode *next_moves_of; /* The moves of its children get dots. */
  const QsGoNode *next;          /* The child whose dot is stronger. */

  const QsGoAnalysis *candidates;
  const QsGoAnalysis *ownership;
  const QsGoLikelyMoves *likely_moves;
  QsGoLoss last_loss;    /* Of the move that led here. */
  QsGoPoint better;      /* What that move should have been. */
  QsGoLoss next_loss;    /* Of the move that the record has next. */
  QsGoRectangle region;  /* That the analysis keeps to, or a pattern's. */
  gboolean is_variation; /* The board gets a border. */

  const guint8 *group; /* For each point, whether a stone there is one whose life is asked about. */
  QsGoColor group_color;
  QsGoVitalPoints vital[QS_GO_N_COLORS]; /* For the side that would play there. */

  const guint8 *wildcards; /* For each point. It is there whenever a pattern is looked for. */
  QsGoContinuationMark continuations[QS_GO_MAX_CONTINUATION_MARKS];
  int n_continuations;

  const QsGoCapture *fading; /* Stones that have just been captured. */
  double fading_opacity;

  const QsGoPoints *in_atari;
  const QsGoGroup *outlined; /* Its first stone carries the count of liberties. */
} QsGoScene;

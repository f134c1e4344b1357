/* All that a picture of a Go board shows. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-markup.h"

/* Everything but the board is optional, and absent when zero. */
typedef struct {
  const QsGoBoard *board;
  const QsGoMarkup *markup;
  const guint *numbers; /* For each point. */
  QsGoPoint last_move;
  gboolean last_move_is_foul;

  /* The rest is for the screen only. */
  QsGoMove ghost;
  QsGoMove suggested;
  QsGoLine ghost_line;
  QsGoPoint chosen;
  QsGoPoint refused;

  const QsGoNode *hinted; /* Its children's moves are shown, and that of next more strongly. */
  const QsGoNode *next;

  const QsGoAnalysis *candidates;
  const QsGoAnalysis *ownership;

  const QsGoCapture *fading;
  double fading_opacity;

  const QsGoPoints *in_atari;
  const QsGoGroup *outlined; /* Its first stone carries the count of liberties. */
} QsGoScene;

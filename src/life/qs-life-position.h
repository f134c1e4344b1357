/* As much of a position as life and death depends on. It is a plain value. */
#pragma once

#include "qs-go-position.h"

typedef struct {
  QsGoBoard board;
  QsGoColor turn;
  QsGoPoint ko; /* Where the side to move may not take back, or QS_GO_NO_POINT. */
} QsLifePosition;

/* A ko counts only if @turn is the side that may not take it back. */
void qs_life_position_init (QsLifePosition *self, const QsGoPosition *position, QsGoColor turn);

/* Suicide is never allowed. */
gboolean qs_life_position_allows (const QsLifePosition *self, QsGoPoint point);

/* @point is a pass, or empty. */
void qs_life_position_play (QsLifePosition *self, QsGoPoint point);

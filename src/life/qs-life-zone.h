/* The zone of a win is the part of the region that its proof depends on. If the loser's pass is
 * beaten within a zone, so is every move outside that, and none of those needs a proof of its own.
 * Shih and others call it a relevance zone. */
#pragma once

#include "qs-life-arena.h"

/* Widens @zone until no stone that the loser adds outside it changes what a move inside does. */
QsLifeSet qs_life_zone_close (const QsLifeArena *arena, const QsLifeState *state, QsLifeSide winner,
                              QsLifeSet zone);

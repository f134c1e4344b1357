/* Which stones have so much room that their life is not in question. */
#pragma once

#include "qs-life-map.h"

/* Marks the wide spaces of @color, which the opponent's stones do not reach into, and the chains
 * that touch one or that live even if their owner only passes. */
QsLifeMap qs_life_find_settled (const QsGoBoard *board, QsGoColor color);

/* What can be seen of a fight without playing a move: two eyes, or no room for them. */
#pragma once

#include "qs-life-arena.h"

/* A plain value. */
typedef struct {
  QsLifeSide winner;
  QsLifeSet grounds;   /* The points that show who has won. */
  QsLifeSet room;      /* All that the attacker's safe stones have not cut off from the targets. */
  QsLifeSet eye_space; /* The points of it that may yet become a true eye. */
} QsLifeEyes;

QsLifeEyes qs_life_find_eyes (const QsLifeArena *arena, const QsLifeState *state);

/* Roughly how many moves in a row the defender would need for two eyes in @eye_space. */
int qs_life_count_moves_to_live (const QsLifeArena *arena, const QsLifeState *state,
                                 QsLifeSet eye_space);

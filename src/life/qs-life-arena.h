/* The region of a scene with one bit for each point, and the rules of the fight in it. An arena
 * never changes once it is made. It and its states are plain values. */
#pragma once

#include "qs-life-position.h"
#include "qs-life-scene.h"

#define QS_LIFE_PASS QS_LIFE_MAX_POINTS /* As a move, beside the indices of points. */
#define QS_LIFE_NO_MOVE (QS_LIFE_PASS + 1)
#define QS_LIFE_SET_BYTES (QS_LIFE_MAX_POINTS / 8)

typedef guint64 QsLifeSet;

typedef enum {
  QS_LIFE_ATTACKER,
  QS_LIFE_DEFENDER,
  QS_LIFE_NOBODY,
} QsLifeSide;

/* What a fight is decided by. */
typedef struct {
  guint8 threats[2];    /* For each side, how often it may take a ko back at once. */
  guint8 needs_eyes;    /* A seki is not enough for the defender. */
  guint8 gaps_lead_out; /* The defender also lives by getting through a gap in the wall. */
} QsLifeTerms;

typedef struct {
  QsLifeSet stones[2]; /* For each side. */
  QsLifeSet targets;   /* Those that have not been captured. */
  QsLifeTerms terms;
  guint8 turn; /* A QsLifeSide. */
  guint8 ko;   /* Or QS_LIFE_NO_MOVE. */
} QsLifeState;

typedef struct {
  QsGoColor defender;
  int n_points;
  QsGoPoint points[QS_LIFE_MAX_POINTS];

  QsLifeSet all;
  QsLifeSet targets;
  QsLifeSet anchors[2]; /* For each side, where a stone of its can never be captured. */
  QsLifeSet gaps;       /* Beside an empty point of the wall. */
  QsLifeSet ways_out;   /* Beside an empty point that is taken for the defender's. */
  QsLifeSet edge;
  QsLifeSet corners;
  QsLifeSet spoilt_once; /* With the wall on one diagonal, and on two. */
  QsLifeSet spoilt_twice;

  QsLifeSet sides[QS_LIFE_MAX_POINTS]; /* The neighbours of each point. */
  QsLifeSet diagonals[QS_LIFE_MAX_POINTS];
  QsLifeSet neighbours[QS_LIFE_SET_BYTES][256]; /* Of each value of each byte of a set. */
} QsLifeArena;

static inline QsLifeSet
qs_life_bit (int index)
{
  return (QsLifeSet) 1 << index;
}

/* @set must not be empty. */
static inline int
qs_life_set_get_first (QsLifeSet set)
{
  return __builtin_ctzll (set);
}

static inline QsLifeSet
qs_life_set_drop_first (QsLifeSet set)
{
  return set & (set - 1);
}

/* It adds the bits in pairs, fours and eights. The built-in would be a call on most processors. */
static inline int
qs_life_set_count (QsLifeSet set)
{
  set -= set >> 1 & 0x5555555555555555U;
  set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
  set = (set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU;
  return (int) (set * 0x0101010101010101U >> 56);
}

static inline gboolean
qs_life_set_has_several (QsLifeSet set)
{
  return qs_life_set_drop_first (set) != 0;
}

static inline QsLifeSide
qs_life_other_side (QsLifeSide side)
{
  return side == QS_LIFE_DEFENDER ? QS_LIFE_ATTACKER : QS_LIFE_DEFENDER;
}

/* The side that wins if the other gets no further. It alone may pass at any time. */
static inline QsLifeSide
qs_life_get_waiting_side (const QsLifeState *state)
{
  return state->terms.needs_eyes ? QS_LIFE_ATTACKER : QS_LIFE_DEFENDER;
}

static inline QsLifeSet
qs_life_arena_get_neighbours (const QsLifeArena *self, QsLifeSet set)
{
  QsLifeSet neighbours = self->neighbours[0][set & 0xff] | self->neighbours[1][set >> 8 & 0xff] |
                         self->neighbours[2][set >> 16 & 0xff] |
                         self->neighbours[3][set >> 24 & 0xff];

  /* Most regions have no more points than that. */
  for (int byte = 4; 8 * byte < self->n_points; byte++)
    neighbours |= self->neighbours[byte][set >> (8 * byte) & 0xff];
  return neighbours;
}

/* All that is connected to @seeds by points of @within, and the seeds themselves. */
static inline QsLifeSet
qs_life_arena_flood (const QsLifeArena *self, QsLifeSet seeds, QsLifeSet within)
{
  for (QsLifeSet fresh = seeds; fresh != 0; seeds |= fresh)
    fresh = qs_life_arena_get_neighbours (self, fresh) & within & ~seeds;
  return seeds;
}

static inline QsLifeSet
qs_life_arena_get_empty (const QsLifeArena *self, const QsLifeState *state)
{
  return self->all & ~(state->stones[QS_LIFE_ATTACKER] | state->stones[QS_LIFE_DEFENDER]);
}

static inline QsLifeSet
qs_life_arena_get_anchors (const QsLifeArena *self, const QsLifeState *state, QsLifeSide side)
{
  return self->anchors[side] | (state->terms.gaps_lead_out ? self->gaps : 0);
}

/* @scene is not open, and was found on @board. */
void qs_life_arena_init (QsLifeArena *self, const QsLifeScene *scene, const QsGoBoard *board);

/* What @position has outside the region is ignored. */
QsLifeState qs_life_arena_read (const QsLifeArena *self, const QsLifePosition *position,
                                QsLifeTerms terms);

/* @move is a pass or an empty point. Returns FALSE, and spoils @state, if it is not allowed. */
gboolean qs_life_arena_play (const QsLifeArena *self, QsLifeState *state, int move);

#include "qs-life-zone.h"

static QsLifeSet
take_first_chain (const QsLifeArena *arena, QsLifeSet *seeds, QsLifeSet stones)
{
  QsLifeSet chain =
      qs_life_arena_flood (arena, qs_life_bit (qs_life_set_get_first (*seeds)), stones);

  *seeds &= ~chain;
  return chain;
}

/* With two liberties in the zone, a chain cannot be captured sooner by filling those outside. */
static QsLifeSet
secure_winners (const QsLifeArena *arena, const QsLifeState *state, QsLifeSide winner,
                QsLifeSet zone)
{
  QsLifeSet empty = qs_life_arena_get_empty (arena, state);

  for (QsLifeSet seeds = zone & state->stones[winner]; seeds != 0;) {
    QsLifeSet chain = take_first_chain (arena, &seeds, state->stones[winner]);
    QsLifeSet liberties = qs_life_arena_get_neighbours (arena, chain) & empty;

    zone |= chain;
    if (chain & qs_life_arena_get_anchors (arena, state, winner))
      continue;
    while (!qs_life_set_has_several (liberties & zone) && (liberties & ~zone) != 0)
      zone |= qs_life_bit (qs_life_set_get_first (liberties & ~zone));
  }
  return zone;
}

/* What is captured or forbidden at a point depends on all that takes the other liberties. */
static QsLifeSet
surround_losers (const QsLifeArena *arena, const QsLifeState *state, QsLifeSide loser,
                 QsLifeSet zone)
{
  QsLifeSet empty = qs_life_arena_get_empty (arena, state);
  QsLifeSet holes = zone & empty & ~qs_life_arena_get_neighbours (arena, empty) &
                    ~qs_life_arena_get_anchors (arena, state, loser);
  QsLifeSet seeds = qs_life_arena_get_neighbours (arena, zone & empty) & state->stones[loser];

  while (seeds != 0) {
    QsLifeSet chain = take_first_chain (arena, &seeds, state->stones[loser]);
    QsLifeSet around = qs_life_arena_get_neighbours (arena, chain);

    if ((chain & qs_life_arena_get_anchors (arena, state, loser)) == 0 &&
        !qs_life_set_has_several (around & empty))
      zone |= chain | around;
  }
  return zone | qs_life_arena_get_neighbours (arena, holes);
}

QsLifeSet
qs_life_zone_close (const QsLifeArena *arena, const QsLifeState *state, QsLifeSide winner,
                    QsLifeSet zone)
{
  QsLifeSet before = 0;

  while (zone != before) {
    before = zone;
    zone = surround_losers (arena, state, qs_life_other_side (winner), zone);
    zone = secure_winners (arena, state, winner, zone);
  }
  return zone;
}

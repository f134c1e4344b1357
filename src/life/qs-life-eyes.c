#include "qs-life-eyes.h"

#define MOVES_TO_NO_EYE 7
#define MAX_EYES 16 /* Any more are not needed. */

/* One safe stone on a diagonal spoils an eye at the edge, and two spoil any. */
static QsLifeSet
find_false_eyes (const QsLifeArena *arena, QsLifeSet safe)
{
  QsLifeSet once = arena->spoilt_once;
  QsLifeSet twice = arena->spoilt_twice;

  for (; safe != 0; safe = qs_life_set_drop_first (safe)) {
    twice |= once & arena->diagonals[qs_life_set_get_first (safe)];
    once |= arena->diagonals[qs_life_set_get_first (safe)];
  }
  return twice | (once & arena->edge);
}

static QsLifeSet
find_eye_space (const QsLifeArena *arena, const QsLifeState *state, QsLifeSet room, QsLifeSet safe)
{
  QsLifeSet space =
      room & ~arena->anchors[QS_LIFE_ATTACKER] & ~qs_life_arena_get_neighbours (arena, safe);
  QsLifeSet chain = qs_life_arena_flood (
      arena, qs_life_bit (qs_life_set_get_first (state->targets)), state->stones[QS_LIFE_DEFENDER]);

  /* An eye can be made where stones were given up, unless those were the last that matter. */
  if ((state->targets & ~chain) == 0)
    space &= ~chain;
  return space & ~find_false_eyes (arena, safe);
}

/* Of any three points, two are apart. */
static gboolean
has_two_points_apart (const QsLifeArena *arena, QsLifeSet space)
{
  if (space == 0)
    return FALSE;

  QsLifeSet others = qs_life_set_drop_first (space);
  return qs_life_set_has_several (others) ||
         (others & ~qs_life_arena_get_neighbours (arena, space & ~others)) != 0;
}

/* The regions of which every empty point is a liberty of the defender's. */
static int
list_small_regions (const QsLifeArena *arena, const QsLifeState *state, QsLifeSet *regions)
{
  QsLifeSet stones = state->stones[QS_LIFE_DEFENDER];
  QsLifeSet rest = arena->all & ~stones;
  QsLifeSet inner =
      qs_life_arena_get_empty (arena, state) & ~qs_life_arena_get_neighbours (arena, stones);
  int n_regions = 0;

  rest &= ~qs_life_arena_flood (arena, inner | (rest & arena->anchors[QS_LIFE_ATTACKER]), rest);
  while (rest != 0 && n_regions < MAX_EYES) {
    regions[n_regions] =
        qs_life_arena_flood (arena, qs_life_bit (qs_life_set_get_first (rest)), rest);
    rest &= ~regions[n_regions++];
  }
  return n_regions;
}

/* Benson's algorithm: chains without two eyes are struck out, and with them the eyes beside them.
 * Returns what is left with its eyes, if that has a target. */
static QsLifeSet
find_living_targets (const QsLifeArena *arena, const QsLifeState *state)
{
  QsLifeSet regions[MAX_EYES];
  int n_regions = list_small_regions (arena, state, regions);
  QsLifeSet empty = qs_life_arena_get_empty (arena, state);
  QsLifeSet living = n_regions >= 2 ? state->stones[QS_LIFE_DEFENDER] : 0;
  QsLifeSet beside_dead = 0;
  QsLifeSet unchecked = living;

  while (unchecked != 0 && (living & state->targets) != 0) {
    QsLifeSet chain =
        qs_life_arena_flood (arena, qs_life_bit (qs_life_set_get_first (unchecked)), living);
    QsLifeSet around = qs_life_arena_get_neighbours (arena, chain);
    int n_eyes = 0;

    for (int i = 0; i < n_regions; i++)
      if ((regions[i] & around) != 0 && (regions[i] & (beside_dead | (empty & ~around))) == 0)
        n_eyes++;

    unchecked &= ~chain;
    if (n_eyes < 2) {
      living &= ~chain;
      beside_dead |= around;
      unchecked = living;
    }
  }
  if ((living & state->targets) == 0)
    return 0;

  for (int i = 0; i < n_regions; i++)
    if ((regions[i] & beside_dead) == 0)
      living |= regions[i];
  return living;
}

QsLifeEyes
qs_life_find_eyes (const QsLifeArena *arena, const QsLifeState *state)
{
  if (state->targets == 0)
    return (QsLifeEyes){ .winner = QS_LIFE_ATTACKER };

  QsLifeSet attackers = state->stones[QS_LIFE_ATTACKER];
  QsLifeSet safe =
      qs_life_arena_flood (arena, attackers & arena->anchors[QS_LIFE_ATTACKER], attackers);
  QsLifeEyes eyes = {
    .winner = QS_LIFE_NOBODY,
    .room = qs_life_arena_flood (arena, state->targets, ~safe),
  };
  QsLifeSet exits = eyes.room & qs_life_arena_get_anchors (arena, state, QS_LIFE_DEFENDER);
  QsLifeSet chains = qs_life_arena_flood (arena, state->targets, state->stones[QS_LIFE_DEFENDER]);

  eyes.eye_space = find_eye_space (arena, state, eyes.room, safe);
  if (chains & exits) {
    eyes.winner = QS_LIFE_DEFENDER;
    eyes.grounds = chains;
  } else if (has_two_points_apart (arena, eyes.eye_space)) {
    eyes.grounds = find_living_targets (arena, state);
    eyes.winner = eyes.grounds != 0 ? QS_LIFE_DEFENDER : QS_LIFE_NOBODY;
  } else if (exits == 0) {
    eyes.winner = QS_LIFE_ATTACKER;
    eyes.grounds = safe | chains;
  }
  return eyes;
}

static int
count_moves_to_eye (const QsLifeArena *arena, const QsLifeState *state, int index)
{
  QsLifeSet bit = qs_life_bit (index);
  QsLifeSet own = state->stones[QS_LIFE_DEFENDER];
  QsLifeSet attackers = state->stones[QS_LIFE_ATTACKER];
  QsLifeSet sides = arena->sides[index];
  int n_diagonals_needed = arena->corners & bit ? 1 : arena->edge & bit ? 2 : 3;
  int n_diagonals_missing = n_diagonals_needed - qs_life_set_count (arena->diagonals[index] & own);

  return qs_life_set_count (sides & ~own) + qs_life_set_count ((sides | bit) & attackers) +
         MAX (n_diagonals_missing, 0);
}

int
qs_life_count_moves_to_live (const QsLifeArena *arena, const QsLifeState *state,
                             QsLifeSet eye_space)
{
  QsLifeSet by_cost[MOVES_TO_NO_EYE + 1] = { 0 };
  QsLifeSet left = eye_space & ~state->stones[QS_LIFE_DEFENDER];
  int cost = 0;
  int n_moves = 0;

  for (QsLifeSet rest = left; rest != 0; rest = qs_life_set_drop_first (rest)) {
    int index = qs_life_set_get_first (rest);
    int count = count_moves_to_eye (arena, state, index);

    by_cost[MIN (count, MOVES_TO_NO_EYE)] |= qs_life_bit (index);
  }

  /* The cheapest eye, and then the cheapest that is apart from it. */
  for (int eye = 0; eye < 2; eye++) {
    while (cost < MOVES_TO_NO_EYE && (by_cost[cost] & left) == 0)
      cost++;
    n_moves += cost;
    if (cost < MOVES_TO_NO_EYE) {
      int index = qs_life_set_get_first (by_cost[cost] & left);

      left &= ~(qs_life_bit (index) | arena->sides[index]);
    }
  }
  return n_moves;
}

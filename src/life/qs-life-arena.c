#include "qs-life-arena.h"

#define BENT_FOUR_STONES 4

/* Making an arena */

typedef struct {
  const QsLifeScene *scene;
  const QsGoBoard *board;
  QsLifeSet bits[QS_GO_N_CELLS]; /* None outside the region. */
} Layout;

static void
note_outer_neighbour (QsLifeArena *self, QsLifeSet bit, QsLifeRole role, gboolean is_empty)
{
  if (role == QS_LIFE_FRIEND)
    self->anchors[QS_LIFE_DEFENDER] |= bit;
  if (role == QS_LIFE_WALL || is_empty)
    self->anchors[QS_LIFE_ATTACKER] |= bit;
  if (role == QS_LIFE_WALL && is_empty)
    self->gaps |= bit;
  if (role == QS_LIFE_FRIEND && is_empty)
    self->ways_out |= bit;
}

static void
link_neighbours (QsLifeArena *self, const Layout *layout, QsGoPoint point)
{
  QsLifeSet bit = layout->bits[point];

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint next = qs_go_point_neighbour (point, direction);

    if (!qs_go_board_contains (layout->board, next)) {
      self->corners |= self->edge & bit;
      self->edge |= bit;
    } else if (layout->bits[next] != 0) {
      self->sides[qs_life_set_get_first (bit)] |= layout->bits[next] & ~bit;
    } else {
      note_outer_neighbour (self, bit, layout->scene->roles[next],
                            !qs_go_board_has_stone (layout->board, next));
    }
  }
}

static void
link_diagonals (QsLifeArena *self, const Layout *layout, QsGoPoint point)
{
  static const int offsets[] = { -QS_GO_STRIDE - 1, -QS_GO_STRIDE + 1, QS_GO_STRIDE - 1,
                                 QS_GO_STRIDE + 1 };
  QsLifeSet bit = layout->bits[point];

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
    QsGoPoint diagonal = point + offsets[i];

    self->diagonals[qs_life_set_get_first (bit)] |= layout->bits[diagonal];
    if (qs_go_board_contains (layout->board, diagonal) &&
        layout->scene->roles[diagonal] == QS_LIFE_WALL) {
      self->spoilt_twice |= self->spoilt_once & bit;
      self->spoilt_once |= bit;
    }
  }
}

static void
number_points (QsLifeArena *self, Layout *layout)
{
  QsLifeMap region = { 0 };
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, layout->board) {
    region.at[point] = layout->scene->roles[point] == QS_LIFE_REGION;
  }

  QsLifeMap blocks = qs_life_scene_find_blocks (&region, layout->board, self->defender);
  QS_LIFE_FOREACH_POINT (point, layout->board) {
    if (!region.at[point] || layout->bits[point] != 0)
      continue;

    layout->bits[point] = qs_life_bit (self->n_points);
    self->points[self->n_points++] = point;
    if (!blocks.at[point])
      continue;
    qs_go_board_find_group (layout->board, point, &chain);
    for (int i = 0; i < chain.stones.length; i++)
      layout->bits[chain.stones.items[i]] = layout->bits[point];
  }
}

void
qs_life_arena_init (QsLifeArena *self, const QsLifeScene *scene, const QsGoBoard *board)
{
  g_return_if_fail (self != NULL && !scene->is_open);

  Layout layout = { .scene = scene, .board = board };

  *self = (QsLifeArena){ .defender = scene->defender };
  number_points (self, &layout);
  QS_LIFE_FOREACH_POINT (point, board) {
    if (layout.bits[point] == 0)
      continue;
    self->all |= layout.bits[point];
    if (scene->is_target[point])
      self->targets |= layout.bits[point];
    link_neighbours (self, &layout, point);
    link_diagonals (self, &layout, point);
  }

  for (int index = 0; index < self->n_points; index++)
    for (int value = 0; value < 256; value++)
      if (value & 1 << (index % 8))
        self->neighbours[index / 8][value] |= self->sides[index];
}

QsLifeState
qs_life_arena_read (const QsLifeArena *self, const QsLifePosition *position, QsLifeTerms terms)
{
  QsLifeState state = {
    .terms = terms,
    .turn = position->turn == self->defender ? QS_LIFE_DEFENDER : QS_LIFE_ATTACKER,
    .ko = QS_LIFE_NO_MOVE,
  };

  for (int i = 0; i < self->n_points; i++) {
    QsGoColor color = qs_go_board_get (&position->board, self->points[i]);

    if (color != QS_GO_EMPTY)
      state.stones[color == self->defender ? QS_LIFE_DEFENDER : QS_LIFE_ATTACKER] |=
          qs_life_bit (i);
    if (self->points[i] == position->ko)
      state.ko = i;
  }
  state.targets = self->targets & state.stones[QS_LIFE_DEFENDER];
  return state;
}

/* Playing */

/* The stones of @side's chains among @seeds that have no liberty. */
static QsLifeSet
find_without_liberties (const QsLifeArena *self, const QsLifeState *state, QsLifeSide side,
                        QsLifeSet seeds)
{
  QsLifeSet with_liberty =
      qs_life_arena_get_neighbours (self, qs_life_arena_get_empty (self, state)) |
      qs_life_arena_get_anchors (self, state, side);
  QsLifeSet doubtful = seeds & state->stones[side] & ~with_liberty;

  if (doubtful == 0)
    return 0;

  QsLifeSet chains = qs_life_arena_flood (self, doubtful, state->stones[side]);
  return chains & ~qs_life_arena_flood (self, chains & with_liberty, chains);
}

/* Bent four in the corner is dead: the attacker offers these stones, and so starts the ko, only
 * when it has removed every threat. */
static gboolean
offers_bent_four (const QsLifeArena *self, const QsLifeState *state, QsLifeSet stone)
{
  QsLifeSet attackers = state->stones[QS_LIFE_ATTACKER];

  if ((attackers & self->corners) == 0)
    return FALSE;

  QsLifeSet chain = qs_life_arena_flood (self, stone, attackers);
  QsLifeSet arms = qs_life_arena_get_neighbours (self, chain & self->corners) & chain;
  QsLifeSet liberties =
      qs_life_arena_get_neighbours (self, chain) & qs_life_arena_get_empty (self, state);

  return qs_life_set_count (chain) == BENT_FOUR_STONES && qs_life_set_has_several (arms) &&
         (chain & (~self->edge | self->anchors[QS_LIFE_ATTACKER])) == 0 &&
         !qs_life_set_has_several (liberties);
}

gboolean
qs_life_arena_play (const QsLifeArena *self, QsLifeState *state, int move)
{
  QsLifeSide mover = state->turn;
  QsLifeSide opponent = qs_life_other_side (mover);
  int ko = state->ko;

  state->turn = opponent;
  state->ko = QS_LIFE_NO_MOVE;
  if (move == QS_LIFE_PASS)
    return TRUE;
  if (move == ko && state->terms.threats[mover] == 0)
    return FALSE;
  if (move == ko)
    state->terms.threats[mover]--;

  QsLifeSet stone = qs_life_bit (move);
  QsLifeSet around = self->sides[move];
  gboolean is_surrounded = (around & ~state->stones[opponent]) == 0 &&
                           (stone & qs_life_arena_get_anchors (self, state, mover)) == 0;

  state->stones[mover] |= stone;

  QsLifeSet captured = find_without_liberties (self, state, opponent, around);
  if (captured == 0 && find_without_liberties (self, state, mover, stone) != 0)
    return FALSE;

  state->stones[opponent] &= ~captured;
  state->targets &= ~captured;
  if (is_surrounded && !qs_life_set_has_several (captured))
    state->ko = qs_life_set_get_first (captured);
  if (mover == QS_LIFE_ATTACKER && offers_bent_four (self, state, stone))
    state->terms.threats[QS_LIFE_DEFENDER] = 0;
  return TRUE;
}

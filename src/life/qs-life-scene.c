#include "qs-life-scene.h"

#include "qs-go-reading.h"
#include "qs-go-region.h"
#include "qs-life-space.h"

/* All of these are steps over empty points. */
#define LINK_DISTANCE 3      /* A knight's move or a two-space jump. */
#define OPEN_LINK_DISTANCE 2 /* With open space on all sides, those would link half the board. */
#define CLAIM_DISTANCE 2
#define OPEN_REGION_DISTANCE 3

#define FEWEST_WALL_LIBERTIES 3
#define POSITIONS_FOR_A_WALL 300
#define SMALLEST_BLOCK 8  /* Too large to be given up for an eye. */
#define SMALLEST_TARGET 3 /* Unless all the chains are small. */

/* What is known of a scene while it is being worked out. */
typedef struct {
  const QsGoBoard *board;
  QsGoColor defender;
  QsLifeMap friends; /* What is settled for each side. */
  QsLifeMap walls;
  QsLifeMap weak; /* Chains beside the group that it may capture. */
  QsLifeMap group;
  QsLifeMap region;
} Builder;

static gboolean
is_empty (const Builder *self, QsGoPoint point)
{
  return qs_go_board_get (self->board, point) == QS_GO_EMPTY;
}

static gboolean
is_settled_stone (const Builder *self, QsGoPoint point)
{
  if (qs_go_board_get (self->board, point) == self->defender)
    return self->friends.at[point];
  return !is_empty (self, point) && self->walls.at[point];
}

static void
mark_chain (const Builder *self, QsLifeMap *map, QsGoPoint point)
{
  QsGoGroup chain;

  qs_go_board_find_group (self->board, point, &chain);
  qs_life_map_mark (map, &chain.stones);
}

/* The group */

static gboolean
link_nearby_chains (Builder *self, gboolean is_open)
{
  QsLifeMap distances = qs_life_map_measure_distances (&self->group, self->board);
  gboolean has_grown = FALSE;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (qs_go_board_get (self->board, point) != self->defender || self->group.at[point])
      continue;
    if (is_open ? distances.at[point] <= OPEN_LINK_DISTANCE
                : distances.at[point] <= LINK_DISTANCE && !self->friends.at[point]) {
      mark_chain (self, &self->group, point);
      has_grown = TRUE;
    }
  }
  return has_grown;
}

static void
choose_targets (QsLifeScene *self, const QsGoBoard *board)
{
  QsGoRegionWalk sizing = { .board = board, .contents = QS_GO_BIT (self->defender) };
  QsGoRegionWalk choosing = sizing;
  int largest = 0;

  while (qs_go_region_walk_next (&sizing))
    if (self->is_in_group[sizing.region.points.items[0]])
      largest = MAX (largest, sizing.region.points.length);

  while (qs_go_region_walk_next (&choosing)) {
    const QsGoPoints *stones = &choosing.region.points;
    gboolean is_main = stones->length >= SMALLEST_TARGET || 2 * stones->length >= largest;

    for (int i = 0; i < stones->length; i++)
      self->is_target[stones->items[i]] = is_main && self->is_in_group[stones->items[i]];
  }
}

/* The region */

static gboolean
is_weak (const Builder *self, const QsGoGroup *chain)
{
  QsGoFight fight = {
    .board = self->board,
    .target = chain->stones.items[0],
    .turn = self->defender,
    .ko_winner = self->defender,
    .max_positions = POSITIONS_FOR_A_WALL,
  };

  if (chain->liberties.length != FEWEST_WALL_LIBERTIES)
    return chain->liberties.length < FEWEST_WALL_LIBERTIES;
  return qs_go_reading_find_fate (&fight, NULL) == QS_GO_FATE_CAPTURED;
}

/* The group may capture a part of the wall that is short of liberties. */
static void
unsettle_weak_walls (Builder *self)
{
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (qs_go_board_get (self->board, point) != qs_go_opponent (self->defender) ||
        !qs_life_map_touches (&self->group, point) || self->weak.at[point])
      continue;

    qs_go_board_find_group (self->board, point, &chain);
    if (!is_weak (self, &chain))
      continue;
    qs_life_map_mark (&self->weak, &chain.stones);
    for (int i = 0; i < chain.stones.length; i++)
      self->walls.at[chain.stones.items[i]] = FALSE;
  }
}

/* The empty points that open space comes up to without passing one that the group has a claim on.
 */
static QsLifeMap
find_outside (const Builder *self)
{
  QsLifeMap wall_stones = { 0 };
  QsLifeMap unclaimed = { 0 };
  QsLifeMap outside = { 0 };

  QS_LIFE_FOREACH_POINT (point, self->board) {
    wall_stones.at[point] = self->walls.at[point] && !is_empty (self, point);
  }

  QsLifeMap from_group = qs_life_map_measure_distances (&self->group, self->board);
  QsLifeMap from_wall = qs_life_map_measure_distances (&wall_stones, self->board);
  QS_LIFE_FOREACH_POINT (point, self->board) {
    unclaimed.at[point] = is_empty (self, point) && (from_group.at[point] > CLAIM_DISTANCE ||
                                                     from_wall.at[point] < from_group.at[point]);
    outside.at[point] = unclaimed.at[point] && (self->walls.at[point] || self->friends.at[point]);
  }
  qs_life_map_spread (&outside, self->board, &unclaimed);
  return outside;
}

/* A chain that has liberties to spare in the open is part of the wall, connected or not. */
static void
settle_outer_stones (Builder *self, const QsLifeMap *outside)
{
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    int n_outside = 0;

    if (qs_go_board_get (self->board, point) != qs_go_opponent (self->defender) ||
        self->walls.at[point] || self->weak.at[point])
      continue;

    qs_go_board_find_group (self->board, point, &chain);
    for (int i = 0; i < chain.liberties.length; i++)
      n_outside += outside->at[chain.liberties.items[i]];
    if (n_outside >= 2 && chain.liberties.length >= FEWEST_WALL_LIBERTIES)
      qs_life_map_mark (&self->walls, &chain.stones);
  }
}

static void
add_points_beside (Builder *self, const QsLifeMap *sources, int highest_line)
{
  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (is_empty (self, point) && qs_life_map_touches (sources, point) &&
        qs_life_get_line (self->board, point) <= highest_line)
      self->region.at[point] = TRUE;
  }
}

static void
add_liberties (Builder *self)
{
  QsLifeMap stones = { 0 };

  QS_LIFE_FOREACH_POINT (point, self->board) {
    stones.at[point] = self->region.at[point] && !is_empty (self, point);
  }
  add_points_beside (self, &stones, QS_GO_MAX_SIZE);
}

/* A push into a gap needs a point to be blocked on. */
static void
add_room_to_block (Builder *self)
{
  QsLifeMap empty = { 0 };

  QS_LIFE_FOREACH_POINT (point, self->board) {
    empty.at[point] = self->region.at[point] && is_empty (self, point);
  }
  add_points_beside (self, &empty, QS_GO_MAX_SIZE);
}

/* A hane at the edge needs one more. */
static void
add_room_for_hanes (Builder *self)
{
  QsLifeMap from_group = qs_life_map_measure_distances (&self->group, self->board);
  QsLifeMap hanes = { 0 };

  QS_LIFE_FOREACH_POINT (point, self->board) {
    hanes.at[point] = self->region.at[point] && is_empty (self, point) &&
                      from_group.at[point] <= CLAIM_DISTANCE &&
                      qs_life_get_line (self->board, point) == 1;
  }
  add_points_beside (self, &hanes, 1);
}

static void
find_enclosed_region (Builder *self)
{
  QsLifeMap outside = find_outside (self);
  QsLifeMap contested = { 0 };

  settle_outer_stones (self, &outside);
  QS_LIFE_FOREACH_POINT (point, self->board) {
    contested.at[point] = !outside.at[point] && !is_settled_stone (self, point);
  }
  self->region = self->group;
  qs_life_map_spread (&self->region, self->board, &contested);
  add_liberties (self);
  add_room_to_block (self);
  add_room_for_hanes (self);
}

static void
find_open_region (Builder *self)
{
  QsLifeMap distances = qs_life_map_measure_distances (&self->group, self->board);

  self->region = self->group;
  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (is_empty (self, point) && distances.at[point] <= OPEN_REGION_DISTANCE)
      self->region.at[point] = TRUE;
    if (!is_empty (self, point) && distances.at[point] <= CLAIM_DISTANCE &&
        !is_settled_stone (self, point))
      mark_chain (self, &self->region, point);
  }
  add_liberties (self);
}

/* Outside the region, an empty point goes to the side whose stones are nearer. */
static void
assign_roles (QsLifeScene *self, const Builder *builder, gboolean group_has_space)
{
  const QsGoBoard *board = builder->board;
  QsLifeMap friends = { 0 };
  QsLifeMap attackers = { 0 };

  QS_LIFE_FOREACH_POINT (point, board) {
    attackers.at[point] = qs_go_board_get (board, point) == qs_go_opponent (self->defender);
    friends.at[point] = qs_go_board_get (board, point) == self->defender &&
                        (group_has_space || !builder->region.at[point]);
  }

  QsLifeMap from_friends = qs_life_map_measure_distances (&friends, board);
  QsLifeMap from_attackers = qs_life_map_measure_distances (&attackers, board);
  QS_LIFE_FOREACH_POINT (point, board) {
    if (builder->region.at[point])
      self->roles[point] = QS_LIFE_REGION;
    else if (from_friends.at[point] < from_attackers.at[point])
      self->roles[point] = QS_LIFE_FRIEND;
    self->is_in_group[point] = builder->group.at[point] && builder->region.at[point];
  }
  choose_targets (self, board);
}

static gboolean
is_too_large (const Builder *self)
{
  QsLifeMap blocks = qs_life_scene_find_blocks (&self->region, self->board, self->defender);
  QsGoRegionWalk walk = { .board = self->board, .contents = QS_GO_BIT (self->defender) };
  int count =
      qs_life_map_count (&self->region, self->board) - qs_life_map_count (&blocks, self->board);

  while (qs_go_region_walk_next (&walk))
    count += blocks.at[walk.region.points.items[0]];
  return count > QS_LIFE_MAX_POINTS;
}

static void
init_builder (Builder *self, const QsGoBoard *board, QsGoPoint point)
{
  QsGoColor defender = qs_go_board_get (board, point);

  *self = (Builder){
    .board = board,
    .defender = defender,
    .friends = qs_life_find_settled (board, defender),
    .walls = qs_life_find_settled (board, qs_go_opponent (defender)),
  };
  mark_chain (self, &self->group, point);
  while (link_nearby_chains (self, self->friends.at[point]))
    continue;
  unsettle_weak_walls (self);
}

void
qs_life_scene_find (QsLifeScene *self, const QsGoBoard *board, QsGoPoint point)
{
  g_return_if_fail (self != NULL && qs_go_board_has_stone (board, point));

  Builder builder;

  init_builder (&builder, board, point);
  *self = (QsLifeScene){ .defender = builder.defender, .is_open = builder.friends.at[point] };
  if (!self->is_open) {
    find_enclosed_region (&builder);
    self->is_open = is_too_large (&builder);
  }
  if (self->is_open)
    find_open_region (&builder);
  assign_roles (self, &builder, builder.friends.at[point]);
}

void
qs_life_scene_find_within (QsLifeScene *self, const QsGoBoard *board, QsGoPoint point,
                           QsGoRectangle region)
{
  g_return_if_fail (self != NULL && qs_go_board_has_stone (board, point));
  g_return_if_fail (qs_go_rectangle_contains (region, point));

  Builder builder;

  init_builder (&builder, board, point);
  QS_LIFE_FOREACH_POINT (each, board) {
    /* The rest of the group would be taken for safe. */
    if (builder.group.at[each] && !builder.friends.at[each] &&
        !qs_go_rectangle_contains (region, each)) {
      qs_life_scene_find (self, board, point);
      return;
    }
    builder.region.at[each] = qs_go_rectangle_contains (region, each) &&
                              (builder.group.at[each] || !is_settled_stone (&builder, each));
  }
  *self = (QsLifeScene){
    .defender = builder.defender,
    .is_open = is_too_large (&builder),
  };
  assign_roles (self, &builder, FALSE);
}

void
qs_life_scene_init (QsLifeScene *self, const QsGoBoard *board, QsGoColor defender,
                    const QsLifeMap *group, const QsLifeMap *region)
{
  g_return_if_fail (self != NULL && board != NULL && group != NULL && region != NULL);

  Builder builder = { .board = board, .defender = defender, .region = *region };

  QS_LIFE_FOREACH_POINT (point, board) {
    builder.group.at[point] = group->at[point] && qs_go_board_get (board, point) == defender;
  }
  *self = (QsLifeScene){ .defender = defender, .is_open = is_too_large (&builder) };
  assign_roles (self, &builder, FALSE);
}

void
qs_life_scene_widen (QsLifeScene *self, const QsGoBoard *board, int n_lines)
{
  g_return_if_fail (self != NULL && board != NULL);

  self->is_open = TRUE;
  for (int line = 0; line < n_lines; line++) {
    QsLifeMap region = { 0 };

    QS_LIFE_FOREACH_POINT (point, board) {
      region.at[point] = self->roles[point] == QS_LIFE_REGION;
    }
    QS_LIFE_FOREACH_POINT (point, board) {
      if (qs_life_map_touches (&region, point))
        self->roles[point] = QS_LIFE_REGION;
    }
  }
}

QsLifeMap
qs_life_scene_find_blocks (const QsLifeMap *region, const QsGoBoard *board, QsGoColor defender)
{
  QsGoRegionWalk walk = { .board = board, .contents = QS_GO_BIT (defender) };
  QsLifeMap blocks = { 0 };

  if (qs_life_map_count (region, board) <= QS_LIFE_MAX_POINTS)
    return blocks;

  while (qs_go_region_walk_next (&walk)) {
    const QsGoPoints *stones = &walk.region.points;
    int n_inside = 0;

    for (int i = 0; i < stones->length; i++)
      n_inside += region->at[stones->items[i]];
    if (n_inside == stones->length && n_inside >= SMALLEST_BLOCK)
      qs_life_map_mark (&blocks, stones);
  }
  return blocks;
}

QsGoRectangle
qs_life_scene_get_bounds (const QsLifeScene *self, const QsGoBoard *board)
{
  g_return_val_if_fail (self != NULL && board != NULL, (QsGoRectangle){ 0 });

  QsGoRectangle bounds = { 0 };

  QS_LIFE_FOREACH_POINT (point, board) {
    if (self->roles[point] != QS_LIFE_REGION)
      continue;
    bounds = bounds.top_left == QS_GO_NO_POINT ? qs_go_rectangle_between (point, point)
                                               : qs_go_rectangle_extend (bounds, point);
  }
  return bounds;
}

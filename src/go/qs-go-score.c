#include "qs-go-score.h"

#include "qs-go-area.h"
#include "qs-go-false-eye.h"
#include "qs-go-region.h"
#include "qs-go-seki.h"

#include <math.h>
#include <string.h>

/* A neutral point is near both colours. One this far from either is in a leaking territory. */
#define OPEN_DISTANCE 4

/* Neutral points, a seki and a leaking corner together stay below this share of the board. */
#define MAX_UNCLAIMED_SHARE 0.4

void
qs_go_dead_add_certain (QsGoDead *self, const QsGoBoard *board, QsGoRuleSet rule_set)
{
  g_return_if_fail (self != NULL && board != NULL);

  guint8 owners[QS_GO_N_CELLS];

  qs_go_area_find (board, qs_go_rules_get (rule_set)->allows_suicide, owners);
  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point) && owners[point] != qs_go_board_get (board, point))
      self->at[point] = TRUE;
}

/* Lists the points of @region that are next to a stone of @color. */
static void
find_border (const QsGoBoard *board, const QsGoPoints *region, QsGoColor color, QsGoPoints *border)
{
  border->length = 0;
  for (int i = 0; i < region->length; i++)
    if (qs_go_board_touches (board, region->items[i], color))
      qs_go_points_add (border, region->items[i]);
}

/* The greatest distance of any empty point from @border, which itself is at distance 1. */
static int
measure_depth (const QsGoBoard *board, const QsGoPoints *border)
{
  guint16 distances[QS_GO_N_CELLS] = { 0 };
  QsGoPoints queue = *border;
  int depth = 1;

  for (int i = 0; i < border->length; i++)
    distances[border->items[i]] = 1;

  for (int i = 0; i < queue.length; i++) {
    depth = distances[queue.items[i]];
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (queue.items[i], direction);

      if (qs_go_board_get (board, next) == QS_GO_EMPTY && distances[next] == 0) {
        distances[next] = depth + 1;
        qs_go_points_add (&queue, next);
      }
    }
  }
  return depth;
}

/* A deep region that touches both colours is an unfinished territory. Its gap is where it touches
 * the colour that has less of its border. */
static void
find_gap (QsGoScore *self, const QsGoBoard *board, const QsGoPoints *region)
{
  QsGoPoints black;
  QsGoPoints white;

  find_border (board, region, QS_GO_BLACK, &black);
  find_border (board, region, QS_GO_WHITE, &white);
  if (measure_depth (board, &black) < OPEN_DISTANCE &&
      measure_depth (board, &white) < OPEN_DISTANCE)
    return;

  const QsGoPoints *gap = white.length < black.length ? &white : &black;
  for (int i = 0; i < gap->length; i++)
    qs_go_points_add (&self->gaps, gap->items[i]);
}

static QsGoColor
get_owner (const QsGoRegion *region)
{
  if (region->borders == QS_GO_BIT (QS_GO_BLACK))
    return QS_GO_BLACK;
  if (region->borders == QS_GO_BIT (QS_GO_WHITE))
    return QS_GO_WHITE;
  return QS_GO_EMPTY;
}

static void
find_owners (QsGoScore *self, const QsGoBoard *board)
{
  QsGoRegionWalk walk = { .board = board, .contents = QS_GO_BIT (QS_GO_EMPTY) };
  const QsGoRegion *region = &walk.region;

  while (qs_go_region_walk_next (&walk)) {
    QsGoColor owner = get_owner (region);

    for (int i = 0; i < region->points.length; i++)
      self->owners[region->points.items[i]] = owner;
    if (owner == QS_GO_EMPTY && region->borders != 0)
      find_gap (self, board, &region->points);
  }
}

void
qs_go_score_count (QsGoScore *self, const QsGoPosition *position, const QsGoSetup *setup,
                   const QsGoDead *dead)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (position != NULL && setup != NULL && dead != NULL);

  gboolean counts_territory = qs_go_rules_get (setup->rule_set)->counts_territory;
  QsGoBoard board = *qs_go_position_get_board (position);
  QsGoPoint end = qs_go_board_get_end (&board);

  memset (self, 0, sizeof *self);
  for (QsGoPoint point = 0; point < end; point++) {
    QsGoColor color = qs_go_board_get (&board, point);

    if (qs_go_board_has_stone (&board, point) && dead->at[point]) {
      self->sides[qs_go_opponent (color)].dead_stones++;
      qs_go_board_set (&board, point, QS_GO_EMPTY);
    } else if (qs_go_board_has_stone (&board, point)) {
      self->sides[color].stones++;
    }
  }

  find_owners (self, &board);
  if (counts_territory) {
    qs_go_false_eyes_remove_territory (&board, self->owners);
    qs_go_seki_remove_territory (&board, self->owners);
  }
  for (QsGoPoint point = 0; point < end; point++)
    if (self->owners[point] != QS_GO_EMPTY)
      self->sides[self->owners[point]].territory++;

  self->sides[QS_GO_WHITE].compensation = qs_go_rules_compensate (setup->rule_set, setup->handicap);
  QS_GO_FOREACH_PLAYER (color) {
    QsGoTally *side = &self->sides[color];

    side->prisoners = side->dead_stones + qs_go_position_get_prisoners (position, color);
    side->total = side->territory + side->compensation;
    side->total += counts_territory ? side->prisoners : side->stones;
  }
  self->sides[QS_GO_WHITE].total += setup->komi;
}

gboolean
qs_go_score_is_premature (const QsGoScore *self, const QsGoBoard *board)
{
  const QsGoTally *black = &self->sides[QS_GO_BLACK];
  const QsGoTally *white = &self->sides[QS_GO_WHITE];
  int area = board->width * board->height;
  int n_living = black->stones + white->stones;
  int n_unclaimed = area - n_living - black->territory - white->territory;

  /* A lone stone owns the whole board, though there are too few for a wall across it. */
  return n_living < MIN (board->width, board->height) || n_unclaimed > MAX_UNCLAIMED_SHARE * area;
}

QsGoResult
qs_go_score_get_result (const QsGoScore *self)
{
  double lead = self->sides[QS_GO_BLACK].total - self->sides[QS_GO_WHITE].total;

  if (lead == 0)
    return (QsGoResult){ .kind = QS_GO_RESULT_DRAW };
  return (QsGoResult){
    .kind = QS_GO_RESULT_POINTS,
    .winner = lead > 0 ? QS_GO_BLACK : QS_GO_WHITE,
    .margin = fabs (lead),
  };
}

char *
qs_go_score_dup_result (const QsGoScore *self)
{
  return qs_go_result_format (qs_go_score_get_result (self));
}

#include "qs-go-score.h"

#include "qs-go-area.h"
#include "qs-go-region.h"
#include "qs-go-seki.h"

#include <math.h>
#include <string.h>

/* A neutral point is near both colours. One this far from either is in a leaking territory. */
#define OPEN_DISTANCE 4

void
qs_go_dead_add_hopeless (QsGoDead *self, const QsGoBoard *board, QsGoRuleSet rule_set)
{
  guint8 owners[QS_GO_N_CELLS];

  qs_go_area_find (board, qs_go_rules_get (rule_set)->allows_suicide, owners);
  for (QsGoPoint point = 0; point < qs_go_point (0, board->height); point++)
    if (qs_go_board_has_stone (board, point) && owners[point] != qs_go_board_get (board, point))
      self->at[point] = TRUE;
}

static gboolean
touches (const QsGoBoard *board, QsGoPoint point, QsGoColor color)
{
  for (int direction = 0; direction < 4; direction++)
    if (qs_go_board_get (board, qs_go_point_neighbour (point, direction)) == color)
      return TRUE;
  return FALSE;
}

/* Spreads through an empty region from @color's stones, and returns the longest way. @reached
 * starts with the @n_touching points that are beside them. */
static int
spread (const QsGoBoard *board, const QsGoPoints *region, QsGoColor color, QsGoPoints *reached,
        int *n_touching)
{
  guint16 distances[QS_GO_N_CELLS] = { 0 };
  guint16 farthest = 1;

  reached->length = 0;
  for (int i = 0; i < region->length; i++) {
    if (touches (board, region->items[i], color)) {
      distances[region->items[i]] = 1;
      qs_go_points_add (reached, region->items[i]);
    }
  }
  *n_touching = reached->length;

  for (int i = 0; i < 4 * reached->length; i++) {
    QsGoPoint point = qs_go_point_neighbour (reached->items[i / 4], i % 4);

    if (qs_go_board_get (board, point) == QS_GO_EMPTY && distances[point] == 0) {
      distances[point] = farthest = distances[reached->items[i / 4]] + 1;
      qs_go_points_add (reached, point);
    }
  }
  return farthest;
}

/* The gap is where the colour with less of the region's border looks in. */
static void
find_gap (QsGoScore *self, const QsGoBoard *board, const QsGoPoints *region)
{
  QsGoPoints reached[2];
  int n_touching[2];
  int from_black = spread (board, region, QS_GO_BLACK, &reached[0], &n_touching[0]);
  int from_white = spread (board, region, QS_GO_WHITE, &reached[1], &n_touching[1]);
  int intruder = n_touching[1] < n_touching[0];

  for (int i = 0; i < n_touching[intruder] && MAX (from_black, from_white) >= OPEN_DISTANCE; i++)
    qs_go_points_add (&self->gaps, reached[intruder].items[i]);
}

static void
find_owners (QsGoScore *self, const QsGoBoard *board)
{
  QsGoRegionWalk walk = { board, .contents = QS_GO_BIT (QS_GO_EMPTY) };
  const QsGoRegion *region = &walk.region;

  while (qs_go_region_walk_next (&walk)) {
    QsGoColor owner = region->borders == QS_GO_BIT (QS_GO_BLACK)   ? QS_GO_BLACK
                      : region->borders == QS_GO_BIT (QS_GO_WHITE) ? QS_GO_WHITE
                                                                   : QS_GO_EMPTY;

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
  gboolean counts_territory = qs_go_rules_get (setup->rule_set)->counts_territory;
  QsGoBoard board = *qs_go_position_get_board (position);
  QsGoPoint end = qs_go_point (0, board.height);

  memset (self, 0, sizeof *self);
  for (QsGoPoint point = 0; point < end; point++) {
    QsGoColor color = qs_go_board_get (&board, point);

    if (qs_go_board_has_stone (&board, point) && dead->at[point]) {
      self->sides[qs_go_opponent (color)].prisoners++;
      qs_go_board_set (&board, point, QS_GO_EMPTY);
    } else if (qs_go_board_has_stone (&board, point)) {
      self->sides[color].stones++;
    }
  }

  find_owners (self, &board);
  if (counts_territory)
    qs_go_seki_disown_eyes (&board, self->owners);
  for (QsGoPoint point = 0; point < end; point++)
    if (self->owners[point] != QS_GO_EMPTY)
      self->sides[self->owners[point]].territory++;

  self->sides[QS_GO_WHITE].compensation = qs_go_rules_compensate (setup->rule_set, setup->handicap);
  for (QsGoColor color = QS_GO_BLACK; color <= QS_GO_WHITE; color++) {
    QsGoTally *side = &self->sides[color];

    side->prisoners += qs_go_position_get_prisoners (position, color);
    side->total = side->territory + (counts_territory ? side->prisoners : side->stones) +
                  side->compensation + (color == QS_GO_WHITE ? setup->komi : 0);
  }
}

QsGoColor
qs_go_score_get_loser (const QsGoScore *self)
{
  double lead = self->sides[QS_GO_BLACK].total - self->sides[QS_GO_WHITE].total;

  return lead > 0 ? QS_GO_WHITE : lead < 0 ? QS_GO_BLACK : QS_GO_EMPTY;
}

char *
qs_go_score_dup_result (const QsGoScore *self)
{
  double lead = self->sides[QS_GO_BLACK].total - self->sides[QS_GO_WHITE].total;
  char margin[G_ASCII_DTOSTR_BUF_SIZE];

  if (lead == 0)
    return g_strdup ("0");
  return g_strconcat (lead > 0 ? "B+" : "W+",
                      g_ascii_formatd (margin, sizeof margin, "%g", fabs (lead)), NULL);
}

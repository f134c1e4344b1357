#include "qs-go-area.h"

#include <string.h>

/* For one colour, the board falls into parts: its groups, and the regions between them. */
typedef struct {
  const QsGoPoint *points;
  int n_points;
  gboolean is_group;
  gboolean is_alive; /* A group not yet shown to lack two eyes, or a region among only such. */
  int n_eyes;
} Part;

#define NO_PART 0

typedef struct {
  const QsGoBoard *board;
  QsGoColor color;
  gboolean allows_suicide;
  QsGoPoints points;             /* Those of the first part, then those of the second, and so on. */
  gint16 part_at[QS_GO_N_CELLS]; /* An index into the parts. It is NO_PART off the board. */
  Part *parts;                   /* The first only holds the place of NO_PART. */
  int n_parts;
} Partition;

static void
add_part (Partition *self, QsGoPoint start)
{
  gboolean is_group = qs_go_board_get (self->board, start) == self->color;
  int index = self->n_parts++;
  int first = self->points.length;

  self->part_at[start] = (gint16) index;
  qs_go_points_add (&self->points, start);
  for (int i = first; i < self->points.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint next = qs_go_point_neighbour (self->points.items[i], direction);
      gboolean has_own_stone = qs_go_board_get (self->board, next) == self->color;

      if (self->part_at[next] == NO_PART && qs_go_board_contains (self->board, next) &&
          has_own_stone == is_group) {
        self->part_at[next] = (gint16) index;
        qs_go_points_add (&self->points, next);
      }
    }
  }

  self->parts[index] = (Part){
    .points = self->points.items + first,
    .n_points = self->points.length - first,
    .is_group = is_group,
    .is_alive = TRUE,
  };
}

static Part *
get_neighbour (const Partition *self, QsGoPoint point, int direction)
{
  return &self->parts[self->part_at[qs_go_point_neighbour (point, direction)]];
}

static gboolean
touches (const Partition *self, QsGoPoint point, const Part *part)
{
  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
    if (get_neighbour (self, point, direction) == part)
      return TRUE;
  return FALSE;
}

/* Opposing stones in a region could only clear its points again by suicide. */
static gboolean
must_be_liberty (const Partition *self, QsGoPoint point)
{
  return self->allows_suicide || qs_go_board_get (self->board, point) == QS_GO_EMPTY;
}

/* A region is an eye of each group that has all its points as liberties. */
static gboolean
is_eye_of (const Partition *self, const Part *region, const Part *group)
{
  for (int i = 0; i < region->n_points; i++)
    if (must_be_liberty (self, region->points[i]) && !touches (self, region->points[i], group))
      return FALSE;
  return TRUE;
}

static QsGoPoint
find_required_liberty (const Partition *self, const Part *region)
{
  for (int i = 0; i < region->n_points; i++)
    if (must_be_liberty (self, region->points[i]))
      return region->points[i];
  return QS_GO_NO_POINT;
}

/* Counts @region for each group whose eye it is. All such groups touch any one required liberty. */
static void
count_as_eye (Partition *self, const Part *region)
{
  QsGoPoint point = find_required_liberty (self, region);

  if (point == QS_GO_NO_POINT)
    return;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    Part *group = get_neighbour (self, point, direction);
    gboolean is_counted = FALSE;

    for (int earlier = 0; earlier < direction; earlier++)
      if (get_neighbour (self, point, earlier) == group)
        is_counted = TRUE;
    if (group->is_group && !is_counted && is_eye_of (self, region, group))
      group->n_eyes++;
  }
}

/* The regions beside the group go with it. */
static void
remove_group (Partition *self, Part *group)
{
  group->is_alive = FALSE;
  for (int i = 0; i < group->n_points; i++)
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
      get_neighbour (self, group->points[i], direction)->is_alive = FALSE;
}

/* One round of Benson's algorithm. Returns whether it removed any group. */
static gboolean
remove_groups_without_two_eyes (Partition *self)
{
  gboolean has_removed = FALSE;

  for (int i = NO_PART + 1; i < self->n_parts; i++)
    if (self->parts[i].is_alive && !self->parts[i].is_group)
      count_as_eye (self, &self->parts[i]);

  for (int i = NO_PART + 1; i < self->n_parts; i++) {
    Part *part = &self->parts[i];

    if (part->is_group && part->is_alive && part->n_eyes < 2) {
      remove_group (self, part);
      has_removed = TRUE;
    }
    part->n_eyes = 0;
  }
  return has_removed;
}

static void
claim_all (const Partition *self, const Part *part, guint8 *owners)
{
  for (int i = 0; i < part->n_points; i++)
    owners[part->points[i]] = self->color;
}

static void
claim_region (const Partition *self, const Part *region, guint8 *owners)
{
  gboolean is_invaded = FALSE;
  int n_inner_points = 0;

  for (int i = 0; i < region->n_points; i++) {
    if (qs_go_board_has_stone (self->board, region->points[i]))
      is_invaded = TRUE;
    if (!qs_go_board_touches (self->board, region->points[i], self->color))
      n_inner_points++;
  }

  /* An invader would need two inner points for its eyes. */
  if (region->is_alive && (!is_invaded || n_inner_points < 2)) {
    claim_all (self, region, owners);
  } else if (!is_invaded) {
    for (int i = 0; i < region->n_points; i++)
      if (owners[region->points[i]] == QS_GO_EMPTY)
        owners[region->points[i]] = self->color;
  }
}

static void
claim_for (const QsGoBoard *board, QsGoColor color, gboolean allows_suicide, guint8 *owners)
{
  gboolean has_stones = memchr (board->cells, (int) color, sizeof board->cells) != NULL;
  if (!has_stones)
    return;

  g_autofree Part *parts = g_new0 (Part, board->width * board->height + 1);
  Partition partition = {
    .board = board,
    .color = color,
    .allows_suicide = allows_suicide,
    .parts = parts,
    .n_parts = NO_PART + 1,
  };

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++)
    if (partition.part_at[point] == NO_PART && qs_go_board_contains (board, point))
      add_part (&partition, point);

  while (remove_groups_without_two_eyes (&partition))
    continue;

  for (int i = NO_PART + 1; i < partition.n_parts; i++) {
    if (!parts[i].is_group)
      claim_region (&partition, &parts[i], owners);
    else if (parts[i].is_alive)
      claim_all (&partition, &parts[i], owners);
  }
}

void
qs_go_area_find (const QsGoBoard *board, gboolean allows_suicide, guint8 owners[QS_GO_N_CELLS])
{
  memset (owners, QS_GO_EMPTY, QS_GO_N_CELLS);
  claim_for (board, QS_GO_BLACK, allows_suicide, owners);
  claim_for (board, QS_GO_WHITE, allows_suicide, owners);
  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++)
    if (owners[point] == QS_GO_EMPTY && qs_go_board_has_stone (board, point))
      owners[point] = qs_go_board_get (board, point);
}

void
qs_go_area_find_alive (const QsGoBoard *board, QsGoColor color, guint8 is_alive[QS_GO_N_CELLS])
{
  guint8 owners[QS_GO_N_CELLS] = { QS_GO_EMPTY };

  claim_for (board, color, FALSE, owners);
  for (int point = 0; point < QS_GO_N_CELLS; point++)
    is_alive[point] = owners[point] == color && qs_go_board_get (board, point) == color;
}

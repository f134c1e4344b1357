#include "qs-go-area.h"

#include <string.h>

/* For one colour, the board falls into parts: its groups, and the regions between them. */
typedef struct {
  int first; /* In the list of points. */
  int length;
  gboolean is_group;
  gboolean safe; /* A group not yet shown to be mortal, or a region that touches only such. */
  int n_eyes;
} Part;

typedef struct {
  const QsGoBoard *board;
  QsGoColor color;
  gboolean allows_suicide;
  QsGoPoints points;             /* Part by part. */
  gint16 part_at[QS_GO_N_CELLS]; /* From 1; 0 is off the board. */
  Part *parts;
  int end;
} Division;

static void
add_part (Division *self, QsGoPoint start)
{
  Part part = { self->points.length,
                .is_group = qs_go_board_get (self->board, start) == self->color, .safe = TRUE };

  self->part_at[start] = (gint16) self->end;
  qs_go_points_add (&self->points, start);
  for (int i = 4 * part.first; i < 4 * self->points.length; i++) {
    QsGoPoint point = qs_go_point_neighbour (self->points.items[i / 4], i % 4);

    if (self->part_at[point] == 0 && qs_go_board_contains (self->board, point) &&
        (qs_go_board_get (self->board, point) == self->color) == part.is_group) {
      self->part_at[point] = (gint16) self->end;
      qs_go_points_add (&self->points, point);
    }
  }
  part.length = self->points.length - part.first;
  self->parts[self->end++] = part;
}

static gboolean
touches (const Division *self, QsGoPoint point, int part)
{
  for (int direction = 0; direction < 4; direction++)
    if (self->part_at[qs_go_point_neighbour (point, direction)] == part)
      return TRUE;
  return FALSE;
}

/* Opposing stones in a region could only clear its points again by suicide. */
static gboolean
must_be_liberty (const Division *self, QsGoPoint point)
{
  return self->allows_suicide || qs_go_board_get (self->board, point) == QS_GO_EMPTY;
}

/* A region is an eye of each group that has all its points as liberties. */
static void
credit_eye (Division *self, const Part *region)
{
  const QsGoPoint *first = self->points.items + region->first;
  const QsGoPoint *end = first + region->length;
  int credited[4] = { 0 };

  while (first < end && !must_be_liberty (self, *first))
    first++;
  for (int direction = 0; direction < 4 && first < end; direction++) {
    int group = self->part_at[qs_go_point_neighbour (*first, direction)];
    gboolean is_eye = self->parts[group].is_group && group != credited[0] && group != credited[1] &&
                      group != credited[2];

    for (const QsGoPoint *point = first; is_eye && point < end; point++)
      is_eye = !must_be_liberty (self, *point) || touches (self, *point, group);
    self->parts[group].n_eyes += is_eye;
    credited[direction] = group;
  }
}

/* One round of Benson's algorithm. Returns whether any group turned out mortal. */
static gboolean
drop_mortal_groups (Division *self)
{
  gboolean dropped = FALSE;

  for (int i = 1; i < self->end; i++)
    if (self->parts[i].safe && !self->parts[i].is_group)
      credit_eye (self, &self->parts[i]);

  for (Part *group = self->parts + 1; group < self->parts + self->end; group++) {
    if (group->is_group && group->safe && group->n_eyes < 2) {
      dropped = TRUE;
      group->safe = FALSE;
      for (int i = 0; i < 4 * group->length; i++)
        self->parts[self->part_at[qs_go_point_neighbour (self->points.items[group->first + i / 4],
                                                         i % 4)]]
            .safe = FALSE;
    }
    group->n_eyes = 0;
  }
  return dropped;
}

static void
claim (const Division *self, const Part *part, guint8 *owners)
{
  const QsGoPoint *points = self->points.items + part->first;
  gboolean invaded = FALSE;
  int n_inner = 0;

  for (int i = 0; i < part->length && !part->is_group; i++) {
    gboolean is_inner = TRUE;

    for (int direction = 0; direction < 4; direction++)
      is_inner &= qs_go_board_get (self->board, qs_go_point_neighbour (points[i], direction)) !=
                  self->color;
    n_inner += is_inner;
    invaded |= qs_go_board_has_stone (self->board, points[i]);
  }

  /* An invader would need two inner points for its eyes. */
  gboolean certain = part->safe && (!invaded || n_inner < 2);
  for (int i = 0; i < part->length; i++)
    if (certain || (!part->is_group && !invaded && owners[points[i]] == QS_GO_EMPTY))
      owners[points[i]] = self->color;
}

static void
claim_for (const QsGoBoard *board, QsGoColor color, gboolean allows_suicide, guint8 *owners)
{
  g_autofree Part *parts = g_new0 (Part, board->width * board->height + 1);
  Division division = { board, color, allows_suicide, .parts = parts, .end = 1 };

  if (memchr (board->cells, (int) color, sizeof board->cells) == NULL)
    return;
  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++)
    if (division.part_at[point] == 0 && qs_go_board_contains (board, point))
      add_part (&division, point);
  while (drop_mortal_groups (&division))
    continue;
  for (int i = 1; i < division.end; i++)
    claim (&division, &parts[i], owners);
}

void
qs_go_area_find (const QsGoBoard *board, gboolean allows_suicide, guint8 owners[QS_GO_N_CELLS])
{
  memset (owners, QS_GO_EMPTY, QS_GO_N_CELLS);
  claim_for (board, QS_GO_BLACK, allows_suicide, owners);
  claim_for (board, QS_GO_WHITE, allows_suicide, owners);
  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_point (0, board->height); point++)
    if (owners[point] == QS_GO_EMPTY && qs_go_board_has_stone (board, point))
      owners[point] = qs_go_board_get (board, point);
}

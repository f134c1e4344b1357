#include "qs-go-region.h"

static void
visit (QsGoRegionWalk *self, QsGoPoint point)
{
  guint bit = QS_GO_BIT (qs_go_board_get (self->board, point));

  if ((bit & self->contents) == 0) {
    self->region.borders |= bit & (QS_GO_BIT (QS_GO_BLACK) | QS_GO_BIT (QS_GO_WHITE));
  } else if (!self->seen[point]) {
    self->seen[point] = TRUE;
    qs_go_points_add (&self->region.points, point);
  }
}

gboolean
qs_go_region_walk_next (QsGoRegionWalk *self)
{
  QsGoPoints *points = &self->region.points;

  points->length = 0;
  while (points->length == 0 && self->next < qs_go_board_get_end (self->board))
    visit (self, self->next++);

  self->region.borders = 0;
  for (int i = 0; i < points->length; i++)
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
      visit (self, qs_go_point_neighbour (points->items[i], direction));
  return points->length > 0;
}

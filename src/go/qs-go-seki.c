/* It fills the neutral points as players would. Those that are left, because either side would put
 * itself in atari there, are the shared liberties of a seki. */
#include "qs-go-seki.h"

#include "qs-go-region.h"

#define LARGEST_SINGLE_EYE 3

typedef struct {
  QsGoBoard board;
  const guint8 *owners;
  QsGoPoint eye_at[QS_GO_N_CELLS]; /* The first point of the small territory that a point is in. */
} Filling;

typedef struct {
  int eyes; /* A large territory is two. */
  int neutral;
} Liberties;

static void
find_small_eyes (Filling *self)
{
  QsGoRegionWalk walk = { .board = &self->board, .contents = QS_GO_BIT (QS_GO_EMPTY) };
  const QsGoPoints *points = &walk.region.points;

  while (qs_go_region_walk_next (&walk)) {
    if (points->length > LARGEST_SINGLE_EYE || self->owners[points->items[0]] == QS_GO_EMPTY)
      continue;
    for (int i = 0; i < points->length; i++)
      self->eye_at[points->items[i]] = points->items[0];
  }
}

static Liberties
count_liberties (const Filling *self, const QsGoGroup *group)
{
  Liberties count = { 0 };
  QsGoPoint last_eye = QS_GO_NO_POINT;

  for (int i = 0; i < group->liberties.length && count.eyes < 2; i++) {
    QsGoPoint point = group->liberties.items[i];

    if (self->owners[point] == QS_GO_EMPTY) {
      count.neutral++;
    } else if (self->eye_at[point] == QS_GO_NO_POINT) {
      count.eyes += 2;
    } else if (self->eye_at[point] != last_eye) {
      count.eyes++;
      last_eye = self->eye_at[point];
    }
  }
  return count;
}

static gboolean
is_neutral (const Filling *self, QsGoPoint point)
{
  return qs_go_board_get (&self->board, point) == QS_GO_EMPTY && self->owners[point] == QS_GO_EMPTY;
}

/* Leaves the stone on the board if its group is safe then. */
static gboolean
try_to_fill (Filling *self, QsGoMove move, gboolean needs_two_eyes)
{
  QsGoGroup group;

  qs_go_board_set (&self->board, move.point, move.color);
  qs_go_board_find_group (&self->board, move.point, &group);

  Liberties count = count_liberties (self, &group);
  if (count.eyes >= 2 || (!needs_two_eyes && count.eyes + count.neutral >= 2))
    return TRUE;
  qs_go_board_set (&self->board, move.point, QS_GO_EMPTY);
  return FALSE;
}

static gboolean
fill_some (Filling *self, gboolean needs_two_eyes)
{
  gboolean has_filled = FALSE;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (&self->board); point++) {
    if (!is_neutral (self, point))
      continue;
    if (try_to_fill (self, qs_go_move (QS_GO_BLACK, point), needs_two_eyes) ||
        try_to_fill (self, qs_go_move (QS_GO_WHITE, point), needs_two_eyes))
      has_filled = TRUE;
  }
  return has_filled;
}

/* Marks the eyes of the groups that share the liberty @point. */
static void
mark_eyes_around (const Filling *self, QsGoPoint point, gboolean *is_in_seki)
{
  QsGoGroup group;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint next = qs_go_point_neighbour (point, direction);

    if (!qs_go_board_has_stone (&self->board, next))
      continue;
    qs_go_board_find_group (&self->board, next, &group);
    for (int i = 0; i < group.liberties.length; i++)
      is_in_seki[self->eye_at[group.liberties.items[i]]] = TRUE;
  }
}

void
qs_go_seki_remove_territory (const QsGoBoard *board, guint8 owners[QS_GO_N_CELLS])
{
  Filling self = { .board = *board, .owners = owners };
  gboolean is_in_seki[QS_GO_N_CELLS] = { FALSE }; /* By the first point of an eye. */

  /* Strong groups go first, so that a seki loses its outside liberties before it is looked at. */
  find_small_eyes (&self);
  while (fill_some (&self, TRUE) || fill_some (&self, FALSE))
    continue;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (is_neutral (&self, point))
      mark_eyes_around (&self, point, is_in_seki);

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (self.eye_at[point] != QS_GO_NO_POINT && is_in_seki[self.eye_at[point]])
      owners[point] = QS_GO_EMPTY;
}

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
  QsGoRegionWalk walk = { &self->board, .contents = QS_GO_BIT (QS_GO_EMPTY) };
  const QsGoPoints *points = &walk.region.points;

  while (qs_go_region_walk_next (&walk))
    for (int i = 0; i < points->length && points->length <= LARGEST_SINGLE_EYE; i++)
      if (self->owners[points->items[0]] != QS_GO_EMPTY)
        self->eye_at[points->items[i]] = points->items[0];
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

static gboolean
try_to_fill (Filling *self, QsGoMove move, gboolean needs_two_eyes)
{
  QsGoGroup group;

  qs_go_board_set (&self->board, move.point, move.color);
  qs_go_board_find_group (&self->board, move.point, &group);

  Liberties count = count_liberties (self, &group);
  if (count.eyes + (needs_two_eyes ? 0 : count.neutral) >= 2)
    return TRUE;
  qs_go_board_set (&self->board, move.point, QS_GO_EMPTY);
  return FALSE;
}

static gboolean
fill_some (Filling *self, gboolean needs_two_eyes)
{
  gboolean has_filled = FALSE;

  for (QsGoPoint point = 0; point < qs_go_point (0, self->board.height); point++)
    if (is_neutral (self, point))
      has_filled |= try_to_fill (self, (QsGoMove){ QS_GO_BLACK, point }, needs_two_eyes) ||
                    try_to_fill (self, (QsGoMove){ QS_GO_WHITE, point }, needs_two_eyes);
  return has_filled;
}

void
qs_go_seki_disown_eyes (const QsGoBoard *board, guint8 owners[QS_GO_N_CELLS])
{
  Filling self = { *board, .owners = owners };
  gboolean is_in_seki[QS_GO_N_CELLS] = { FALSE }; /* By the first point of an eye. */
  QsGoGroup group;

  /* Strong groups go first, so that a seki loses its outside liberties before it is looked at. */
  find_small_eyes (&self);
  while (fill_some (&self, TRUE) || fill_some (&self, FALSE))
    continue;

  for (QsGoPoint point = 0; point < qs_go_point (0, board->height); point++) {
    for (int direction = 0; direction < 4 && is_neutral (&self, point); direction++) {
      if (!qs_go_board_has_stone (&self.board, qs_go_point_neighbour (point, direction)))
        continue;
      qs_go_board_find_group (&self.board, qs_go_point_neighbour (point, direction), &group);
      for (int i = 0; i < group.liberties.length; i++)
        is_in_seki[self.eye_at[group.liberties.items[i]]] = TRUE;
    }
  }

  for (QsGoPoint point = 0; point < qs_go_point (0, board->height); point++)
    if (self.eye_at[point] != QS_GO_NO_POINT && is_in_seki[self.eye_at[point]])
      owners[point] = QS_GO_EMPTY;
}

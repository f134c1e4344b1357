#include "qs-go-ladder.h"

#define MAX_MOVES_READ 25000
#define MAX_DEPTH 200
#define MAX_DEFENCES 16

/* One board serves the whole search, and scratch space is shared, to keep the stack small. */
typedef struct {
  QsGoBoard board;
  QsGoPoint target; /* A stone of the group that is being chased. */
  QsGoColor defender;
  int n_moves_read;
  QsGoGroup group;
  QsGoGroup neighbour;
  QsGoCapture capture;
  GArray *captured; /* The points to fill again when moves are taken back. */
} Ladder;

static gboolean defence_fails (Ladder *self, QsGoPoint ko, int depth);
static gboolean attack_works (Ladder *self, QsGoPoint ko, int depth);

/* Plays a move, and tells whether the target dies after it. Who makes an illegal move loses. */
static gboolean
dies_after (Ladder *self, QsGoMove move, QsGoPoint ko, int depth)
{
  gboolean defends = move.color == self->defender;
  guint first_captured = self->captured->len;
  gboolean dies = defends;

  if (move.point == ko)
    return dies;
  if (++self->n_moves_read > MAX_MOVES_READ || depth > MAX_DEPTH)
    return FALSE;

  qs_go_board_play (&self->board, move, &self->capture);
  g_array_append_vals (self->captured, self->capture.stones.items, self->capture.stones.length);

  QsGoColor captured_color = self->capture.color;
  if (captured_color != move.color || self->capture.stones.length == 0) {
    QsGoPoint new_ko = qs_go_board_find_ko (&self->board, move, &self->capture);

    if (defends)
      dies = attack_works (self, new_ko, depth + 1);
    else
      dies = defence_fails (self, new_ko, depth + 1);
  }

  for (guint i = first_captured; i < self->captured->len; i++)
    qs_go_board_set (&self->board, g_array_index (self->captured, QsGoPoint, i), captured_color);
  qs_go_board_set (&self->board, move.point, QS_GO_EMPTY);
  g_array_set_size (self->captured, first_captured);
  return dies;
}

/* Lists the moves that may save the group: extending, and capturing a neighbour that is in atari.
 */
static int
list_defences (Ladder *self, QsGoPoint moves[MAX_DEFENCES])
{
  guint8 seen[QS_GO_N_CELLS] = { FALSE };
  int count = 0;

  moves[count++] = self->group.liberties.items[0];
  seen[moves[0]] = TRUE;
  for (int i = 0; i < self->group.stones.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS && count < MAX_DEFENCES; direction++) {
      QsGoPoint point = qs_go_point_neighbour (self->group.stones.items[i], direction);

      if (seen[point] || qs_go_board_get (&self->board, point) != qs_go_opponent (self->defender))
        continue;

      qs_go_board_find_group (&self->board, point, &self->neighbour);
      for (int j = 0; j < self->neighbour.stones.length; j++)
        seen[self->neighbour.stones.items[j]] = TRUE;
      if (self->neighbour.liberties.length != 1)
        continue;

      QsGoPoint liberty = self->neighbour.liberties.items[0];
      if (!seen[liberty])
        moves[count++] = liberty;
      seen[liberty] = TRUE;
    }
  }
  return count;
}

static gboolean
defence_fails (Ladder *self, QsGoPoint ko, int depth)
{
  QsGoPoint moves[MAX_DEFENCES];

  qs_go_board_find_group (&self->board, self->target, &self->group);
  if (self->group.liberties.length != 1 || (ko != QS_GO_NO_POINT && depth > 1))
    return FALSE;

  for (int i = list_defences (self, moves); i > 0; i--)
    if (!dies_after (self, qs_go_move (self->defender, moves[i - 1]), QS_GO_NO_POINT, depth))
      return FALSE;
  return TRUE;
}

/* Whether the attacker would take a ko on @point, which the target gains nothing by filling. */
static gboolean
is_useless_ko (Ladder *self, QsGoPoint point)
{
  QsGoMove attack = qs_go_move (qs_go_opponent (self->defender), point);
  QsGoBoard board = self->board;

  qs_go_board_play (&board, attack, &self->capture);
  if (qs_go_board_find_ko (&board, attack, &self->capture) == QS_GO_NO_POINT)
    return FALSE;

  board = self->board;
  qs_go_board_set (&board, point, self->defender);
  qs_go_board_find_group (&board, point, &self->neighbour);
  return self->neighbour.liberties.length <= 2;
}

static gboolean
attack_works (Ladder *self, QsGoPoint ko, int depth)
{
  qs_go_board_find_group (&self->board, self->target, &self->group);
  if (self->group.liberties.length != 2)
    return self->group.liberties.length < 2;

  QsGoMove first = qs_go_move (qs_go_opponent (self->defender), self->group.liberties.items[0]);
  QsGoMove second = qs_go_move (first.color, self->group.liberties.items[1]);
  QsGoPoint defences[MAX_DEFENCES];

  /* A double ko cannot be read out, but is death unless the target has something to capture. */
  if (is_useless_ko (self, first.point) && is_useless_ko (self, second.point) &&
      list_defences (self, defences) == 1)
    return TRUE;
  return dies_after (self, first, ko, depth) || dies_after (self, second, ko, depth);
}

gboolean
qs_go_ladder_captures (const QsGoBoard *board, const QsGoGroup *group, QsGoPoint ko,
                       QsGoPoint attacks[2])
{
  attacks[0] = QS_GO_NO_POINT;
  attacks[1] = QS_GO_NO_POINT;
  if (group->liberties.length < 1 || group->liberties.length > 2)
    return FALSE;

  g_autoptr (GArray) captured = g_array_new (FALSE, FALSE, sizeof (QsGoPoint));
  Ladder ladder = {
    .board = *board,
    .target = group->stones.items[0],
    .defender = qs_go_board_get (board, group->stones.items[0]),
    .captured = captured,
  };

  if (group->liberties.length == 1)
    return defence_fails (&ladder, QS_GO_NO_POINT, 0);

  for (int i = 0; i < 2; i++) {
    QsGoMove attack = qs_go_move (qs_go_opponent (ladder.defender), group->liberties.items[i]);

    ladder.n_moves_read = 0;
    if (dies_after (&ladder, attack, ko, 0))
      attacks[i] = attack.point;
  }
  return attacks[0] != QS_GO_NO_POINT || attacks[1] != QS_GO_NO_POINT;
}

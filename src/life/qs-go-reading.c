#include "qs-go-reading.h"

#define MAX_POSITIONS 60000
#define MAX_DEPTH 40 /* Besides two moves for each stone of the chain, as a ladder takes. */
#define MAX_TRIES 32
#define MAX_ROOM 8       /* A chain that can reach no more empty points than this is shut in. */
#define SAFE_LIBERTIES 4 /* In the open. */
#define QUIET_MOVES 2    /* How often an attack in the open may do without an atari. */

typedef struct {
  QsGoBoard board;
  QsGoColor turn;
  QsGoPoint ko;
  int n_quiet_left;
} Position;

typedef struct {
  QsGoPoint point;
  int n_liberties; /* Of the target, after the move. */
} Try;

typedef struct {
  int length;
  Try items[MAX_TRIES];
} Tries;

/* The scratch space is shared, to keep the stack small. */
typedef struct {
  QsGoPoint target;
  QsGoColor defender;
  QsGoColor ko_winner;
  int n_positions;
  int max_positions;
  GHashTable *known; /* Whether the target dies, by the key of a position. */

  QsGoGroup chain;
  QsGoGroup other;
  QsGoCapture capture;
  QsGoPoints reached;
} Reader;

static gboolean
is_captured (const Reader *self, const Position *position)
{
  return qs_go_board_get (&position->board, self->target) != self->defender;
}

static int
count_liberties (Reader *self, const Position *position)
{
  if (is_captured (self, position))
    return 0;
  qs_go_board_find_group (&position->board, self->target, &self->other);
  return self->other.liberties.length;
}

/* Returns FALSE if the move is illegal, and then leaves @position spoilt. */
static gboolean
play (Reader *self, Position *position, QsGoPoint point)
{
  QsGoMove move = qs_go_move (position->turn, point);

  if (point == position->ko && move.color != self->ko_winner)
    return FALSE;

  position->turn = qs_go_opponent (move.color);
  position->ko = QS_GO_NO_POINT;
  if (point == QS_GO_PASS)
    return TRUE;

  qs_go_board_play (&position->board, move, &self->capture);
  if (qs_go_board_get (&position->board, point) == QS_GO_EMPTY)
    return FALSE;
  position->ko = qs_go_board_find_ko (&position->board, move, &self->capture);
  return TRUE;
}

/* The moves that are worth trying */

static void
add_try (Tries *tries, QsGoPoint point)
{
  for (int i = 0; i < tries->length; i++)
    if (tries->items[i].point == point)
      return;
  if (tries->length < MAX_TRIES)
    tries->items[tries->length++].point = point;
}

static void
add_tries (Tries *tries, const QsGoPoints *points)
{
  for (int i = 0; i < points->length; i++)
    add_try (tries, points->items[i]);
}

/* Finds the empty points that the target can reach without crossing the attacker's stones. Returns
 * FALSE if it is not shut in. */
static gboolean
find_room (Reader *self, const QsGoBoard *board, Tries *room)
{
  guint8 seen[QS_GO_N_CELLS] = { FALSE };

  room->length = 0;
  self->reached.length = 0;
  qs_go_points_add (&self->reached, self->target);
  seen[self->target] = TRUE;
  for (int i = 0; i < self->reached.length && room->length <= MAX_ROOM; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint point = qs_go_point_neighbour (self->reached.items[i], direction);
      QsGoColor color = qs_go_board_get (board, point);

      if (seen[point] || (color != QS_GO_EMPTY && color != self->defender))
        continue;
      seen[point] = TRUE;
      qs_go_points_add (&self->reached, point);
      if (color == QS_GO_EMPTY)
        add_try (room, point);
    }
  }
  return room->length <= MAX_ROOM;
}

/* Where a net is cast, and where the chain jumps out. */
static void
add_points_beside_liberties (Reader *self, const QsGoBoard *board, Tries *tries)
{
  for (int i = 0; i < self->chain.liberties.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint point = qs_go_point_neighbour (self->chain.liberties.items[i], direction);

      if (qs_go_board_get (board, point) == QS_GO_EMPTY)
        add_try (tries, point);
    }
  }
}

/* The liberties of the attacker's chains beside the target that have at most @most. */
static void
add_counterattacks (Reader *self, const QsGoBoard *board, int most, Tries *tries)
{
  guint8 seen[QS_GO_N_CELLS] = { FALSE };

  for (int i = 0; i < self->chain.stones.length; i++) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint point = qs_go_point_neighbour (self->chain.stones.items[i], direction);

      if (seen[point] || qs_go_board_get (board, point) != qs_go_opponent (self->defender))
        continue;

      qs_go_board_find_group (board, point, &self->other);
      for (int j = 0; j < self->other.stones.length; j++)
        seen[self->other.stones.items[j]] = TRUE;
      if (self->other.liberties.length <= most)
        add_tries (tries, &self->other.liberties);
    }
  }
}

/* Drops the illegal moves, and puts first those that leave the target with the most liberties for
 * the defender, or with the fewest for the attacker. Equal ones keep their order. */
static void
sort_tries (Reader *self, const Position *position, Tries *tries)
{
  int sign = position->turn == self->defender ? -1 : 1;
  int n_sorted = 0;

  for (int i = 0; i < tries->length; i++) {
    Try each = tries->items[i];
    Position after = *position;

    if (!play (self, &after, each.point))
      continue;
    each.n_liberties = count_liberties (self, &after);

    int place = n_sorted++;
    for (; place > 0 && sign * each.n_liberties < sign * tries->items[place - 1].n_liberties;
         place--)
      tries->items[place] = tries->items[place - 1];
    tries->items[place] = each;
  }
  tries->length = n_sorted;
}

/* Returns whether the target is shut in. There is nothing to try once it has got away. */
static gboolean
list_tries (Reader *self, const Position *position, Tries *tries)
{
  const QsGoBoard *board = &position->board;
  gboolean defends = position->turn == self->defender;
  Tries room;
  gboolean is_shut_in = find_room (self, board, &room);

  tries->length = 0;
  qs_go_board_find_group (board, self->target, &self->chain);

  int n_liberties = self->chain.liberties.length;
  if (!is_shut_in && n_liberties >= SAFE_LIBERTIES)
    return FALSE;

  add_tries (tries, &self->chain.liberties);
  if (defends)
    add_try (tries, QS_GO_PASS);
  add_counterattacks (self, board, defends ? n_liberties : 1, tries);

  if (is_shut_in) {
    for (int i = 0; i < room.length; i++)
      add_try (tries, room.items[i].point);
  } else if (n_liberties == 2) {
    add_points_beside_liberties (self, board, tries);
  }
  sort_tries (self, position, tries);
  return is_shut_in;
}

/* The search */

static gboolean dies (Reader *self, const Position *position, int depth);

/* Returns FALSE if the attacker has no time for such a move. */
static gboolean
make_try (Reader *self, Position *position, Try move, gboolean is_shut_in)
{
  if (position->turn != self->defender && !is_shut_in && move.n_liberties > 1)
    position->n_quiet_left--;
  return position->n_quiet_left >= 0 && play (self, position, move.point);
}

/* The index of the first of @tries that wins the fight for the side to move, or -1. */
static int
find_winning_try (Reader *self, const Position *position, const Tries *tries, gboolean is_shut_in,
                  int depth)
{
  gboolean attacks = position->turn != self->defender;

  for (int i = 0; i < tries->length; i++) {
    Position after = *position;

    if (make_try (self, &after, tries->items[i], is_shut_in) &&
        dies (self, &after, depth + 1) == attacks)
      return i;
  }
  return -1;
}

static guint64
get_key (const Position *position)
{
  guint64 rest =
      ((guint64) position->ko * (QUIET_MOVES + 1) + position->n_quiet_left) * QS_GO_N_COLORS +
      position->turn;

  return position->board.hash + rest;
}

static gboolean
dies (Reader *self, const Position *position, int depth)
{
  guint64 key = get_key (position);
  gpointer known = NULL;
  Tries tries;

  if (is_captured (self, position))
    return TRUE;
  if (g_hash_table_lookup_extended (self->known, &key, NULL, &known))
    return GPOINTER_TO_INT (known);
  if (++self->n_positions > self->max_positions)
    return FALSE;

  /* Only a fight that goes round in circles lasts so long, and then the chain has not died. */
  gboolean is_shut_in = list_tries (self, position, &tries);
  if (depth > MAX_DEPTH + 2 * self->chain.stones.length)
    return FALSE;

  gboolean attacks = position->turn != self->defender;
  gboolean wins = find_winning_try (self, position, &tries, is_shut_in, depth) >= 0;
  gboolean is_dead = tries.length > 0 && wins == attacks;

  g_hash_table_insert (self->known, g_memdup2 (&key, sizeof key), GINT_TO_POINTER (is_dead));
  return is_dead;
}

/* A defender who loses resists to the end. An attacker who loses goes on while there are ataris. */
static void
find_line (Reader *self, Position position, QsGoSequence *line)
{
  while (line->length < QS_GO_MAX_LINE && !is_captured (self, &position)) {
    Tries tries;
    gboolean is_shut_in = list_tries (self, &position, &tries);
    int winning = find_winning_try (self, &position, &tries, is_shut_in, line->length);

    if (tries.length == 0)
      return;

    Try move = tries.items[MAX (winning, 0)];
    if (winning < 0 && position.turn != self->defender && (is_shut_in || move.n_liberties > 1))
      return;
    make_try (self, &position, move, is_shut_in);
    line->points[line->length++] = move.point;
  }
}

QsGoFate
qs_go_reading_find_fate (const QsGoFight *fight, QsGoSequence *line)
{
  g_return_val_if_fail (fight != NULL, QS_GO_FATE_UNKNOWN);
  g_return_val_if_fail (qs_go_board_has_stone (fight->board, fight->target), QS_GO_FATE_UNKNOWN);

  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree Reader *self = g_new0 (Reader, 1);
  Position position = { .board = *fight->board, .turn = fight->turn };

  self->target = fight->target;
  self->defender = qs_go_board_get (fight->board, fight->target);
  self->ko_winner = fight->ko_winner;
  self->max_positions = fight->max_positions > 0 ? fight->max_positions : MAX_POSITIONS;
  self->known = known;

  /* The most direct attack comes first, so that a ladder is shown as a ladder. */
  gboolean is_dead = dies (self, &position, 0);
  while (!is_dead && position.n_quiet_left < QUIET_MOVES) {
    position.n_quiet_left++;
    is_dead = dies (self, &position, 0);
  }

  if (line != NULL)
    line->length = 0;
  if (self->n_positions > self->max_positions)
    return QS_GO_FATE_UNKNOWN;
  if (line != NULL)
    find_line (self, position, line);
  return is_dead ? QS_GO_FATE_CAPTURED : QS_GO_FATE_SAFE;
}

gboolean
qs_go_reading_is_shut_in (const QsGoBoard *board, QsGoPoint target)
{
  g_return_val_if_fail (qs_go_board_has_stone (board, target), FALSE);

  g_autofree Reader *self = g_new0 (Reader, 1);
  Tries room;

  self->target = target;
  self->defender = qs_go_board_get (board, target);
  return find_room (self, board, &room);
}

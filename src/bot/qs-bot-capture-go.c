#include "qs-bot-capture-go.h"

#include "qs-bot-ending.h"

#include <string.h>

#define WIN 1000 /* More than any number of stones. */
#define UNBEATEN (2 * WIN)
#define MAX_POSITIONS 20000
#define ATARI_WEIGHT 8
#define PRESSURE_WEIGHT 3

typedef struct {
  QsGoBoard board;
  QsGoColor turn;
  QsGoPoint ko;
  int prisoners[QS_GO_N_COLORS];
} Node;

typedef struct {
  int goal;
  int n_positions_left;
} Reading;

typedef struct {
  int length;
  QsGoPoint points[QS_BOT_MAX_AREA];
  gboolean is_in_atari; /* The side to move has a group with one liberty. */
} ForcingMoves;

static Node
play (const Node *node, QsGoPoint point)
{
  Node next = *node;
  QsGoMove move = qs_go_move (node->turn, point);
  QsGoCapture capture;

  next.turn = qs_go_opponent (node->turn);
  next.ko = QS_GO_NO_POINT;
  if (point == QS_GO_PASS)
    return next;

  qs_go_board_play (&next.board, move, &capture);
  next.ko = qs_go_board_find_ko (&next.board, move, &capture);
  next.prisoners[qs_go_opponent (capture.color)] += capture.stones.length;
  return next;
}

static void
add_move (ForcingMoves *moves, QsGoPoint point, gboolean captures)
{
  int index = 0;

  while (index < moves->length && moves->points[index] != point)
    index++;
  if (index == moves->length)
    moves->points[moves->length++] = point;

  /* A capture is tried first, since it often makes reading the rest needless. */
  if (captures) {
    moves->points[index] = moves->points[0];
    moves->points[0] = point;
  }
}

/* Captures, escapes from atari, and ataris. */
static void
list_forcing_moves (const Node *node, ForcingMoves *moves)
{
  guint8 is_seen[QS_GO_N_CELLS] = { FALSE };
  QsGoGroup group;

  moves->length = 0;
  moves->is_in_atari = FALSE;
  for (QsGoPoint point = 0; point < qs_go_board_get_end (&node->board); point++) {
    if (is_seen[point] || !qs_go_board_has_stone (&node->board, point))
      continue;

    gboolean is_own = qs_go_board_get (&node->board, point) == node->turn;
    qs_go_board_find_group (&node->board, point, &group);
    for (int i = 0; i < group.stones.length; i++)
      is_seen[group.stones.items[i]] = TRUE;
    if (group.liberties.length > (is_own ? 1 : 2))
      continue;

    if (is_own)
      moves->is_in_atari = TRUE;
    for (int i = 0; i < group.liberties.length; i++)
      if (group.liberties.items[i] != node->ko)
        add_move (moves, group.liberties.items[i], !is_own && group.liberties.length == 1);
  }
}

/* Negamax with alpha-beta pruning: the lead in prisoners that the side to move can force. The
 * sooner a win comes, the more it is worth. */
static int
read_ahead (Reading *reading, const Node *node, int depth, int alpha, int beta)
{
  int own = node->prisoners[node->turn];
  int opposing = node->prisoners[qs_go_opponent (node->turn)];
  ForcingMoves moves;

  if (opposing >= reading->goal)
    return -WIN - depth;
  if (own >= reading->goal)
    return WIN + depth;
  if (depth == 0 || reading->n_positions_left <= 0)
    return own - opposing;

  reading->n_positions_left--;
  list_forcing_moves (node, &moves);
  beta = MIN (beta, WIN + depth - 1); /* Nothing beats a win with this move. */

  /* Playing elsewhere keeps things as they are, unless it leaves a group to be taken. */
  int best = own - opposing;
  if (moves.is_in_atari) {
    Node next = play (node, QS_GO_PASS);

    best = -read_ahead (reading, &next, MIN (depth - 1, 1), -UNBEATEN, UNBEATEN);
  }

  for (int i = 0; i < moves.length && best < beta; i++) {
    Node next = play (node, moves.points[i]);

    if (!qs_go_board_has_stone (&next.board, moves.points[i]))
      continue;

    int value = -read_ahead (reading, &next, depth - 1, -beta, -MAX (alpha, best));
    best = MAX (best, value);
  }
  return best;
}

/* Returns the best of @values, which has one for each move of the policy. The others are only
 * known to be worse. */
static int
rate_moves (Reading *reading, const QsBotGame *game, const float *policy, int depth, int *values)
{
  Node root = {
    .board = *qs_go_position_get_board (game->position),
    .turn = qs_go_position_get_turn (game->position),
    .prisoners[QS_GO_BLACK] = qs_go_position_get_prisoners (game->position, QS_GO_BLACK),
    .prisoners[QS_GO_WHITE] = qs_go_position_get_prisoners (game->position, QS_GO_WHITE),
  };
  int best = -UNBEATEN;

  for (int i = 0; i <= qs_bot_game_get_area (game); i++) {
    values[i] = -UNBEATEN;
    if (policy[i] < 0)
      continue;

    Node next = play (&root, qs_bot_point_at (&game->setup, i));
    values[i] = -read_ahead (reading, &next, depth - 1, -UNBEATEN, 1 - best);
    best = MAX (best, values[i]);
  }
  return best;
}

static float
weigh_pressure (const QsGoBoard *board, QsGoMove move)
{
  int fewest_liberties = G_MAXINT;
  QsGoGroup group;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint beside = qs_go_point_neighbour (move.point, direction);

    if (qs_go_board_get (board, beside) == qs_go_opponent (move.color)) {
      qs_go_board_find_group (board, beside, &group);
      fewest_liberties = MIN (fewest_liberties, group.liberties.length - 1);
    }
  }
  if (fewest_liberties <= 1)
    return ATARI_WEIGHT;
  return fewest_liberties == 2 ? PRESSURE_WEIGHT : 1;
}

static void
favour_pressure (const QsBotGame *game, float *policy)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsGoColor turn = qs_go_position_get_turn (game->position);
  int area = qs_bot_game_get_area (game);
  float sum = 0;

  for (int i = 0; i < area; i++)
    if (policy[i] > 0)
      policy[i] *= weigh_pressure (board, qs_go_move (turn, qs_bot_point_at (&game->setup, i)));
  for (int i = 0; i <= area; i++)
    sum += MAX (policy[i], 0);
  for (int i = 0; i <= area; i++)
    if (policy[i] > 0)
      policy[i] /= sum;
}

void
qs_bot_capture_go_narrow (const QsBotGame *game, int depth, QsBotEvaluation *evaluation)
{
  g_return_if_fail (game->setup.capture_goal > 0 && depth > 0);

  Reading reading = { .goal = game->setup.capture_goal, .n_positions_left = MAX_POSITIONS };
  int area = qs_bot_game_get_area (game);
  int values[QS_BOT_MAX_AREA + 1] = { 0 };
  int best = 0;

  /* One move deeper each time, so that there is a whole answer when the positions run out. */
  for (int reached = 1; reached <= depth; reached++) {
    int deeper_values[QS_BOT_MAX_AREA + 1] = { 0 };
    int deeper_best = rate_moves (&reading, game, evaluation->policy, reached, deeper_values);

    if (reading.n_positions_left <= 0)
      break;
    memcpy (values, deeper_values, sizeof values);
    best = deeper_best;
  }

  for (int i = 0; i <= area; i++)
    if (values[i] < best)
      evaluation->policy[i] = -1;
    else if (evaluation->policy[i] >= 0)
      evaluation->policy[i] = MAX (evaluation->policy[i], G_MINFLOAT);
  favour_pressure (game, evaluation->policy);
}

static gboolean
touches_dead_stone (const QsBotGame *game, const QsBotEvaluation *evaluation, QsGoPoint point)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsGoColor turn = qs_go_position_get_turn (game->position);

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint beside = qs_go_point_neighbour (point, direction);

    if (qs_go_board_get (board, beside) == qs_go_opponent (turn) &&
        qs_bot_ending_is_dead (game, evaluation, beside))
      return TRUE;
  }
  return FALSE;
}

QsGoPoint
qs_bot_capture_go_attack_dead (const QsBotGame *game, const QsBotEvaluation *evaluation)
{
  QsGoPoint best = QS_GO_PASS;
  float best_prior = 0;

  for (int i = 0; i < qs_bot_game_get_area (game); i++) {
    QsGoPoint point = qs_bot_point_at (&game->setup, i);

    if (evaluation->policy[i] > best_prior && touches_dead_stone (game, evaluation, point)) {
      best = point;
      best_prior = evaluation->policy[i];
    }
  }
  return best;
}

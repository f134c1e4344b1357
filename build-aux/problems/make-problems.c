/* Makes Queenstone's own problems, from games that the built-in network plays carelessly against
 * itself, and from shapes that it fights over. A seed gives the same problems on one machine.
 *
 * Usage: make-problems SEED N_GAMES N_SHAPES > data/problems.sgf */
#include "groups.h"
#include "qs-bot-network-loader.h"
#include "qs-bot-weak-policy.h"
#include "qs-life-intuition.h"
#include "qs-life-map.h"
#include "shapes.h"
#include "tactics.h"

#include <math.h>
#include <stdlib.h>

#define LARGE_BOARD 13
#define GAMES_PER_LARGE_ONE 4
#define FULL_SHARE 0.62      /* Of the board, where a game is given up. */
#define CROWDED_SHARE 0.42   /* Beyond it, a single chain is hard to make out. */
#define MOVES_AFTER_A_FIND 8 /* Without any, so that problems do not look alike. */
#define NEARBY 2
#define MOVES_IN_A_SHAPE 6
#define SHAPE_TEMPERATURE 1.5

typedef struct {
  const QsBotNetwork *network;
  QsBotWorkspace *workspace;
  GRand *random;
  Bank *bank;
} Maker;

/* Games */

/* Only the chains at and beside the last move have anything new to ask. */
static gboolean
look_around (Maker *self, const QsLifePosition *position, QsGoPoint last, gboolean is_crowded)
{
  QsLifeMap seen = { 0 };
  QsGoGroup chain;

  for (int direction = -1; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint point = direction < 0 ? last : qs_go_point_neighbour (last, direction);

    if (!qs_go_board_has_stone (&position->board, point) || seen.at[point])
      continue;

    qs_go_board_find_group (&position->board, point, &chain);
    qs_life_map_mark (&seen, &chain.stones);
    if (find_tactics (self->bank, self->workspace, position, point, is_crowded) ||
        find_life_and_death (self->bank, self->network, position, point))
      return TRUE;
  }
  return FALSE;
}

/* Nets and snapbacks are rare, so it also looks at what one more move nearby would lead to. */
static gboolean
look_ahead (Maker *self, const QsLifePosition *position, QsGoPoint last)
{
  QS_LIFE_FOREACH_POINT (point, &position->board) {
    if (abs (qs_go_point_column (point) - qs_go_point_column (last)) > NEARBY ||
        abs (qs_go_point_row (point) - qs_go_point_row (last)) > NEARBY ||
        !qs_life_position_allows (position, point))
      continue;

    QsLifePosition after = *position;
    qs_life_position_play (&after, point);
    for (int direction = -1; direction < QS_GO_N_DIRECTIONS && after.ko == QS_GO_NO_POINT;
         direction++) {
      QsGoPoint target = direction < 0 ? point : qs_go_point_neighbour (point, direction);

      after.turn = qs_go_opponent (qs_go_board_get (&after.board, target));
      if (qs_go_board_has_stone (&after.board, target) &&
          (direction < 0 || after.turn == position->turn) &&
          find_tactics (self->bank, self->workspace, &after, target, TRUE))
        return TRUE;
    }
  }
  return FALSE;
}

static void
play_game (Maker *self, int size)
{
  g_autoptr (QsGoPosition) played = qs_go_position_new (size, size, QS_GO_RULES_CHINESE);
  QsBotGame game = { { size, size, .komi = 7, .rule_set = QS_GO_RULES_CHINESE }, played };
  QsBotWeakPolicy weakness = { g_rand_double_range (self->random, 0.1, 0.5), INFINITY };
  int next_look = 0;

  for (int n_moves = 0; n_moves < FULL_SHARE * size * size; n_moves++) {
    QsBotEvaluation evaluation;
    QsLifePosition position;

    qs_bot_evaluate (self->workspace, &game, n_moves % QS_BOT_N_SYMMETRIES, &evaluation);

    QsGoPoint point = qs_bot_weak_policy_choose (&game, &evaluation, weakness, self->random);
    if (point == QS_GO_PASS)
      return;
    qs_go_position_play (played, qs_go_move (qs_go_position_get_turn (played), point), NULL);
    qs_life_position_init (&position, played, qs_go_position_get_turn (played));
    if (position.ko != QS_GO_NO_POINT)
      continue;

    /* Either side may be to move, since the other may have played elsewhere. */
    QS_GO_FOREACH_PLAYER (turn) {
      position.turn = turn;
      if (n_moves >= next_look &&
          (look_around (self, &position, point, n_moves > CROWDED_SHARE * size * size) ||
           look_ahead (self, &position, point)))
        next_look = n_moves + MOVES_AFTER_A_FIND;
    }
  }
}

/* Shapes */

/* A stone that is played outside the wall would look odd. */
static gboolean
is_aside (const QsGoBoard *board, QsGoPoint point)
{
  QsLifeMap group = { 0 };

  QS_LIFE_FOREACH_POINT (each, board) {
    group.at[each] = qs_go_board_get (board, each) == QS_GO_WHITE;
  }
  return qs_life_map_measure_distances (&group, board).at[point] > NEARBY;
}

static QsGoPoint
draw_move (Maker *self, const QsGoBoard *board, const GArray *candidates)
{
  QsGoPoint chosen = QS_GO_PASS;
  double total = 0;

  for (guint i = 0; i < candidates->len; i++) {
    const QsLifeCandidate *candidate = &g_array_index (candidates, QsLifeCandidate, i);
    double weight = pow (candidate->chance, 1 / SHAPE_TEMPERATURE);

    if (is_aside (board, candidate->point))
      continue;
    total += weight;
    if (g_rand_double (self->random) * total < weight)
      chosen = candidate->point;
  }
  return chosen;
}

static void
fight_over_shape (Maker *self)
{
  QsLifePosition position = { .turn = g_rand_boolean (self->random) ? QS_GO_BLACK : QS_GO_WHITE };
  QsGoPoint target = make_shape (&position.board, self->random);
  QsLifeScene scene;

  if (target == QS_GO_NO_POINT)
    return;

  qs_life_scene_find (&scene, &position.board, target);

  g_autoptr (QsLifeIntuition) intuition =
      qs_life_intuition_new (self->network, &scene, &position.board);
  for (int i = 0; i < MOVES_IN_A_SHAPE && qs_go_board_get (&position.board, target) == QS_GO_WHITE;
       i++) {
    if (position.ko == QS_GO_NO_POINT &&
        find_life_and_death (self->bank, self->network, &position, target))
      return;

    g_autoptr (GArray) candidates = qs_life_intuition_list_moves (intuition, &position, 1);
    qs_life_position_play (&position, draw_move (self, &position.board, candidates));
  }
}

static guint
read_number (const char *text)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL))
    g_error ("“%s” is no number", text);
  return (guint) number;
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    g_error ("Usage: make-problems SEED N_GAMES N_SHAPES");

  g_autoptr (QsBotNetwork) network = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  g_autoptr (GRand) random = g_rand_new_with_seed (read_number (argv[1]));
  g_autoptr (Bank) bank = bank_new ();
  Maker self = { network, workspace, random, bank };
  guint n_games = read_number (argv[2]);
  guint n_shapes = read_number (argv[3]);

  /* Shapes make the clearer problems of life and death, so they have the first pick. */
  for (guint i = 0; i < n_shapes; i++)
    fight_over_shape (&self);
  for (guint i = 0; i < n_games; i++)
    play_game (&self, i % GAMES_PER_LARGE_ONE == 0 ? LARGE_BOARD : SMALL_BOARD);
  bank_print (bank);
  return 0;
}

#include "qs-mistake-kind.h"

#include "qs-go-ladder.h"
#include "qs-go-reading.h"
#include "qs-life-proof.h"

#define NEAR 2
#define MIN_FAR 4
#define MIN_GROUP_STONES 4    /* Losing fewer is no matter of life and death. */
#define MIN_LOSS_OF_A_GROUP 5 /* In points. A smaller loss is not worth a search. */
#define POSITIONS_FOR_A_QUESTION 30000

static const QsGoBoard *
get_board (const QsMistake *self)
{
  return qs_go_position_get_board (self->before);
}

static QsGoBoard
play (const QsGoBoard *board, QsGoColor color, QsGoPoint point)
{
  QsGoBoard after = *board;
  QsGoCapture capture;

  qs_go_board_play (&after, qs_go_move (color, point), &capture);
  return after;
}

static int
count_liberties (const QsGoBoard *board, QsGoPoint point)
{
  QsGoGroup group;

  if (!qs_go_board_has_stone (board, point))
    return 0;
  qs_go_board_find_group (board, point, &group);
  return group.liberties.length;
}

/* Ataris and ladders */

/* The move left stones in atari that the engine's move would have got out of it for good. */
static gboolean
ignores_atari (const QsMistake *self)
{
  QsGoColor color = self->played.color;
  QsGoBoard after_played = play (get_board (self), color, self->played.point);
  QsGoBoard after_better = play (get_board (self), color, self->better);
  QsGoPoints in_atari;

  qs_go_board_find_atari (get_board (self), &in_atari);
  for (int i = 0; i < in_atari.length; i++) {
    QsGoPoint stone = in_atari.items[i];
    QsGoFight fight = { .board = &after_better, .target = stone, .turn = qs_go_opponent (color) };
    QsGoGroup group;

    qs_go_board_find_group (get_board (self), stone, &group);
    if (qs_go_board_get (get_board (self), stone) == color &&
        self->played.point != group.liberties.items[0] &&
        count_liberties (&after_played, stone) == 1 && count_liberties (&after_better, stone) > 1 &&
        qs_go_reading_find_fate (&fight, NULL) == QS_GO_FATE_SAFE)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_caught_in_ladder (const QsGoBoard *board, QsGoPoint stone)
{
  QsGoGroup group;
  QsGoPoint attacks[2];

  qs_go_board_find_group (board, stone, &group);
  return qs_go_ladder_captures (board, &group, QS_GO_NO_POINT, attacks);
}

/* The move ran out of atari to two liberties, and a ladder still takes the stones. */
static gboolean
runs_in_vain (const QsMistake *self, const QsGoBoard *after, QsGoPoint stone)
{
  return qs_go_board_get (get_board (self), stone) == self->played.color &&
         count_liberties (get_board (self), stone) == 1 && count_liberties (after, stone) == 2 &&
         is_caught_in_ladder (after, stone);
}

/* The stones have just run out of atari, the move is atari again, and the ladder does not work. */
static gboolean
chases_in_vain (const QsMistake *self, const QsGoBoard *after, QsGoPoint stone)
{
  QsGoPoint last = qs_go_position_get_last_move (self->before).point;
  QsGoBoard earlier;
  QsGoGroup group;

  if (qs_go_board_get (after, stone) != qs_go_opponent (self->played.color) ||
      !qs_go_point_is_intersection (last) || count_liberties (after, stone) != 1)
    return FALSE;

  qs_go_board_find_group (after, stone, &group);
  qs_go_position_recall_board (self->before, 1, &earlier);
  for (int i = 0; i < group.stones.length; i++)
    if (count_liberties (&earlier, group.stones.items[i]) == 1)
      return qs_go_points_contain (&group.stones, last) && !is_caught_in_ladder (after, stone);
  return FALSE;
}

static gboolean
fails_in_ladder (const QsMistake *self)
{
  if (self->played.point == QS_GO_PASS)
    return FALSE;

  QsGoBoard after = play (get_board (self), self->played.color, self->played.point);

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint stone = qs_go_point_neighbour (self->played.point, direction);

    if (runs_in_vain (self, &after, stone) || chases_in_vain (self, &after, stone))
      return TRUE;
  }
  return FALSE;
}

/* Life and death */

/* What is proved of the group once the mover has played on @point. */
static QsLifeStatus
prove_status (const QsMistake *self, QsLifeProof *proof, QsGoPoint point)
{
  QsLifePosition position;

  qs_life_position_init (&position, self->before, self->played.color);
  if (point != QS_GO_PASS && !qs_life_position_allows (&position, point))
    return QS_LIFE_UNKNOWN;
  qs_life_position_play (&position, point);

  QsLifeStatus status = qs_life_proof_find_status (proof, &position);
  if (status == QS_LIFE_UNKNOWN || !qs_life_proof_holds_with_gaps (proof, &position, status))
    return QS_LIFE_UNKNOWN;
  return status;
}

static gboolean
is_alive (QsLifeStatus status)
{
  return status == QS_LIFE_ALIVE || status == QS_LIFE_SEKI;
}

/* A stone on the wall may change the fight in a way that the scene misses. */
static gboolean
is_beside_region (const QsLifeScene *scene, const QsGoBoard *board, QsGoPoint point)
{
  if (point == QS_GO_PASS || scene->roles[point] == QS_LIFE_REGION)
    return FALSE;

  for (int other = 0; other < qs_go_board_get_end (board); other++)
    if (qs_go_board_contains (board, other) && scene->roles[other] == QS_LIFE_REGION &&
        qs_go_point_get_distance (other, point) <= 1)
      return TRUE;
  return FALSE;
}

static QsMistakeKind
judge_group (const QsMistake *self, const QsLifeScene *scene, const QsBotNetwork *network,
             GCancellable *cancellable)
{
  g_autoptr (QsLifeIntuition) intuition = qs_life_intuition_new (network, scene, get_board (self));
  g_autoptr (QsLifeProof) proof = qs_life_proof_new (scene, get_board (self), intuition);
  QsGoPoint played =
      scene->roles[self->played.point] == QS_LIFE_REGION ? self->played.point : QS_GO_PASS;

  qs_life_proof_set_budget (proof,
                            (QsLifeBudget){ POSITIONS_FOR_A_QUESTION, G_MAXINT64, cancellable });

  QsLifeStatus after_better = prove_status (self, proof, self->better);
  if (scene->defender == self->played.color)
    return is_alive (after_better) && prove_status (self, proof, played) == QS_LIFE_DEAD
               ? QS_MISTAKE_MISSED_LIFE
               : QS_MISTAKE_OTHER;
  return after_better == QS_LIFE_DEAD && is_alive (prove_status (self, proof, played))
             ? QS_MISTAKE_MISSED_KILL
             : QS_MISTAKE_OTHER;
}

/* The groups in question are those that the engine's move is next to. */
static QsMistakeKind
judge_life (const QsMistake *self, const QsBotNetwork *network, GCancellable *cancellable)
{
  const QsGoBoard *board = get_board (self);
  g_autofree QsLifeScene *scene = g_new (QsLifeScene, 1);
  guint8 is_judged[QS_GO_N_CELLS] = { FALSE };
  QsMistakeKind kind = QS_MISTAKE_OTHER;

  for (int stone = 0; stone < qs_go_board_get_end (board) && kind == QS_MISTAKE_OTHER; stone++) {
    int n_stones = 0;

    if (is_judged[stone] || !qs_go_board_has_stone (board, stone) ||
        qs_go_point_get_distance (stone, self->better) > NEAR)
      continue;

    qs_life_scene_find (scene, board, stone);
    for (int point = 0; point < QS_GO_N_CELLS; point++) {
      if (scene->is_in_group[point] && qs_go_board_get (board, point) == scene->defender) {
        is_judged[point] = TRUE;
        n_stones++;
      }
    }
    if (!scene->is_open && n_stones >= MIN_GROUP_STONES &&
        scene->roles[self->better] == QS_LIFE_REGION &&
        !is_beside_region (scene, board, self->played.point))
      kind = judge_group (self, scene, network, cancellable);
  }
  return kind;
}

/* The whole board */

static gboolean
answers_locally (const QsMistake *self)
{
  QsGoPoint last = qs_go_position_get_last_move (self->before).point;
  int far = MAX (MIN_FAR, MAX (get_board (self)->width, get_board (self)->height) / 3);

  return qs_go_point_is_intersection (last) && self->played.point != QS_GO_PASS &&
         qs_go_point_get_distance (self->played.point, last) <= NEAR &&
         qs_go_point_get_distance (self->better, last) >= far &&
         qs_go_point_get_distance (self->better, self->played.point) >= far;
}

static gboolean
is_playable (const QsMistake *self, QsGoPoint point)
{
  return qs_go_position_check (self->before, qs_go_move (self->played.color, point)) == QS_GO_LEGAL;
}

QsMistakeKind
qs_mistake_find_kind (const QsMistake *self, const QsBotNetwork *network, GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && network != NULL, QS_MISTAKE_OTHER);

  if (!is_playable (self, self->played.point) || !is_playable (self, self->better))
    return QS_MISTAKE_OTHER;
  if (fails_in_ladder (self))
    return QS_MISTAKE_FAILED_LADDER;
  if (self->better == QS_GO_PASS)
    return QS_MISTAKE_OTHER;
  if (ignores_atari (self))
    return QS_MISTAKE_IGNORED_ATARI;

  QsMistakeKind kind = self->loss >= MIN_LOSS_OF_A_GROUP ? judge_life (self, network, cancellable)
                                                         : QS_MISTAKE_OTHER;

  if (kind == QS_MISTAKE_OTHER && answers_locally (self))
    return QS_MISTAKE_ANSWERED_LOCALLY;
  return kind;
}

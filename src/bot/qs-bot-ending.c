#include "qs-bot-ending.h"

#include "qs-go-area.h"

/* Ownership runs from -1 to 1. */
#define TERRITORY_OWNERSHIP 0.8F
#define DEAD_STONE_OWNERSHIP 0.5F
#define NOTABLE_SWING 0.6F

/* Shares of the board that are covered with stones. */
#define LATE_FILL 0.4
#define EARLIEST_FILL 0.25
#define NOTABLE_PASS_PRIOR 0.05F

typedef struct {
  QsBotWorkspace *workspace;
  const QsBotGame *game;
  const QsBotEvaluation *evaluation;
  QsGoColor turn;
} Ending;

static float
get_ownership (const QsBotGame *game, const QsBotEvaluation *evaluation, QsGoPoint point,
               QsGoColor color)
{
  float white = evaluation->ownership[qs_bot_index_of (&game->setup, point)];

  return color == QS_GO_WHITE ? white : -white;
}

gboolean
qs_bot_ending_is_near (const QsBotGame *game, const QsBotEvaluation *evaluation)
{
  int area = qs_bot_game_get_area (game);
  double fill = (double) qs_bot_game_count_stones (game) / area;

  return qs_go_position_get_passes (game->position) > 0 || fill >= LATE_FILL ||
         (fill >= EARLIEST_FILL && evaluation->policy[area] >= NOTABLE_PASS_PRIOR);
}

gboolean
qs_bot_ending_is_dead (const QsBotGame *game, const QsBotEvaluation *evaluation, QsGoPoint stone)
{
  QsGoColor color = qs_go_board_get (qs_go_position_get_board (game->position), stone);

  return get_ownership (game, evaluation, stone, qs_go_opponent (color)) >= DEAD_STONE_OWNERSHIP;
}

gboolean
qs_bot_ending_is_territory (const QsBotGame *game, const QsBotEvaluation *evaluation,
                            QsGoPoint point)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsGoColor owner =
      get_ownership (game, evaluation, point, QS_GO_WHITE) > 0 ? QS_GO_WHITE : QS_GO_BLACK;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint beside = qs_go_point_neighbour (point, direction);

    if (qs_go_board_get (board, beside) == qs_go_opponent (owner) &&
        get_ownership (game, evaluation, beside, owner) < DEAD_STONE_OWNERSHIP)
      return FALSE;
  }
  return get_ownership (game, evaluation, point, owner) >= TERRITORY_OWNERSHIP;
}

/* For a pass it only hands the turn over, so that the game does not look about to end. */
static void
evaluate_after (const Ending *self, QsGoPoint point, QsBotEvaluation *evaluation)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (self->game->position);

  if (point == QS_GO_PASS)
    qs_go_position_set_up (position, NULL, 0, qs_go_opponent (self->turn));
  else
    qs_go_position_play (position, qs_go_move (self->turn, point), NULL);
  qs_bot_evaluate (self->workspace,
                   &(QsBotGame){ .setup = self->game->setup, .position = position }, 0, evaluation);
}

/* How many points are clearly more the mover's after playing @point than after passing, less those
 * that are clearly less so. */
static int
count_gain (const Ending *self, QsGoPoint point)
{
  QsBotEvaluation played;
  QsBotEvaluation passed;
  int gain = 0;

  evaluate_after (self, point, &played);
  evaluate_after (self, QS_GO_PASS, &passed);
  for (int i = 0; i < qs_bot_game_get_area (self->game); i++) {
    float swing = played.ownership[i] - passed.ownership[i];

    if (qs_bot_point_at (&self->game->setup, i) == point)
      continue;
    if (swing > NOTABLE_SWING)
      gain++;
    else if (swing < -NOTABLE_SWING)
      gain--;
  }
  return self->turn == QS_GO_WHITE ? gain : -gain;
}

/* The point with the highest prior, or QS_GO_PASS if there is none. */
static QsGoPoint
find_likeliest (const Ending *self, gboolean outside_territory)
{
  QsGoPoint best = QS_GO_PASS;
  float best_prior = 0;

  for (int i = 0; i < qs_bot_game_get_area (self->game); i++) {
    QsGoPoint point = qs_bot_point_at (&self->game->setup, i);

    if (self->evaluation->policy[i] > best_prior &&
        !(outside_territory && qs_bot_ending_is_territory (self->game, self->evaluation, point))) {
      best = point;
      best_prior = self->evaluation->policy[i];
    }
  }
  return best;
}

/* Whether a count of the board as it stands would give the other side stones that are dead. */
static gboolean
has_dead_to_capture (const Ending *self)
{
  const QsGoRules *rules = qs_go_rules_get (self->game->setup.rule_set);
  guint8 owners[QS_GO_N_CELLS];

  if (rules->counts_territory)
    return FALSE;

  qs_go_area_find (qs_go_position_get_board (self->game->position), rules->allows_suicide, owners);
  for (int i = 0; i < qs_bot_game_get_area (self->game); i++) {
    QsGoPoint point = qs_bot_point_at (&self->game->setup, i);

    if (owners[point] == qs_go_opponent (self->turn) &&
        get_ownership (self->game, self->evaluation, point, self->turn) >= DEAD_STONE_OWNERSHIP)
      return TRUE;
  }
  return FALSE;
}

QsGoPoint
qs_bot_ending_choose_move (QsBotWorkspace *workspace, const QsBotGame *game,
                           const QsBotEvaluation *evaluation, QsGoPoint wanted,
                           gboolean captures_dead)
{
  Ending self = {
    .workspace = workspace,
    .game = game,
    .evaluation = evaluation,
    .turn = qs_go_position_get_turn (game->position),
  };
  QsGoPoint likeliest = wanted != QS_GO_PASS ? wanted : find_likeliest (&self, FALSE);
  gboolean may_pass = evaluation->policy[qs_bot_game_get_area (game)] >= 0;

  if (likeliest == QS_GO_PASS || !may_pass || !qs_bot_ending_is_near (game, evaluation))
    return likeliest;
  if (wanted != QS_GO_PASS && !qs_bot_ending_is_territory (game, evaluation, wanted))
    return wanted;
  if (count_gain (&self, likeliest) > 0)
    return likeliest;

  /* A neutral point is filled, unless it is a liberty in a seki. */
  QsGoPoint neutral = find_likeliest (&self, TRUE);
  if (neutral != QS_GO_PASS && count_gain (&self, neutral) >= 0)
    return neutral;

  if (captures_dead && has_dead_to_capture (&self))
    return find_likeliest (&self, FALSE);
  return QS_GO_PASS;
}

/* Capturing dead stones */

/* The likeliest of the points that are @open and do no harm, or QS_GO_PASS. It closes each point
 * that it tries. */
static QsGoPoint
find_harmless (const Ending *self, guint8 *open)
{
  const float *policy = self->evaluation->policy;

  for (;;) {
    int best = -1;

    for (int i = 0; i < qs_bot_game_get_area (self->game); i++)
      if (open[i] && policy[i] >= 0 && (best < 0 || policy[i] > policy[best]))
        best = i;
    if (best < 0)
      return QS_GO_PASS;

    QsGoPoint point = qs_bot_point_at (&self->game->setup, best);
    if (count_gain (self, point) >= 0)
      return point;
    open[best] = FALSE;
  }
}

static void
mark_liberties (const Ending *self, const QsGoGroup *group, guint8 *marks)
{
  for (int i = 0; i < group->liberties.length; i++)
    marks[qs_bot_index_of (&self->game->setup, group->liberties.items[i])] = TRUE;
}

/* Marks the liberties of the mover's groups around @point. One of them may have to be connected or
 * given room before it can close in. */
static void
mark_approach_moves (const Ending *self, QsGoPoint point, guint8 *marks)
{
  const QsGoBoard *board = qs_go_position_get_board (self->game->position);
  QsGoGroup group;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
    QsGoPoint beside = qs_go_point_neighbour (point, direction);

    if (qs_go_board_get (board, beside) == self->turn) {
      qs_go_board_find_group (board, beside, &group);
      mark_liberties (self, &group, marks);
    }
  }
}

QsGoPoint
qs_bot_ending_choose_capture (QsBotWorkspace *workspace, const QsBotGame *game,
                              const QsGoDead *dead)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsBotEvaluation evaluation;
  Ending self = {
    .workspace = workspace,
    .game = game,
    .evaluation = &evaluation,
    .turn = qs_go_position_get_turn (game->position),
  };
  guint8 liberties[QS_BOT_MAX_AREA] = { FALSE };
  guint8 approach_moves[QS_BOT_MAX_AREA] = { FALSE };
  QsGoGroup group;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++) {
    if (!dead->at[point] || qs_go_board_get (board, point) != qs_go_opponent (self.turn))
      continue;
    qs_go_board_find_group (board, point, &group);
    mark_liberties (&self, &group, liberties);
    for (int i = 0; i < group.liberties.length; i++)
      mark_approach_moves (&self, group.liberties.items[i], approach_moves);
  }

  qs_bot_evaluate (workspace, game, 0, &evaluation);

  QsGoPoint liberty = find_harmless (&self, liberties);
  return liberty != QS_GO_PASS ? liberty : find_harmless (&self, approach_moves);
}

#include "tactics.h"

#include "qs-bot-dead.h"
#include "qs-bot-evaluator.h"
#include "qs-go-ladder.h"
#include "qs-go-reading.h"
#include "qs-life-map.h"

#define MOST_LIBERTIES 2
#define SHORTEST_LADDER 8 /* Moves after the first atari. */
#define POSITIONS_FOR_A_MOVE 1500
#define BREAKER_MOVE 6 /* Of the chase, where the defender would have extended. */
#define SHORT_CHASE 4
#define CLEAR_OWNERSHIP 0.5F
#define OBVIOUS_CHANCE 0.3F
#define SURPRISING_CHANCE 0.05F

typedef struct {
  QsBotWorkspace *workspace;
  Problem problem;
  QsGoFate wanted;
} Finding;

static int
count_liberties (const QsGoBoard *board, QsGoPoint point)
{
  QsGoGroup chain;

  if (!qs_go_board_has_stone (board, point))
    return 0;
  qs_go_board_find_group (board, point, &chain);
  return chain.liberties.length;
}

static QsLifePosition
play (const QsLifePosition *position, QsGoPoint point)
{
  QsLifePosition after = *position;

  qs_life_position_play (&after, point);
  return after;
}

/* Reading */

static QsGoFate
read_fate (const Finding *self, QsGoPoint point, QsGoColor ko_winner, QsGoSequence *line)
{
  QsLifePosition after = play (&self->problem.position, point);
  QsGoFight fight = { &after.board, self->problem.target, after.turn, ko_winner,
                      POSITIONS_FOR_A_MOVE };

  if (!qs_go_board_has_stone (&after.board, fight.target))
    return QS_GO_FATE_CAPTURED;
  return qs_go_reading_find_fate (&fight, line);
}

static void
add_answer (Problem *problem, QsGoPoint point, const QsGoSequence *rest)
{
  Answer *answer = &problem->answers[problem->n_answers++];

  *answer = (Answer){ .line = { .length = 1, .points = { point } }, .n_asked = 1 };
  for (int i = 0; i < MIN (rest->length, QS_GO_MAX_LINE - 1) && rest->points[i] != QS_GO_PASS; i++)
    answer->line.points[answer->line.length++] = rest->points[i];
}

/* Tries every move on the board. Returns FALSE if too many work, or any is in doubt. */
static gboolean
list_answers (Finding *self)
{
  const QsLifePosition *position = &self->problem.position;

  QS_LIFE_FOREACH_POINT (point, &position->board) {
    QsGoSequence rest = { 0 };

    if (!qs_life_position_allows (position, point))
      continue;

    QsGoFate fate = read_fate (self, point, qs_go_opponent (position->turn), &rest);
    if (fate == QS_GO_FATE_UNKNOWN ||
        (fate == self->wanted && self->problem.n_answers == MAX_ANSWERS))
      return FALSE;
    if (fate == self->wanted)
      add_answer (&self->problem, point, &rest);
  }
  return self->problem.n_answers > 0;
}

/* The network's view */

static void
evaluate (const Finding *self, const QsLifePosition *position, QsBotEvaluation *evaluation)
{
  QsBotGame game = qs_bot_game_for_scoring (self->workspace, &position->board);
  g_autoptr (QsGoPosition) held = game.position;

  qs_go_position_set_up (held, NULL, 0, position->turn);
  qs_bot_evaluate (self->workspace, &game, 0, evaluation);
}

static int
get_index (const Finding *self, QsGoPoint point)
{
  return qs_go_point_row (point) * self->problem.position.board.width + qs_go_point_column (point);
}

/* From -1 to 1, how far the target's place is the solver's after a move on @point. */
static float
measure_ownership (const Finding *self, QsGoPoint point)
{
  QsLifePosition after = play (&self->problem.position, point);
  QsBotEvaluation evaluation;

  evaluate (self, &after, &evaluation);
  return evaluation.ownership[get_index (self, self->problem.target)] *
         (after.turn == QS_GO_BLACK ? 1.0F : -1.0F);
}

/* Stones that would be lost again later make a dull problem. */
static gboolean
answers_last (const Finding *self)
{
  for (int i = 0; i < self->problem.n_answers; i++)
    if (measure_ownership (self, self->problem.answers[i].line.points[0]) < CLEAR_OWNERSHIP)
      return FALSE;
  return TRUE;
}

static int
grade_surprise (const Finding *self)
{
  QsBotEvaluation evaluation;
  float chance = 0;

  evaluate (self, &self->problem.position, &evaluation);
  for (int i = 0; i < self->problem.n_answers; i++)
    chance += evaluation.policy[get_index (self, self->problem.answers[i].line.points[0])];
  return (chance < OBVIOUS_CHANCE) + (chance < SURPRISING_CHANCE);
}

/* Themes */

/* The stone that is thrown in on @point is captured, and then its place captures the target. */
static gboolean
find_snapback (const Problem *problem, QsGoPoint point, Answer *answer)
{
  QsGoGroup stone;

  if (!qs_life_position_allows (&problem->position, point))
    return FALSE;

  QsLifePosition after = play (&problem->position, point);
  qs_go_board_find_group (&after.board, point, &stone);
  if (stone.stones.length > 1 || stone.liberties.length > 1 ||
      count_liberties (&after.board, problem->target) != 1 ||
      !qs_life_position_allows (&after, stone.liberties.items[0]))
    return FALSE;

  qs_life_position_play (&after, stone.liberties.items[0]);
  if (!qs_life_position_allows (&after, point))
    return FALSE;
  qs_life_position_play (&after, point);
  if (qs_go_board_has_stone (&after.board, problem->target))
    return FALSE;

  *answer = (Answer){ { 3, { point, stone.liberties.items[0], point } }, .n_asked = 3 };
  return TRUE;
}

/* One atari after another, away from the edge at first. */
static gboolean
is_ladder (const Problem *problem)
{
  const QsGoSequence *line = &problem->answers[0].line;
  QsLifePosition position = problem->position;

  for (int i = 0; i < MIN (line->length, SHORTEST_LADDER); i++) {
    qs_life_position_play (&position, line->points[i]);
    if (count_liberties (&position.board, problem->target) != 1 + i % 2 ||
        (i < SHORT_CHASE && qs_life_get_line (&position.board, line->points[i]) == 1))
      return FALSE;
  }
  return line->length > SHORTEST_LADDER;
}

static gboolean
is_net (const Problem *problem)
{
  for (int i = 0; i < problem->n_answers; i++) {
    QsLifePosition after = play (&problem->position, problem->answers[i].line.points[0]);

    if (count_liberties (&after.board, problem->target) != MOST_LIBERTIES ||
        qs_go_reading_is_shut_in (&after.board, problem->target))
      return FALSE;
  }
  return qs_life_get_line (&problem->position.board, problem->target) > 2;
}

static QsLifeLabel
label_capture (Finding *self)
{
  Problem *problem = &self->problem;
  int length = problem->answers[0].line.length;

  if (count_liberties (&problem->position.board, problem->target) == 1)
    return (QsLifeLabel){ QS_LIFE_THEME_CAPTURE, 1 };

  int surprise = grade_surprise (self);
  if (problem->n_answers == 1 &&
      find_snapback (problem, problem->answers[0].line.points[0], &problem->answers[0]))
    return (QsLifeLabel){ QS_LIFE_THEME_SNAPBACK, 2 + MIN (surprise, 1) };
  if (is_ladder (problem))
    return (QsLifeLabel){ QS_LIFE_THEME_LADDER, 2 + MIN (surprise, 1) };
  if (is_net (problem))
    return (QsLifeLabel){ QS_LIFE_THEME_NET, 3 + surprise / 2 };
  return (QsLifeLabel){ QS_LIFE_THEME_CAPTURE, 2 + (length > SHORT_CHASE + 1) + MIN (surprise, 1) };
}

static QsLifeLabel
label_escape (Finding *self)
{
  Problem *problem = &self->problem;
  QsGoPoint point = problem->answers[0].line.points[0];
  QsLifePosition after = play (&problem->position, point);
  QsGoGroup chain;

  /* The attacker has given up, so there is nothing to show. */
  for (int i = 0; i < problem->n_answers; i++)
    problem->answers[i].line.length = 1;

  qs_go_board_find_group (&problem->position.board, problem->target, &chain);
  if (chain.liberties.length == 1 && chain.liberties.items[0] == point &&
      count_liberties (&after.board, problem->target) > MOST_LIBERTIES)
    return (QsLifeLabel){ QS_LIFE_THEME_ESCAPE, 1 };
  return (QsLifeLabel){ QS_LIFE_THEME_ESCAPE, 2 + grade_surprise (self) };
}

/* A first problem has one answer, and only a net can be cast in three ways and stay clear. */
static gboolean
is_clear (const Problem *problem)
{
  if (problem->label.grade == 1)
    return problem->n_answers == 1 && problem->answers[0].line.length == 1;
  return problem->n_answers < MAX_ANSWERS || problem->label.theme == QS_LIFE_THEME_NET;
}

/* What is worth reading */

/* The point beside both liberties, where they lie on a diagonal. */
static QsGoPoint
find_net_point (const QsGoBoard *board, const QsGoPoints *liberties)
{
  for (int first = 0; first < QS_GO_N_DIRECTIONS; first++) {
    QsGoPoint point = qs_go_point_neighbour (liberties->items[0], first);

    for (int second = 0; second < QS_GO_N_DIRECTIONS; second++)
      if (qs_go_point_neighbour (liberties->items[1], second) == point &&
          qs_go_board_get (board, point) == QS_GO_EMPTY)
        return point;
  }
  return QS_GO_NO_POINT;
}

/* Where a ladder works as well, a stone in its path leaves only the net. */
static void
break_ladders (Finding *self, const QsGoGroup *chain)
{
  QsLifePosition *position = &self->problem.position;

  for (int i = 0; i < chain->liberties.length; i++) {
    QsGoSequence chase = { 0 };

    if (qs_life_position_allows (position, chain->liberties.items[i]) &&
        read_fate (self, chain->liberties.items[i], position->turn, &chase) ==
            QS_GO_FATE_CAPTURED &&
        chase.length > BREAKER_MOVE &&
        qs_go_board_get (&position->board, chase.points[BREAKER_MOVE]) == QS_GO_EMPTY &&
        !qs_go_board_touches (&position->board, chase.points[BREAKER_MOVE], position->turn))
      qs_go_board_set (&position->board, chase.points[BREAKER_MOVE],
                       qs_go_opponent (position->turn));
  }
}

/* The common themes fill up long before the rare ones, which a glance can tell. */
static gboolean
is_promising (Finding *self, const Bank *bank, gboolean is_crowded)
{
  const QsGoBoard *board = &self->problem.position.board;
  QsGoGroup chain;
  QsGoPoint attacks[2];
  Answer answer;

  qs_go_board_find_group (board, self->problem.target, &chain);
  if (chain.liberties.length > MOST_LIBERTIES)
    return FALSE;
  if (self->wanted == QS_GO_FATE_SAFE)
    return !is_crowded && bank_wants (bank, QS_LIFE_THEME_ESCAPE);

  if (chain.liberties.length == MOST_LIBERTIES) {
    QsGoPoint net = find_net_point (board, &chain.liberties);

    if (find_snapback (&self->problem, chain.liberties.items[0], &answer) ||
        find_snapback (&self->problem, chain.liberties.items[1], &answer))
      return bank_wants (bank, QS_LIFE_THEME_SNAPBACK);
    if (qs_life_get_line (board, self->problem.target) > 2 && net != QS_GO_NO_POINT &&
        bank_wants (bank, QS_LIFE_THEME_NET) &&
        read_fate (self, net, qs_go_opponent (self->problem.position.turn), NULL) ==
            QS_GO_FATE_CAPTURED) {
      break_ladders (self, &chain);
      return TRUE;
    }
    if (qs_life_get_line (board, self->problem.target) > 2 &&
        bank_wants (bank, QS_LIFE_THEME_LADDER) &&
        qs_go_ladder_captures (board, &chain, QS_GO_NO_POINT, attacks))
      return !is_crowded;
  }
  return !is_crowded && bank_wants (bank, QS_LIFE_THEME_CAPTURE);
}

gboolean
find_tactics (Bank *bank, QsBotWorkspace *workspace, const QsLifePosition *position,
              QsGoPoint target, gboolean is_crowded)
{
  gboolean is_own = qs_go_board_get (&position->board, target) == position->turn;
  Finding self = {
    .workspace = workspace,
    .problem = { .position = *position, .target = target },
    .wanted = is_own ? QS_GO_FATE_SAFE : QS_GO_FATE_CAPTURED,
  };
  QsGoFate unwanted = is_own ? QS_GO_FATE_CAPTURED : QS_GO_FATE_SAFE;
  QsGoFight fight = { &self.problem.position.board, target, position->turn,
                      qs_go_opponent (position->turn), POSITIONS_FOR_A_MOVE };

  /* The cheap tests come first. Stones that are won even after a pass make a dull problem. */
  if (!is_promising (&self, bank, is_crowded) ||
      read_fate (&self, QS_GO_PASS, position->turn, NULL) != unwanted ||
      qs_go_reading_find_fate (&fight, NULL) != self.wanted ||
      measure_ownership (&self, QS_GO_PASS) > CLEAR_OWNERSHIP || !list_answers (&self) ||
      !answers_last (&self))
    return FALSE;

  self.problem.label = is_own ? label_escape (&self) : label_capture (&self);
  return is_clear (&self.problem) && bank_offer (bank, &self.problem);
}

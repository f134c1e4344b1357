#include "groups.h"

#include "qs-life-map.h"
#include "qs-life-proof.h"

#define FEWEST_STONES 3
#define MOST_EMPTY_POINTS 20
#define POSITIONS_FOR_A_PROOF 8000
#define POSITIONS_FOR_A_RACE 1500
#define MOST_VITAL_POINTS 2
#define LONGEST_ANSWER 5
#define SMALLEST_RACER 3

/* A grade is added for each of these that it takes to find the move. */
#define SOME_READING 60
#define DEEP_READING 1000
#define OBVIOUS_CHANCE 0.5F
#define SURPRISING_CHANCE 0.2F

typedef struct {
  Problem problem;
  QsLifeScene scene;
  QsLifeIntuition *intuition;
  QsLifeProof *proof;
  QsLifeStatus wanted;
} Finding;

static gboolean
is_own (const Finding *self)
{
  return self->scene.defender == self->problem.position.turn;
}

static int
count_empty_points (const QsLifeScene *scene, const QsGoBoard *board)
{
  int count = 0;

  QS_LIFE_FOREACH_POINT (point, board) {
    count += scene->roles[point] == QS_LIFE_REGION && !qs_go_board_has_stone (board, point);
  }
  return count;
}

/* Proving */

/* Whoever moves first wins outright. */
static gboolean
is_unsettled (Finding *self)
{
  const QsLifePosition *position = &self->problem.position;
  QsLifeStatus otherwise = is_own (self) ? QS_LIFE_DEAD : QS_LIFE_ALIVE;

  return qs_life_proof_reaches (self->proof, position, QS_GO_PASS, qs_go_opponent (position->turn),
                                otherwise) == QS_LIFE_YES &&
         qs_life_proof_find_status (self->proof, position) == self->wanted;
}

static gboolean
list_answers (Finding *self)
{
  Problem *problem = &self->problem;
  const QsLifePosition *position = &problem->position;

  /* A seki would be life too, so it must not be a second answer. */
  QsLifeStatus enough = is_own (self) ? QS_LIFE_SEKI : QS_LIFE_DEAD;

  QS_LIFE_FOREACH_POINT (point, &position->board) {
    if (self->scene.roles[point] != QS_LIFE_REGION || !qs_life_position_allows (position, point))
      continue;

    QsLifeAnswer answer =
        qs_life_proof_reaches (self->proof, position, point, position->turn, enough);
    if (answer == QS_LIFE_NO)
      continue;
    if (problem->n_answers == MOST_VITAL_POINTS ||
        qs_life_proof_reaches (self->proof, position, point, position->turn, self->wanted) !=
            QS_LIFE_YES)
      return FALSE;
    problem->answers[problem->n_answers++].line = (QsGoSequence){ 1, { point } };
  }
  return problem->n_answers > 0;
}

/* Returns FALSE if the answer does not hold with the gaps open. */
static gboolean
work_out (Finding *self, Answer *answer)
{
  QsLifePosition position = self->problem.position;
  QsGoSequence *line = &answer->line;

  qs_life_position_play (&position, line->points[0]);
  if (!qs_life_proof_is_enclosed (self->proof, &position, self->wanted))
    return FALSE;

  while (line->length < LONGEST_ANSWER) {
    QsGoPoint threat = qs_life_proof_find_resistance (self->proof, &position, self->wanted);
    if (threat == QS_GO_NO_POINT)
      break;
    qs_life_position_play (&position, threat);

    QsGoPoint reply = qs_life_proof_find_move (self->proof, &position, self->wanted);
    if (reply == QS_GO_NO_POINT)
      break;
    qs_life_position_play (&position, reply);
    line->points[line->length++] = threat;
    line->points[line->length++] = reply;
  }
  answer->n_asked = line->length;
  return TRUE;
}

/* Themes and grades */

/* A chain of the attacker's that lies between the group and other stones of its colour. */
static gboolean
has_racer (const Finding *self)
{
  const QsGoBoard *board = &self->problem.position.board;
  QsLifeMap group = { 0 };
  QsLifeMap friends = { 0 };
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, board) {
    group.at[point] = self->scene.is_target[point];
    friends.at[point] =
        self->scene.roles[point] == QS_LIFE_FRIEND && qs_go_board_has_stone (board, point);
  }
  QS_LIFE_FOREACH_POINT (point, board) {
    if (self->scene.roles[point] != QS_LIFE_REGION || !qs_life_map_touches (&group, point) ||
        qs_go_board_get (board, point) != qs_go_opponent (self->scene.defender))
      continue;

    qs_go_board_find_group (board, point, &chain);
    for (int i = 0; i < chain.stones.length && chain.stones.length >= SMALLEST_RACER; i++)
      if (qs_life_map_touches (&friends, chain.stones.items[i]))
        return TRUE;
  }
  return FALSE;
}

static gboolean
touches_friend (const Finding *self)
{
  QS_LIFE_FOREACH_POINT (point, &self->problem.position.board) {
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
      if (self->scene.roles[point] == QS_LIFE_REGION &&
          self->scene.roles[qs_go_point_neighbour (point, direction)] == QS_LIFE_FRIEND)
        return TRUE;
  }
  return FALSE;
}

/* Returns QS_LIFE_N_THEMES if it is a matter of connecting, or some other. */
static QsLifeTheme
find_theme (const Finding *self)
{
  if (!touches_friend (self))
    return is_own (self) ? QS_LIFE_THEME_LIVE : QS_LIFE_THEME_KILL;
  return !is_own (self) && has_racer (self) ? QS_LIFE_THEME_RACE : QS_LIFE_N_THEMES;
}

static int
find_grade (const Finding *self, guint64 n_positions)
{
  g_autoptr (GArray) candidates =
      qs_life_intuition_list_moves (self->intuition, &self->problem.position, QS_BOT_N_SYMMETRIES);
  float chance = 0;

  for (guint i = 0; i < candidates->len; i++)
    for (int j = 0; j < self->problem.n_answers; j++)
      if (g_array_index (candidates, QsLifeCandidate, i).point ==
          self->problem.answers[j].line.points[0])
        chance += g_array_index (candidates, QsLifeCandidate, i).chance;
  return 2 + (n_positions > SOME_READING) + (n_positions > DEEP_READING) +
         (chance < OBVIOUS_CHANCE) + (chance < SURPRISING_CHANCE);
}

/* Stones in atari would draw the eye, and a capture is too easy an answer. */
static gboolean
is_dull (const Finding *self)
{
  const QsGoBoard *board = &self->problem.position.board;
  QsGoGroup chain;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (self->scene.roles[point] != QS_LIFE_REGION || !qs_go_board_has_stone (board, point))
      continue;

    qs_go_board_find_group (board, point, &chain);
    if (chain.liberties.length == 1 && chain.stones.length > 1)
      return TRUE;
  }
  return FALSE;
}

static gboolean
offer (Finding *self, Bank *bank)
{
  Problem *problem = &self->problem;

  if (!is_unsettled (self))
    return FALSE;

  guint64 n_positions = qs_life_proof_count_positions (self->proof);
  if (!list_answers (self))
    return FALSE;
  for (int i = 0; i < problem->n_answers; i++)
    if (!work_out (self, &problem->answers[i]))
      return FALSE;

  problem->label.grade = find_grade (self, n_positions);
  return bank_offer (bank, problem);
}

gboolean
find_life_and_death (Bank *bank, const QsBotNetwork *network, const QsLifePosition *position,
                     QsGoPoint target)
{
  const QsGoBoard *board = &position->board;
  Finding self = { .problem = { .position = *position, .target = target } };
  QsGoGroup chain;

  qs_go_board_find_group (board, target, &chain);
  if (chain.stones.length < FEWEST_STONES)
    return FALSE;

  qs_life_scene_find (&self.scene, board, target);
  if (self.scene.is_open || count_empty_points (&self.scene, board) > MOST_EMPTY_POINTS ||
      is_dull (&self))
    return FALSE;

  self.problem.label.theme = find_theme (&self);
  if (self.problem.label.theme == QS_LIFE_N_THEMES || !bank_wants (bank, self.problem.label.theme))
    return FALSE;

  g_autoptr (QsLifeIntuition) intuition = qs_life_intuition_new (network, &self.scene, board);
  g_autoptr (QsLifeProof) proof = qs_life_proof_new (&self.scene, board, intuition);

  self.problem.region = qs_life_scene_get_bounds (&self.scene, board);
  self.intuition = intuition;
  self.proof = proof;
  self.wanted = is_own (&self) ? QS_LIFE_ALIVE : QS_LIFE_DEAD;
  guint64 n_positions =
      self.problem.label.theme == QS_LIFE_THEME_RACE ? POSITIONS_FOR_A_RACE : POSITIONS_FOR_A_PROOF;
  qs_life_proof_set_budget (proof, (QsLifeBudget){ n_positions, G_MAXINT64, NULL });
  return offer (&self, bank);
}

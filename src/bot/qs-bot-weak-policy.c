#include "qs-bot-weak-policy.h"

#include "qs-bot-ending.h"

#include <math.h>
#include <stdlib.h>

#define MAX_CANDIDATES 30
#define NEAR_DISTANCE 2
#define NEAR_WEIGHT 3    /* A move near the last one is more easily noticed. */
#define OBVIOUS_WEIGHT 3 /* For a move that the network is sure of. */
#define MIN_SHARE_OF_PASS 0.05F
#define EASING_ATTENTION 0.09

typedef struct {
  QsGoPoint point;
  float prior;
} Candidate;

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->prior != second->prior)
    return first->prior > second->prior ? -1 : 1;
  return first->point - second->point;
}

/* Not even a beginner plays alone on the edge, or into an eye of their own. */
static gboolean
looks_absurd (const QsGoBoard *board, QsGoMove move)
{
  int n_around[QS_GO_N_COLORS] = { 0 };

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
    n_around[qs_go_board_get (board, qs_go_point_neighbour (move.point, direction))]++;
  gboolean fills_own_eye = n_around[move.color] + n_around[QS_GO_OFF_BOARD] == QS_GO_N_DIRECTIONS;
  gboolean is_alone = n_around[QS_GO_BLACK] + n_around[QS_GO_WHITE] == 0;
  gboolean is_on_edge = n_around[QS_GO_OFF_BOARD] > 0;
  return fills_own_eye || (is_alone && is_on_edge);
}

/* The likeliest first. The network's own choice is always among them. */
static int
list_candidates (const QsBotGame *game, const QsBotEvaluation *evaluation, Candidate *candidates)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  int area = qs_bot_game_get_area (game);
  gboolean is_late = qs_bot_ending_is_near (game, evaluation);
  int n_legal = 0;
  int count = 1;

  for (int i = 0; i <= area; i++)
    if (evaluation->policy[i] >= 0)
      candidates[n_legal++] = (Candidate){
        .point = qs_bot_point_at (&game->setup, i),
        .prior = evaluation->policy[i],
      };
  qsort (candidates, n_legal, sizeof (Candidate), compare_candidates);

  for (int i = 1; i < n_legal && count < MAX_CANDIDATES; i++) {
    QsGoMove move = qs_go_move (qs_go_position_get_turn (game->position), candidates[i].point);

    if (move.point != QS_GO_PASS && !looks_absurd (board, move) &&
        candidates[i].prior >= MIN_SHARE_OF_PASS * evaluation->policy[area] &&
        !(is_late && qs_bot_ending_is_territory (game, evaluation, move.point)))
      candidates[count++] = candidates[i];
  }
  return count;
}

QsGoPoint
qs_bot_weak_policy_choose (const QsBotGame *game, const QsBotEvaluation *evaluation,
                           QsBotWeakPolicy weakness, GRand *random)
{
  g_return_val_if_fail (weakness.attention > 0, QS_GO_PASS);

  QsGoMove last = qs_go_position_get_last_move (game->position);
  double lead = qs_go_position_get_turn (game->position) == QS_GO_WHITE ? evaluation->lead
                                                                        : -evaluation->lead;
  gboolean eases_off = lead > weakness.max_lead;
  double attention = eases_off ? EASING_ATTENTION : weakness.attention;
  Candidate candidates[QS_BOT_MAX_AREA + 1];
  int count = list_candidates (game, evaluation, candidates);

  /* It goes round the list until a move is noticed. */
  for (int i = 0;; i = (i + 1) % count) {
    Candidate candidate = candidates[eases_off ? count - 1 - i : i];
    gboolean is_near = qs_go_point_is_intersection (last.point) &&
                       qs_go_point_get_distance (candidate.point, last.point) <= NEAR_DISTANCE;
    double n_looks = (is_near ? NEAR_WEIGHT : 1) * (1 + OBVIOUS_WEIGHT * candidate.prior);
    double chance_to_overlook = pow (1 - attention, n_looks);

    if (g_rand_double (random) >= chance_to_overlook)
      return candidate.point;
  }
}

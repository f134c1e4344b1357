#include "qs-bot-weak-policy.h"

#include "qs-bot-ending.h"

#include <math.h>
#include <stdlib.h>

#define MAX_CANDIDATES 30
#define NEAR_DISTANCE 2
#define NEAR_WEIGHT 3    /* The eye follows the last stone. */
#define OBVIOUS_WEIGHT 3 /* For a move that the network is sure of. */
#define LEAST_SHARE_OF_PASS 0.05F
#define GENTLE_ATTENTION 0.09

typedef struct {
  QsGoPoint point;
  float prior;
} Candidate;

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return first->prior != second->prior ? (first->prior < second->prior ? 1 : -1)
                                       : first->point - second->point;
}

static int
get_distance (QsGoPoint a, QsGoPoint b)
{
  return MAX (abs (qs_go_point_column (a) - qs_go_point_column (b)),
              abs (qs_go_point_row (a) - qs_go_point_row (b)));
}

/* Not even a beginner plays alone on the edge, or into an eye of their own. */
static gboolean
looks_absurd (const QsGoBoard *board, QsGoMove move)
{
  int n_around[QS_GO_OFF_BOARD + 1] = { 0 };

  for (int direction = 0; direction < 4; direction++)
    n_around[qs_go_board_get (board, qs_go_point_neighbour (move.point, direction))]++;
  return n_around[move.color] + n_around[QS_GO_OFF_BOARD] == 4 ||
         (n_around[QS_GO_OFF_BOARD] > 0 && n_around[QS_GO_BLACK] + n_around[QS_GO_WHITE] == 0);
}

/* The likeliest first. The network's own choice is always among them. */
static int
list_candidates (const QsBotGame *game, const QsBotOpinion *opinion, Candidate *candidates)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  int area = qs_bot_game_get_area (game);
  gboolean is_late = qs_bot_ending_is_near (game, opinion);
  int n_legal = 0;
  int count = 1;

  for (int i = 0; i <= area; i++)
    if (opinion->policy[i] >= 0)
      candidates[n_legal++] = (Candidate){ qs_bot_point_at (&game->setup, i), opinion->policy[i] };
  qsort (candidates, n_legal, sizeof (Candidate), compare_candidates);

  for (int i = 1; i < n_legal && count < MAX_CANDIDATES; i++) {
    QsGoMove move = { qs_go_position_get_turn (game->position), candidates[i].point };

    if (move.point != QS_GO_PASS && !looks_absurd (board, move) &&
        candidates[i].prior >= LEAST_SHARE_OF_PASS * opinion->policy[area] &&
        !(is_late && qs_bot_ending_is_settled (game, opinion, move.point)))
      candidates[count++] = candidates[i];
  }
  return count;
}

QsGoPoint
qs_bot_weak_policy_choose (const QsBotGame *game, const QsBotOpinion *opinion, QsBotSight sight,
                           GRand *random)
{
  QsGoMove last = qs_go_position_get_last_move (game->position);
  double lead =
      qs_go_position_get_turn (game->position) == QS_GO_WHITE ? opinion->lead : -opinion->lead;
  gboolean relents = lead > sight.content_lead;
  Candidate candidates[QS_BOT_MAX_AREA + 1];
  int count = list_candidates (game, opinion, candidates);

  /* Who has noticed nothing looks again. */
  for (int i = 0;; i = (i + 1) % count) {
    Candidate candidate = candidates[relents ? count - 1 - i : i];
    gboolean is_near =
        last.point > QS_GO_PASS && get_distance (candidate.point, last.point) <= NEAR_DISTANCE;
    double n_looks = (is_near ? NEAR_WEIGHT : 1) * (1 + OBVIOUS_WEIGHT * candidate.prior);

    if (g_rand_double (random) >= pow (1 - (relents ? GENTLE_ATTENTION : sight.attention), n_looks))
      return candidate.point;
  }
}

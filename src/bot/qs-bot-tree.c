#include "qs-bot-tree.h"

#include <math.h>
#include <stdlib.h>

/* The figures are near those that KataGo found best for these networks. */
#define EXPLORATION 1.0
#define EXPLORATION_GROWTH 0.45
#define EXPLORATION_BASE 500.0
#define UNTRIED_PENALTY 0.2
#define STATIC_SCORE_WEIGHT 0.1
#define DYNAMIC_SCORE_WEIGHT 0.3
#define STATIC_SCORE_SCALE 2
#define DYNAMIC_SCORE_SCALE 0.75
#define USUAL_UNCERTAINTY 0.25 /* That of a visit that weighs about 1. */
#define MAX_WEIGHT 8

#define VIRTUAL_LOSS (1 + STATIC_SCORE_WEIGHT + DYNAMIC_SCORE_WEIGHT)
#define BUSY_PENALTY 0.6 /* For a move whose first visit is in flight. */
#define MIN_PRIOR 1e-5F
#define MIN_SHARE_OF_VISITS 0.15
#define CONFIDENCE_MARGIN 4.0 /* In standard errors. */

QsBotNode *
qs_bot_node_new (void)
{
  return g_new0 (QsBotNode, 1);
}

/* These two recurse, since a search goes no deeper than a few hundred moves. */
void
qs_bot_node_free (QsBotNode *self)
{
  for (int i = 0; i < self->n_edges; i++)
    g_clear_pointer (&self->edges[i].node, qs_bot_node_free);
  g_free (self->edges);
  g_free (self);
}

gsize
qs_bot_node_measure (const QsBotNode *self)
{
  gsize size = sizeof (QsBotNode) + self->n_edges * sizeof (QsBotEdge);

  for (int i = 0; i < self->n_edges; i++)
    if (self->edges[i].node != NULL)
      size += qs_bot_node_measure (self->edges[i].node);
  return size;
}

static int
compare_edges (const void *a, const void *b)
{
  const QsBotEdge *first = a;
  const QsBotEdge *second = b;

  if (first->prior != second->prior)
    return first->prior > second->prior ? -1 : 1;
  return first->point - second->point;
}

void
qs_bot_node_expand (QsBotNode *self, const QsGoSetup *setup, const QsBotEvaluation *evaluation)
{
  QsBotEdge edges[QS_BOT_MAX_AREA + 1];
  int area = setup->width * setup->height;
  int count = 0;

  for (int i = 0; i <= area; i++)
    if (evaluation->policy[i] >= MIN_PRIOR || (i == area && evaluation->policy[i] >= 0))
      edges[count++] = (QsBotEdge){
        .prior = evaluation->policy[i],
        .point = qs_bot_point_at (setup, i),
      };
  qsort (edges, count, sizeof (QsBotEdge), compare_edges);
  self->edges = g_memdup2 (edges, count * sizeof (QsBotEdge));
  self->n_edges = count;
}

QsBotValue
qs_bot_node_get_mean (const QsBotNode *self)
{
  return (QsBotValue){
    .outcome = self->sum.outcome / self->weight,
    .score = self->sum.score / self->weight,
    .lead = self->sum.lead / self->weight,
  };
}

/* Of atan (score / scale), in quarter turns. */
static double
find_slope (double score, double scale)
{
  return scale / (scale * scale + score * score) / G_PI_2;
}

double
qs_bot_weigh_evaluation (const QsBotEvaluation *evaluation, QsBotUtility utility)
{
  double slope =
      STATIC_SCORE_WEIGHT * find_slope (evaluation->score, STATIC_SCORE_SCALE * utility.scale) +
      DYNAMIC_SCORE_WEIGHT * find_slope (evaluation->score - utility.expected_score,
                                         DYNAMIC_SCORE_SCALE * utility.scale);
  double uncertainty = evaluation->outcome_error + slope * evaluation->score_error;

  return USUAL_UNCERTAINTY / (uncertainty + USUAL_UNCERTAINTY / MAX_WEIGHT);
}

void
qs_bot_node_add_visit (QsBotNode *self, QsBotValue value, double weight)
{
  self->n_visits++;
  self->weight += weight;
  self->sum_of_squared_weights += weight * weight;
  self->sum.outcome += weight * value.outcome;
  self->sum.score += weight * value.score;
  self->sum.lead += weight * value.lead;
  self->sum_of_squares += weight * value.outcome * value.outcome;
}

/* It is worked out from the means, so a tree stays valid when the expected score changes. */
static double
get_utility (const QsBotNode *self, QsGoColor turn, QsBotUtility utility)
{
  QsBotValue mean = qs_bot_node_get_mean (self);
  double for_score =
      STATIC_SCORE_WEIGHT * atan (mean.score / (STATIC_SCORE_SCALE * utility.scale)) +
      DYNAMIC_SCORE_WEIGHT *
          atan ((mean.score - utility.expected_score) / (DYNAMIC_SCORE_SCALE * utility.scale));

  return (turn == QS_GO_WHITE ? 1 : -1) * (mean.outcome + for_score / G_PI_2);
}

QsBotEdge *
qs_bot_node_choose_visit (const QsBotNode *self, QsGoColor turn, QsBotUtility utility)
{
  double exploration =
      (EXPLORATION + EXPLORATION_GROWTH * log1p (self->weight / EXPLORATION_BASE)) *
      sqrt (self->weight);
  double mean_weight = self->weight / self->n_visits;
  double tried_prior = 0;
  double best_urgency = -G_MAXDOUBLE;
  QsBotEdge *best = self->edges;

  /* Moves are tried in order, so the first that is untried stands for the rest. */
  for (QsBotEdge *edge = self->edges; edge < self->edges + self->n_edges; edge++) {
    const QsBotNode *child = edge->node;
    double weight = child != NULL ? child->weight + mean_weight * child->n_in_flight : 0;
    double value = 0;

    /* A visit in flight counts as a loss, which sends other threads elsewhere. */
    if (child == NULL || weight == 0)
      value = get_utility (self, turn, utility) - UNTRIED_PENALTY * sqrt (tried_prior);
    else if (child->n_visits > 0)
      value = (get_utility (child, turn, utility) * child->weight -
               VIRTUAL_LOSS * mean_weight * child->n_in_flight) /
              weight;
    else
      value = get_utility (self, turn, utility) - BUSY_PENALTY;

    double urgency = value + exploration * edge->prior / (1 + weight);
    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = edge;
    }
    if (child == NULL)
      break;
    tried_prior += edge->prior;
  }
  return best;
}

static double
get_lower_bound (const QsBotNode *self, QsGoColor turn, QsBotUtility utility)
{
  double mean = qs_bot_node_get_mean (self).outcome;
  double n_samples = self->weight * self->weight / self->sum_of_squared_weights;
  double variance =
      MAX (self->sum_of_squares / self->weight - mean * mean, 0) + 1 / n_samples / n_samples;

  return get_utility (self, turn, utility) - CONFIDENCE_MARGIN * sqrt (variance / n_samples);
}

/* Among the well-visited moves, the one with the highest lower confidence bound. */
const QsBotEdge *
qs_bot_node_choose_move (const QsBotNode *self, QsGoColor turn, QsBotUtility utility)
{
  const QsBotEdge *end = self->edges;
  const QsBotEdge *best = self->edges;
  double best_bound = -G_MAXDOUBLE;
  double most_weight = 0;

  for (; end < self->edges + self->n_edges && end->node != NULL; end++)
    most_weight = MAX (most_weight, end->node->weight);
  for (const QsBotEdge *edge = self->edges; edge < end; edge++) {
    if (qs_bot_edge_is_visited (edge) && edge->node->weight >= MIN_SHARE_OF_VISITS * most_weight &&
        get_lower_bound (edge->node, turn, utility) > best_bound) {
      best_bound = get_lower_bound (edge->node, turn, utility);
      best = edge;
    }
  }
  return best;
}

#include "qs-bot-report.h"

#include <stdlib.h>

static int
compare_visits (const void *a, const void *b)
{
  guint first = (*(const QsBotEdge *const *) a)->node->n_visits;
  guint second = (*(const QsBotEdge *const *) b)->node->n_visits;

  if (first == second)
    return 0;
  return first > second ? -1 : 1;
}

/* A move that has not been tried is taken to be worth what the position is. */
static QsGoCandidate
describe (const QsBotNode *root, const QsBotEdge *edge, QsGoColor turn, QsBotUtility utility)
{
  QsBotValue mean = qs_bot_node_get_mean (qs_bot_edge_is_visited (edge) ? edge->node : root);
  double sign = turn == QS_GO_WHITE ? 1 : -1;
  QsGoCandidate candidate = {
    .visits = edge->node != NULL ? edge->node->n_visits : 0,
    .win_rate = (float) (1 + sign * mean.outcome) / 2,
    .lead = (float) (sign * mean.lead),
    .prior = edge->prior,
  };

  for (;;) {
    candidate.line.points[candidate.line.length++] = edge->point;
    if (edge->node == NULL || edge->node->n_edges == 0 || candidate.line.length == QS_GO_MAX_LINE)
      return candidate;
    turn = qs_go_opponent (turn);
    edge = qs_bot_node_choose_move (edge->node, turn, utility);
  }
}

void
qs_bot_report_tree (const QsBotNode *root, QsGoColor turn, QsBotUtility utility,
                    QsGoAnalysis *analysis)
{
  const QsBotEdge *edges[QS_BOT_MAX_AREA + 1] = { qs_bot_node_choose_move (root, turn, utility) };
  int count = 1;

  for (int i = 0; i < root->n_edges && root->edges[i].node != NULL; i++)
    if (&root->edges[i] != edges[0] && qs_bot_edge_is_visited (&root->edges[i]))
      edges[count++] = &root->edges[i];
  qsort (edges + 1, count - 1, sizeof edges[0], compare_visits);

  *analysis = (QsGoAnalysis){
    .turn = turn,
    .visits = root->n_visits,
    .n_candidates = MIN (count, QS_GO_MAX_CANDIDATES),
  };
  for (int i = 0; i < analysis->n_candidates; i++)
    analysis->candidates[i] = describe (root, edges[i], turn, utility);
}

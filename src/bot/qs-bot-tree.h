/* The tree of a Monte Carlo search, and PUCT's choice of where it should grow. A node owns its
 * edges and the nodes below them. Nothing here locks. */
#pragma once

#include "qs-bot-evaluator.h"

typedef struct _QsBotNode QsBotNode;

typedef struct {
  QsBotNode *node; /* NULL until the move is tried. */
  float prior;
  QsGoPoint point;
} QsBotEdge;

/* From White's side. */
typedef struct {
  double outcome; /* From -1 to 1. */
  double score;   /* What the network expects the game to end with. */
  double lead;    /* The komi that would make it even. */
} QsBotValue;

struct _QsBotNode {
  guint n_visits;
  guint n_in_flight; /* Visits whose evaluation is not in yet. They count as virtual losses. */
  double weight;     /* Of all visits together. A doubtful one weighs less. */
  double sum_of_squared_weights;
  QsBotValue sum;        /* Weighted, like the next. */
  double sum_of_squares; /* Of the outcomes. */
  int n_edges;           /* 0 before it is evaluated, and at the end of a game. */
  QsBotEdge *edges;      /* The likeliest first. */
};

/* The parameters of the utility that a side maximises: mostly the win, and a little for scoring
 * more than it expects. */
typedef struct {
  double expected_score;
  double scale; /* The side of the board. */
} QsBotUtility;

/* Returns: (transfer full) */
QsBotNode *qs_bot_node_new (void);

void qs_bot_node_free (QsBotNode *self);

/* The bytes that this node and all below it take. */
gsize qs_bot_node_measure (const QsBotNode *self);

/* Gives a leaf an edge for each move that @evaluation thinks at all likely, and for the pass unless
 * that is left out. */
void qs_bot_node_expand (QsBotNode *self, const QsGoSetup *setup,
                         const QsBotEvaluation *evaluation);

/* The node must have been visited. */
QsBotValue qs_bot_node_get_mean (const QsBotNode *self);

/* How much a visit counts that is as sure as @evaluation says. A certain one, such as the end of a
 * game, has errors of 0. */
double qs_bot_weigh_evaluation (const QsBotEvaluation *evaluation, QsBotUtility utility);

void qs_bot_node_add_visit (QsBotNode *self, QsBotValue value, double weight);

/* A visit that was given up leaves a node without any. */
static inline gboolean
qs_bot_edge_is_visited (const QsBotEdge *self)
{
  return self->node != NULL && self->node->n_visits > 0;
}

/* Returns: (transfer none): the edge to search next */
QsBotEdge *qs_bot_node_choose_visit (const QsBotNode *self, QsGoColor turn, QsBotUtility utility);

/* Returns: (transfer none): the edge to play */
const QsBotEdge *qs_bot_node_choose_move (const QsBotNode *self, QsGoColor turn,
                                          QsBotUtility utility);

/* The tree of a search, and PUCT's choice of where it should grow. It does no locking. */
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
  guint n_in_flight; /* Visits that have set out and not come back. */
  QsBotValue sum;
  double sum_of_squares; /* Of the outcomes. */
  int n_edges;           /* 0 before it is evaluated, and at the end of a game. */
  QsBotEdge *edges;      /* The likeliest first. */
};

/* What a side is after: the win first, and then a little more than the score that it expects. */
typedef struct {
  double expected_score;
  double scale; /* The side of the board. */
} QsBotAim;

QsBotNode *qs_bot_node_new (void);

void qs_bot_node_free (QsBotNode *self);

/* The memory that this node and all below it take. */
gsize qs_bot_node_measure (const QsBotNode *self);

/* Makes the edges. */
void qs_bot_node_expand (QsBotNode *self, const QsGoSetup *setup, const QsBotOpinion *opinion);

QsBotValue qs_bot_node_get_mean (const QsBotNode *self);
void qs_bot_node_add_visit (QsBotNode *self, QsBotValue value);

/* The edge to visit next, and the one to play. */
QsBotEdge *qs_bot_node_choose_visit (const QsBotNode *self, QsGoColor turn, QsBotAim aim);
const QsBotEdge *qs_bot_node_choose_move (const QsBotNode *self, QsGoColor turn, QsBotAim aim);

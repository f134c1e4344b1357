/* An engine's ratings along the main line of a record, and the mistakes that they show. Ratings
 * are plain values; an array of steps borrows its nodes from the record. */
#pragma once

#include "qs-go-analysis.h"
#include "qs-go-node.h"

#define QS_GO_RATING_ID "QSA"
#define QS_GO_REVIEW_MAX_NODES 2000
#define QS_GO_MIN_MISTAKE_LOSS 2 /* In points. */

typedef struct {
  guint visits; /* 0 if the position is not rated. */
  float lead;   /* Black's, like the win rate. */
  float win_rate;
  QsGoSequence best;
} QsGoRating;

QsGoRating qs_go_rating_from_analysis (const QsGoAnalysis *analysis);

/* Returns: (transfer full): the value for QS_GO_RATING_ID, which docs/review.md describes */
char *qs_go_rating_format (const QsGoRating *self);

typedef struct {
  QsGoNode *node;
  guint n_moves;     /* Up to and including this node's. */
  guint move_number; /* As it is shown. */
  QsGoRating rating;
} QsGoStep;

/* The main line with the ratings that it holds, up to QS_GO_REVIEW_MAX_NODES.
 * Returns: (transfer full) (element-type QsGoStep) */
GArray *qs_go_steps_new (QsGoNode *root);

/* The points that the move of a step cost its player, or NAN if that is not known. */
float qs_go_steps_get_loss (const GArray *steps, guint index);

/* Returns: (transfer full) (element-type guint): the indices of @color's worst @count mistakes,
 * the worst first */
GArray *qs_go_steps_find_mistakes (const GArray *steps, QsGoColor color, guint count);

typedef enum {
  QS_GO_STAGE_OPENING,
  QS_GO_STAGE_MIDDLE,
  QS_GO_STAGE_END,
  QS_GO_N_STAGES,
} QsGoStage;

/* The points that @color lost on an average move, or NAN. @area is the board's. */
float qs_go_steps_get_mean_loss (const GArray *steps, QsGoColor color, QsGoStage stage, int area);

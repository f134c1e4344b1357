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

/* What @node holds, which may be no rating. */
QsGoRating qs_go_rating_from_node (const QsGoNode *node);

/* The points that the move of @node cost its player, or NAN if that is not known. The second goes
 * by the ratings that the record holds. */
float qs_go_rating_get_loss (const QsGoRating *before, const QsGoRating *after,
                             const QsGoNode *node);
float qs_go_node_get_loss (const QsGoNode *node);

/* Returns: (transfer full): the value for QS_GO_RATING_ID, which docs/reference/formats.md
 * describes */
char *qs_go_rating_format (const QsGoRating *self);

typedef enum {
  QS_GO_GRADE_GOOD,
  QS_GO_GRADE_SLACK,
  QS_GO_GRADE_DOUBTFUL, /* This and those below are mistakes. */
  QS_GO_GRADE_BAD,
  QS_GO_GRADE_BLUNDER,
} QsGoGrade;

/* @loss must be known. */
QsGoGrade qs_go_grade_from_loss (float loss);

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

/* Returns: (transfer full) (element-type guint): the index of every step, with the positions before
 * and after the largest changes of the lead first */
GArray *qs_go_steps_order_by_swing (const GArray *steps);

/* The index of the nearest mistake after or before @index, or 0 if there is none. */
guint qs_go_steps_seek_mistake (const GArray *steps, guint index, gboolean backwards);

typedef enum {
  QS_GO_STAGE_OPENING,
  QS_GO_STAGE_MIDDLE,
  QS_GO_STAGE_END,
  QS_GO_N_STAGES,
} QsGoStage;

/* @area is the board's. */
QsGoStage qs_go_step_get_stage (const QsGoStep *step, int area);

/* The points that @color lost on an average move, or NAN. */
float qs_go_steps_get_mean_loss (const GArray *steps, QsGoColor color, QsGoStage stage, int area);

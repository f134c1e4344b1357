/* What a solver reports of its work, so that it can be watched. */
#pragma once

#include "qs-queens-solution.h"

/* On a smaller board min-conflicts might never end, and on a larger one the plain search has too
 * many steps to keep. */
#define QS_QUEENS_MIN_WATCHED_SIZE 4
#define QS_QUEENS_MAX_WATCHED_SIZE 10

typedef enum {
  QS_QUEENS_STEP_ENTER,           /* It turns to the row. */
  QS_QUEENS_STEP_SAFE,            /* It tests the square, and no queen attacks it. */
  QS_QUEENS_STEP_ATTACKED,        /* The same, but the queen of row @detail does. */
  QS_QUEENS_STEP_PLACE,           /* A queen goes on the square. */
  QS_QUEENS_STEP_REMOVE,          /* She comes off again. */
  QS_QUEENS_STEP_CROSS_OUT,       /* The newest queen attacks the columns of the mask @detail. */
  QS_QUEENS_STEP_COUNT_ATTACKERS, /* The square has @detail attackers. */
  QS_QUEENS_STEP_MOVE,            /* The row's queen comes to the square from column @detail. */
  QS_QUEENS_STEP_DEAD_END,        /* The row has no safe square. */
  QS_QUEENS_STEP_RESTART,         /* All queens come off. */
  QS_QUEENS_STEP_SOLUTION,
  QS_QUEENS_STEP_END,
} QsQueensStepKind;

typedef struct {
  guint8 kind;    /* A QsQueensStepKind. */
  guint8 n_tests; /* The squares that were looked at. */
  guint8 row;
  guint8 column;
  guint16 detail;
} QsQueensStep;

/* Appends @step to @steps, which is NULL if nobody is watching. */
static inline void
qs_queens_report (GArray *steps, QsQueensStep step)
{
  if (steps != NULL)
    g_array_append_val (steps, step);
}

static inline QsQueensSquare
qs_queens_step_get_square (const QsQueensStep *self)
{
  return (QsQueensSquare){ .column = self->column, .row = self->row };
}

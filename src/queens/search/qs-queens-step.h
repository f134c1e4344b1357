/* What a solver reports of its work, so that it can be watched. */
#pragma once

#include "qs-queens-set.h"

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
  QS_QUEENS_STEP_IS_ANY_ATTACKED, /* @detail is the answer. */
  QS_QUEENS_STEP_PICK,            /* Min-conflicts turns to the queen of the row. */
  QS_QUEENS_STEP_COUNT_ATTACKERS, /* The square has @detail attackers. */
  QS_QUEENS_STEP_MOVE,            /* The row's queen comes to the square from column @detail. */
  QS_QUEENS_STEP_DEAD_END,        /* The row has no safe square. */
  QS_QUEENS_STEP_RESTART,         /* All queens come off. */
  QS_QUEENS_STEP_SOLUTION,
  QS_QUEENS_STEP_END,

  /* These change little, but give each line of a listing its step. */
  QS_QUEENS_STEP_BEGIN,
  QS_QUEENS_STEP_IS_FULL, /* @detail is the answer, as it is to each other question. */
  QS_QUEENS_STEP_RETURN_SOLVED,
  QS_QUEENS_STEP_IS_GIVEN,
  QS_QUEENS_STEP_CALL_PAST_GIVEN,
  QS_QUEENS_STEP_RETURN_PAST_GIVEN,
  QS_QUEENS_STEP_NEXT_COLUMN,
  QS_QUEENS_STEP_NO_MORE_COLUMNS, /* If none was safe, it is a dead end instead. */
  QS_QUEENS_STEP_TEST,
  QS_QUEENS_STEP_CALL,
  QS_QUEENS_STEP_FORGET, /* The queen should have come off. */
  QS_QUEENS_STEP_RETURN,

  /* Within a test of the square. From the second on, @detail is the row that it looks at. These
   * must stay last, for qs_queens_step_is_in_check(). */
  QS_QUEENS_STEP_CHECK_ENTER,
  QS_QUEENS_STEP_CHECK_NEXT_ROW,
  QS_QUEENS_STEP_CHECK_EMPTY,
  QS_QUEENS_STEP_CHECK_SKIP,
  QS_QUEENS_STEP_CHECK_COLUMN,
  QS_QUEENS_STEP_CHECK_COLUMN_FAILS,
  QS_QUEENS_STEP_CHECK_RISING,
  QS_QUEENS_STEP_CHECK_RISING_FAILS,
  QS_QUEENS_STEP_CHECK_FALLING,
  QS_QUEENS_STEP_CHECK_FALLING_FAILS,
  QS_QUEENS_STEP_CHECK_PASSES,
} QsQueensStepKind;

/* Four bytes, since there may be millions. */
typedef struct {
  guint kind : 6;    /* A QsQueensStepKind. */
  guint n_tests : 4; /* The squares that were looked at. */
  guint depth : 4;   /* The calls that are under way; a trace fills it in. */
  guint row : 4;
  guint column : 4;
  guint detail : QS_QUEENS_MAX_WATCHED_SIZE;
} QsQueensStep;

/* Where backtracking starts from, and how. */
typedef struct {
  int size;
  QsQueensSet givens; /* At most one to a row. */
  gboolean forgets;   /* It never takes a queen back. */
} QsQueensStart;

/* Appends @step to @steps, which is NULL if nobody is watching. */
static inline void
qs_queens_report (GArray *steps, QsQueensStep step)
{
  if (steps != NULL)
    g_array_append_val (steps, step);
}

static inline gboolean
qs_queens_step_is_in_check (const QsQueensStep *self)
{
  return self->kind >= QS_QUEENS_STEP_CHECK_ENTER;
}

static inline QsQueensSquare
qs_queens_step_get_square (const QsQueensStep *self)
{
  return (QsQueensSquare){ .column = self->column, .row = self->row };
}

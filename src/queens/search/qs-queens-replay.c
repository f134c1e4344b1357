#include "qs-queens-replay.h"

/* A call stays in sight for the step in which it returns. */
static gboolean
is_return (const QsQueensStep *step)
{
  return step->kind == QS_QUEENS_STEP_RETURN || step->kind == QS_QUEENS_STEP_RETURN_SOLVED ||
         step->kind == QS_QUEENS_STEP_RETURN_PAST_GIVEN;
}

static void
remove_queen (QsQueensReplay *self, int row)
{
  while (self->calls[self->n_calls - 1].square.row != row)
    self->n_calls--;
  self->calls[self->n_calls - 1].crossed = (QsQueensSet){ 0 };
  self->queens.rows[row] = 0;
}

void
qs_queens_replay_apply (QsQueensReplay *self, const QsQueensStep *step)
{
  if (is_return (&self->last_step))
    self->n_calls--;

  QsQueensCall *call = &self->calls[MAX (self->n_calls - 1, 0)];

  self->n_steps++;
  self->last_step = *step;
  self->effort.tests += step->n_tests;

  switch ((QsQueensStepKind) step->kind) {
  case QS_QUEENS_STEP_ENTER:
    self->calls[self->n_calls++] =
        (QsQueensCall){ .square = { .column = QS_QUEENS_NO_COLUMN, .row = step->row } };
    break;
  case QS_QUEENS_STEP_PICK:
    self->n_counted = 0;
    break;
  case QS_QUEENS_STEP_FORGET:
    self->forgotten_rows |= 1U << step->row;
    break;
  case QS_QUEENS_STEP_NEXT_COLUMN:
    call->square.column = step->column;
    break;
  case QS_QUEENS_STEP_PLACE:
  case QS_QUEENS_STEP_MOVE:
    call->square.column = step->column;
    self->queens.rows[step->row] = 1U << step->column;
    self->forgotten_rows &= ~(1U << step->row);
    self->effort.placements++;
    break;
  case QS_QUEENS_STEP_REMOVE:
    remove_queen (self, step->row);
    break;
  case QS_QUEENS_STEP_CROSS_OUT:
    call->crossed.rows[step->row] = step->detail;
    break;
  case QS_QUEENS_STEP_COUNT_ATTACKERS:
    self->n_attackers[self->n_counted++] = step->detail;
    break;
  case QS_QUEENS_STEP_RESTART:
    self->queens = (QsQueensSet){ 0 };
    self->effort.dead_ends++;
    break;
  case QS_QUEENS_STEP_DEAD_END:
    self->effort.dead_ends++;
    break;
  case QS_QUEENS_STEP_SOLUTION:
    self->effort.solutions++;
    break;
  case QS_QUEENS_STEP_END:
    self->n_calls = 0;
    break;
  default:
    break;
  }
}

QsQueensSquare
qs_queens_replay_get_queen (const QsQueensReplay *self, int row)
{
  return (QsQueensSquare){ .column = __builtin_ctz (self->queens.rows[row]), .row = row };
}

#include "qs-go-capture-trace.h"

#include <string.h>

static void
grow_tree (QsGoCaptureTrace *self, guint position)
{
  const QsGoCaptureStep *step = qs_go_capture_trace_get_step (self, position - 1);
  const QsGoBoard *board = &self->start.board;

  switch (step->kind) {
  case QS_GO_CAPTURE_SEEK_ENTER:
    qs_call_tree_open (self->tree, position,
                       qs_go_board_contains (board, step->point)
                           ? qs_go_point_name (step->point, board->height).text
                           : "#");
    break;
  case QS_GO_CAPTURE_SEEK_RETURN_LIBERTY:
  case QS_GO_CAPTURE_SEEK_RETURN_FOUND:
    qs_call_tree_close (self->tree, position, QS_OUTCOME_FOUND);
    break;
  case QS_GO_CAPTURE_SEEK_RETURN_OTHER:
  case QS_GO_CAPTURE_SEEK_RETURN_MARKED:
    qs_call_tree_close (self->tree, position, QS_OUTCOME_REJECTED);
    break;
  case QS_GO_CAPTURE_SEEK_RETURN_NONE:
  case QS_GO_CAPTURE_END:
    qs_call_tree_close (self->tree, position, QS_OUTCOME_NONE);
    break;
  default:
    break;
  }
}

QsGoCaptureTrace *
qs_go_capture_trace_new (const QsGoCaptureStart *start)
{
  QsGoCaptureTrace *self = g_new (QsGoCaptureTrace, 1);
  QsGoBoard board = start->board;

  self->start = *start;
  self->steps = g_array_new (FALSE, FALSE, sizeof (QsGoCaptureStep));
  self->tree = qs_call_tree_new ("play");

  qs_go_plain_capture (&board, start->move, start->lifts_early, self->steps);
  for (guint position = 1; position <= self->steps->len; position++)
    grow_tree (self, position);
  return self;
}

void
qs_go_capture_trace_free (QsGoCaptureTrace *self)
{
  g_array_unref (self->steps);
  qs_call_tree_free (self->tree);
  g_free (self);
}

static void
apply (QsGoCaptureReplay *replay, const QsGoCaptureStep *step, QsGoMove move)
{
  QsGoCaptureCall *call = &replay->calls[MAX (step->depth, 1) - 1];

  replay->n_steps++;
  replay->last_step = *step;

  switch (step->kind) {
  case QS_GO_CAPTURE_PLAY_ENTER:
  case QS_GO_CAPTURE_SEEK_ENTER:
  case QS_GO_CAPTURE_LIFT_ENTER:
    *call = (QsGoCaptureCall){ .entry = step->kind,
                               .direction = QS_GO_NO_DIRECTION,
                               .point = step->point };
    break;
  case QS_GO_CAPTURE_PLAY_NEXT:
  case QS_GO_CAPTURE_SEEK_NEXT:
  case QS_GO_CAPTURE_LIFT_NEXT:
    call->direction =
        (gint8) (step->detail < QS_GO_N_DIRECTIONS ? step->detail : QS_GO_NO_DIRECTION);
    break;
  case QS_GO_CAPTURE_PLAY_PUT:
    qs_go_board_set (&replay->board, move.point, move.color);
    break;
  case QS_GO_CAPTURE_PLAY_UNMARK:
  case QS_GO_CAPTURE_OWN_UNMARK:
    memset (replay->marked, FALSE, sizeof replay->marked);
    replay->color =
        step->kind == QS_GO_CAPTURE_OWN_UNMARK ? move.color : qs_go_opponent (move.color);
    break;
  case QS_GO_CAPTURE_SEEK_MARK:
    replay->marked[step->point] = TRUE;
    break;
  case QS_GO_CAPTURE_SEEK_LIFT_EARLY:
  case QS_GO_CAPTURE_LIFT_STONE:
    replay->lifted[step->point] = replay->color;
    qs_go_board_set (&replay->board, step->point, QS_GO_EMPTY);
    break;
  default:
    break;
  }
}

/* Going back is starting over, which takes no time on a board of any size. */
void
qs_go_capture_trace_seek (const QsGoCaptureTrace *self, QsGoCaptureReplay *replay, guint n_steps)
{
  if (n_steps < replay->n_steps || replay->n_steps == 0)
    *replay = (QsGoCaptureReplay){ .board = self->start.board, .mover = self->start.move.color };
  while (replay->n_steps < MIN (n_steps, self->steps->len))
    apply (replay, qs_go_capture_trace_get_step (self, replay->n_steps), self->start.move);
}

#include "qs-go-plain-capture.h"

#include <string.h>

typedef struct {
  QsGoBoard *board;
  guint8 marked[QS_GO_N_CELLS];
  gboolean lifts_early;
  GArray *steps;
} Capture;

/* One call of a function. */
typedef struct {
  Capture *capture;
  QsGoPoint point;
  int depth;
} Call;

/* Returns @detail, so that a question can be reported where it is asked. */
static int
report (Call call, QsGoCaptureStepKind kind, int detail)
{
  QsGoCaptureStep step = {
    .kind = kind, .detail = detail, .depth = call.depth, .point = call.point
  };

  g_array_append_val (call.capture->steps, step);
  return detail;
}

static Call
call_at (Call caller, QsGoPoint point)
{
  return (Call){ .capture = caller.capture, .point = point, .depth = caller.depth + 1 };
}

static Call
call_beside (Call caller, int direction)
{
  return call_at (caller, qs_go_point_neighbour (caller.point, direction));
}

static gboolean
has_liberty (Call call, QsGoColor color)
{
  QsGoColor found = qs_go_board_get (call.capture->board, call.point);

  report (call, QS_GO_CAPTURE_SEEK_ENTER, 0);
  if (report (call, QS_GO_CAPTURE_SEEK_IS_EMPTY, found == QS_GO_EMPTY))
    return report (call, QS_GO_CAPTURE_SEEK_RETURN_LIBERTY, TRUE);
  if (report (call, QS_GO_CAPTURE_SEEK_IS_OTHER, found != color))
    return report (call, QS_GO_CAPTURE_SEEK_RETURN_OTHER, FALSE);
  if (report (call, QS_GO_CAPTURE_SEEK_IS_MARKED, call.capture->marked[call.point]))
    return report (call, QS_GO_CAPTURE_SEEK_RETURN_MARKED, FALSE);

  call.capture->marked[call.point] = TRUE;
  report (call, QS_GO_CAPTURE_SEEK_MARK, 0);

  for (int direction = 0; report (call, QS_GO_CAPTURE_SEEK_NEXT, direction) < QS_GO_N_DIRECTIONS;
       direction++) {
    report (call, QS_GO_CAPTURE_SEEK_ASK, direction);
    if (report (call, QS_GO_CAPTURE_SEEK_ANSWER,
                has_liberty (call_beside (call, direction), color)))
      return report (call, QS_GO_CAPTURE_SEEK_RETURN_FOUND, TRUE);
  }

  if (call.capture->lifts_early) {
    qs_go_board_set (call.capture->board, call.point, QS_GO_EMPTY);
    report (call, QS_GO_CAPTURE_SEEK_LIFT_EARLY, 0);
  }
  return report (call, QS_GO_CAPTURE_SEEK_RETURN_NONE, FALSE);
}

static void
lift (Call call, QsGoColor color)
{
  report (call, QS_GO_CAPTURE_LIFT_ENTER, 0);
  if (report (call, QS_GO_CAPTURE_LIFT_IS_OTHER,
              qs_go_board_get (call.capture->board, call.point) != color)) {
    report (call, QS_GO_CAPTURE_LIFT_RETURN, 0);
    return;
  }

  qs_go_board_set (call.capture->board, call.point, QS_GO_EMPTY);
  report (call, QS_GO_CAPTURE_LIFT_STONE, 0);

  for (int direction = 0; report (call, QS_GO_CAPTURE_LIFT_NEXT, direction) < QS_GO_N_DIRECTIONS;
       direction++) {
    report (call, QS_GO_CAPTURE_LIFT_CALL, direction);
    lift (call_beside (call, direction), color);
  }
}

static void
unmark (Call call, QsGoCaptureStepKind kind)
{
  memset (call.capture->marked, FALSE, sizeof call.capture->marked);
  report (call, kind, 0);
}

/* The point of @play is the neighbour. */
static void
examine_neighbour (Call play, QsGoColor opponent)
{
  report (play, QS_GO_CAPTURE_PLAY_LOCATE, 0);
  if (!report (play, QS_GO_CAPTURE_PLAY_IS_OPPONENT,
               qs_go_board_get (play.capture->board, play.point) == opponent))
    return;

  unmark (play, QS_GO_CAPTURE_PLAY_UNMARK);
  report (play, QS_GO_CAPTURE_PLAY_ASK, 0);
  if (!report (play, QS_GO_CAPTURE_PLAY_ANSWER,
               has_liberty (call_at (play, play.point), opponent))) {
    report (play, QS_GO_CAPTURE_PLAY_LIFT, 0);
    lift (call_at (play, play.point), opponent);
  }
}

static void
play (Call call, QsGoColor color)
{
  report (call, QS_GO_CAPTURE_PLAY_ENTER, 0);
  qs_go_board_set (call.capture->board, call.point, color);
  report (call, QS_GO_CAPTURE_PLAY_PUT, 0);

  for (int direction = 0; report (call, QS_GO_CAPTURE_PLAY_NEXT, direction) < QS_GO_N_DIRECTIONS;
       direction++) {
    Call at_neighbour = call;

    at_neighbour.point = qs_go_point_neighbour (call.point, direction);
    examine_neighbour (at_neighbour, qs_go_opponent (color));
  }

  unmark (call, QS_GO_CAPTURE_OWN_UNMARK);
  report (call, QS_GO_CAPTURE_OWN_ASK, 0);
  if (!report (call, QS_GO_CAPTURE_OWN_ANSWER, has_liberty (call_at (call, call.point), color))) {
    report (call, QS_GO_CAPTURE_OWN_LIFT, 0);
    lift (call_at (call, call.point), color);
  }
}

void
qs_go_plain_capture (QsGoBoard *board, QsGoMove move, gboolean lifts_early, GArray *steps)
{
  g_return_if_fail (qs_go_board_get (board, move.point) == QS_GO_EMPTY);

  Capture capture = { .board = board, .lifts_early = lifts_early, .steps = steps };
  Call outside = { .capture = &capture, .point = move.point };

  report (outside, QS_GO_CAPTURE_BEGIN, 0);
  play (call_at (outside, move.point), move.color);
  report (outside, QS_GO_CAPTURE_END, 0);
}

/* The rule of capture as a textbook has it: a recursion that spreads through a group until it finds
 * a liberty. It goes line for line as in qs-go-capture-listing.c, and reports each as a step. The
 * board's own capture is quicker, and is tested against it. */
#pragma once

#include "qs-go-board.h"

/* @detail is the direction in a loop, and otherwise the answer to the line's question. */
typedef enum {
  QS_GO_CAPTURE_BEGIN,
  QS_GO_CAPTURE_END,

  /* Playing the move. Its point is that of the move, or from a neighbour's test on, that one's. */
  QS_GO_CAPTURE_PLAY_ENTER,
  QS_GO_CAPTURE_PLAY_PUT,
  QS_GO_CAPTURE_PLAY_NEXT,
  QS_GO_CAPTURE_PLAY_LOCATE,
  QS_GO_CAPTURE_PLAY_IS_OPPONENT,
  QS_GO_CAPTURE_PLAY_UNMARK,
  QS_GO_CAPTURE_PLAY_ASK,
  QS_GO_CAPTURE_PLAY_ANSWER,
  QS_GO_CAPTURE_PLAY_LIFT,
  QS_GO_CAPTURE_OWN_UNMARK,
  QS_GO_CAPTURE_OWN_ASK,
  QS_GO_CAPTURE_OWN_ANSWER,
  QS_GO_CAPTURE_OWN_LIFT,

  /* Seeking a liberty from a point. */
  QS_GO_CAPTURE_SEEK_ENTER,
  QS_GO_CAPTURE_SEEK_IS_EMPTY,
  QS_GO_CAPTURE_SEEK_RETURN_LIBERTY,
  QS_GO_CAPTURE_SEEK_IS_OTHER,
  QS_GO_CAPTURE_SEEK_RETURN_OTHER,
  QS_GO_CAPTURE_SEEK_IS_MARKED,
  QS_GO_CAPTURE_SEEK_RETURN_MARKED,
  QS_GO_CAPTURE_SEEK_MARK,
  QS_GO_CAPTURE_SEEK_NEXT,
  QS_GO_CAPTURE_SEEK_ASK,
  QS_GO_CAPTURE_SEEK_ANSWER,
  QS_GO_CAPTURE_SEEK_RETURN_FOUND,
  QS_GO_CAPTURE_SEEK_LIFT_EARLY,
  QS_GO_CAPTURE_SEEK_RETURN_NONE,

  /* Lifting a group from a point. */
  QS_GO_CAPTURE_LIFT_ENTER,
  QS_GO_CAPTURE_LIFT_IS_OTHER,
  QS_GO_CAPTURE_LIFT_RETURN,
  QS_GO_CAPTURE_LIFT_STONE,
  QS_GO_CAPTURE_LIFT_NEXT,
  QS_GO_CAPTURE_LIFT_CALL,
} QsGoCaptureStepKind;

typedef struct {
  guint8 kind; /* A QsGoCaptureStepKind. */
  guint8 detail;
  guint16 depth; /* The calls that are under way. */
  QsGoPoint point;
} QsGoCaptureStep;

/* Plays @move as qs_go_board_play() does, and appends its QsGoCaptureSteps. With @lifts_early it
 * makes the classic mistake, and lifts each stone that leads to no liberty while it searches. */
void qs_go_plain_capture (QsGoBoard *board, QsGoMove move, gboolean lifts_early, GArray *steps);

/* How a game ended, and the text that a record holds for that in its property RE. A result is a
 * plain value that owns nothing. */
#pragma once

#include "qs-go-point.h"

typedef enum {
  QS_GO_RESULT_NONE, /* The game is unfinished, or its result is unknown. */
  QS_GO_RESULT_DRAW,
  QS_GO_RESULT_POINTS,
  QS_GO_RESULT_RESIGNATION,
  QS_GO_RESULT_TIME,
  QS_GO_RESULT_FORFEIT,
  QS_GO_RESULT_WIN,   /* The record names a winner, and no reason that we know. */
  QS_GO_RESULT_VOID,  /* The game is over with no result, as after a triple ko. */
  QS_GO_RESULT_OTHER, /* Any other text. */
} QsGoResultKind;

typedef struct {
  QsGoResultKind kind;
  QsGoColor winner; /* QS_GO_EMPTY if there is none. */
  double margin;    /* For QS_GO_RESULT_POINTS. */
} QsGoResult;

/* Reads such texts as "B+R", "W+3,5" and "Jigo". @text is (nullable). */
QsGoResult qs_go_result_parse (const char *text);

/* Returns: (transfer full): the text for RE, which is empty for a kind that has none. */
char *qs_go_result_format (QsGoResult self);

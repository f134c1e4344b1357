/* The four ways to time a game, and how a record holds them. A clock here is a plain value that
 * is told how much time has passed; nothing in this module ticks. */
#pragma once

#include "qs-go-cursor.h"

typedef enum {
  QS_GO_TIMING_NONE,
  QS_GO_TIMING_ABSOLUTE,
  QS_GO_TIMING_BYO_YOMI, /* Then a few periods, of which a move uses up only those it outlasts. */
  QS_GO_TIMING_CANADIAN, /* Then period after period, each for a number of stones. */
  QS_GO_TIMING_FISCHER,  /* Each move adds time. */
  QS_GO_N_TIMINGS,
} QsGoTimingKind;

typedef struct {
  double main_seconds;
  double extra_seconds; /* A period, or what a move adds. */
  int count;            /* Of periods, or of stones in a period. */
  QsGoTimingKind kind;
} QsGoTiming;

/* The time that one player has left. */
typedef struct {
  double seconds; /* Left of the main time, or of the period. */
  int count;      /* Periods or stones left; 0 in the main time. */
} QsGoClock;

/* Reads TM and OT. The overtimes that it knows are "5x30 byo-yomi", "25/600 Canadian" and "10
 * fischer". */
QsGoTiming qs_go_timing_from_root (const QsGoNode *root);

/* Sets TM and OT, as far as @self has them. */
void qs_go_timing_write (const QsGoTiming *self, QsGoNode *root);

QsGoClock qs_go_clock_start (const QsGoTiming *timing);

/* The clock after its player has thought for @seconds. */
QsGoClock qs_go_clock_run (QsGoClock self, const QsGoTiming *timing, double seconds);

/* The clock after its player has made a move. */
QsGoClock qs_go_clock_press (QsGoClock self, const QsGoTiming *timing);

static inline gboolean
qs_go_clock_has_run_out (QsGoClock self)
{
  return self.seconds <= 0;
}

/* How long the move may take before the game is lost. */
double qs_go_clock_get_time_limit (QsGoClock self, const QsGoTiming *timing);

/* Sets BL and OB, or WL and OW, on a @node that holds a move. */
void qs_go_clock_write (QsGoClock self, QsGoNode *node);

/* Reads what the record last said of @color's clock, up to the cursor. Returns FALSE, and leaves
 * @self alone, if it has said nothing. */
gboolean qs_go_clock_read (QsGoClock *self, const QsGoCursor *cursor, QsGoColor color);

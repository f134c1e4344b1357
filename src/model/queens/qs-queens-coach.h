/* The work for a QsQueensGame that may take long: setting a puzzle, a hint, and whether the board
 * can still be finished. It does one thing at a time, and a change of the board ends it.
 *
 *   changed ()                      the state is different
 *   failed (const char *message)    an ID could not be opened
 */
#pragma once

#include "qs-queens-game.h"
#include "qs-queens-generate.h"
#include "qs-queens-hint.h"

typedef enum {
  QS_QUEENS_COACH_IDLE,
  QS_QUEENS_COACH_PREPARING,
  QS_QUEENS_COACH_SEARCHING,
  QS_QUEENS_COACH_HINTING,
  QS_QUEENS_COACH_CAN_FINISH,
  QS_QUEENS_COACH_CANNOT_FINISH,
  QS_QUEENS_COACH_GRADE_UNAVAILABLE, /* The board has no puzzle of the grade that was ordered. */
} QsQueensCoachState;

#define QS_TYPE_QUEENS_COACH (qs_queens_coach_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCoach, qs_queens_coach, QS, QUEENS_COACH, GObject)

QsQueensCoach *qs_queens_coach_new (QsQueensGame *game);

QsQueensCoachState qs_queens_coach_get_state (QsQueensCoach *self);

/* @day is as in QsQueensProgress. */
void qs_queens_coach_set_puzzle (QsQueensCoach *self, const QsQueensPuzzleSpec *spec, guint32 day);
void qs_queens_coach_set_daily_puzzle (QsQueensCoach *self);

/* Refuses a board of regions that has no solution, for its ID must be mistyped.
 * Given queens are opened at once, and it then tells if they cannot be finished. */
void qs_queens_coach_open_id (QsQueensCoach *self, const char *id);

void qs_queens_coach_check (QsQueensCoach *self);
void qs_queens_coach_find_hint (QsQueensCoach *self);
void qs_queens_coach_cancel (QsQueensCoach *self);

/* NULL unless it is hinting. */
const QsQueensHint *qs_queens_coach_get_hint (QsQueensCoach *self);
void qs_queens_coach_follow_hint (QsQueensCoach *self);

/* The work for a QsQueensGame that may take long: preparing a puzzle, finding a hint, and checking
 * whether the board can still be finished. It does one of them at a time, in a thread, and any
 * change of the board ends it. Each window has its own, which holds a reference to the game.
 *
 * Properties, all read-only:
 *
 *   state
 *   busy               whether a thread is at work
 *   hint               the QsQueensHint that is on show, or NULL
 *   can-follow-hint    whether that hint has something to do
 *
 * Signals:
 *
 *   refused (const QsQueensPuzzle *puzzle)    it was not opened, for it has no solution
 */
#pragma once

#include "qs-queens-game.h"
#include "qs-queens-generate.h"
#include "qs-queens-hint.h"

typedef enum {
  QS_QUEENS_COACH_IDLE,
  QS_QUEENS_COACH_PREPARING, /* A puzzle. */
  QS_QUEENS_COACH_SEARCHING, /* For a hint or a solution. */
  QS_QUEENS_COACH_HINTING,
  QS_QUEENS_COACH_CAN_FINISH,
  QS_QUEENS_COACH_CANNOT_FINISH,
  QS_QUEENS_COACH_GRADE_UNAVAILABLE, /* The new puzzle has another grade than was asked for. */
} QsQueensCoachState;

#define QS_TYPE_QUEENS_COACH_STATE (qs_queens_coach_state_get_type ())
GType qs_queens_coach_state_get_type (void);

#define QS_TYPE_QUEENS_COACH (qs_queens_coach_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCoach, qs_queens_coach, QS, QUEENS_COACH, GObject)

/* Returns: (transfer full) */
QsQueensCoach *qs_queens_coach_new (QsQueensGame *game);

QsQueensCoachState qs_queens_coach_get_state (QsQueensCoach *self);
gboolean qs_queens_coach_is_busy (QsQueensCoach *self);

/* Generates a puzzle and starts the game on it. The grade QS_QUEENS_UNGRADED asks for an empty
 * board, which starts at once. */
void qs_queens_coach_start_puzzle (QsQueensCoach *self, const QsQueensPuzzleSpec *spec);

/* Goes to the puzzle of a GDate's Julian @day, as it was left. */
void qs_queens_coach_open_day (QsQueensCoach *self, guint32 day);

/* The puzzle of today, or of a day that was begun, opens as that day's.
 *
 * Refuses a board of regions that has no solution, for it must be mistyped. Given queens are opened
 * at once, and it then tells if they cannot be finished. */
void qs_queens_coach_open (QsQueensCoach *self, const QsQueensPuzzle *puzzle);

/* Ends in the state QS_QUEENS_COACH_CAN_FINISH or QS_QUEENS_COACH_CANNOT_FINISH. */
void qs_queens_coach_check (QsQueensCoach *self);

/* Ends in the state QS_QUEENS_COACH_HINTING. */
void qs_queens_coach_find_hint (QsQueensCoach *self);

/* Stops the work, or puts its answer away. */
void qs_queens_coach_cancel (QsQueensCoach *self);

/* Returns: (transfer none) (nullable) */
const QsQueensHint *qs_queens_coach_get_hint (QsQueensCoach *self);

/* Makes the move that the hint suggests. */
gboolean qs_queens_coach_can_follow_hint (QsQueensCoach *self);
void qs_queens_coach_follow_hint (QsQueensCoach *self);

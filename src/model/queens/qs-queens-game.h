/* A puzzle being solved: its queens and marks, the timer, and undo, which also brings back the
 * puzzle before. It keeps itself and its history on disk, so the application has one game that all
 * windows share.
 *
 * Properties, all read-only:
 *
 *   puzzle      the QsQueensPuzzle
 *   size, grade
 *   day         as in QsQueensProgress
 *   n-queens    with the givens
 *   solved
 *   seconds, n-hints
 *   streak      as in QsQueensTally
 *   can-undo, can-redo, can-clear
 *
 * Signals, which come in this order and before any notification:
 *
 *   board-changed (const QsQueensSet *squares)
 *     The queens or marks of @squares are different. It is NULL if the whole puzzle is.
 *   completed ()
 *     A move solved the puzzle. Undo and redo do not count.
 *   save-failed (const char *message)
 *     This comes later, and only once until a save has worked again.
 */
#pragma once

#include "qs-queens-history.h"

#include <gio/gio.h>

typedef enum {
  QS_QUEENS_MOVE_MADE,
  QS_QUEENS_MOVE_ON_GIVEN,
  QS_QUEENS_MOVE_NO_QUEEN_LEFT,
} QsQueensMoveResult;

#define QS_TYPE_QUEENS_GRADE (qs_queens_grade_get_type ())
GType qs_queens_grade_get_type (void);

#define QS_TYPE_QUEENS_GAME (qs_queens_game_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensGame, qs_queens_game, QS, QUEENS_GAME, GObject)

/* Goes on with the last puzzle, or has an empty 8×8 board.
 *
 * Returns: (transfer full): a game even if @error is set, to say that a file could not be read.
 */
QsQueensGame *qs_queens_game_new (GError **error);

/* Returns: (transfer none): the game's own, which changes along with it. */
const QsQueensProgress *qs_queens_game_get_progress (QsQueensGame *self);

/* Returns: (transfer none): the history, brought up to date with the puzzle in hand. */
QsQueensHistory *qs_queens_game_get_history (QsQueensGame *self);

QsQueensGrade qs_queens_game_get_grade (QsQueensGame *self);

/* The player's and the givens. */
QsQueensSet qs_queens_game_get_all_queens (QsQueensGame *self);
gboolean qs_queens_game_is_solved (QsQueensGame *self);

/* Whether the last move solved the puzzle in less than the best time before. */
gboolean qs_queens_game_has_best_time (QsQueensGame *self);

/* Starts on a copy of @puzzle. If that is the unsolved puzzle in hand, nothing happens. @day is as
 * in QsQueensProgress. */
void qs_queens_game_start (QsQueensGame *self, const QsQueensPuzzle *puzzle, guint32 day);

/* Goes on with the puzzle of @day where it was left. Fails if it was never begun. */
gboolean qs_queens_game_resume_day (QsQueensGame *self, guint32 day);

/* Tells the game the date, which may end a streak.
 *
 * Returns: whether to open the puzzle of @today. That is so the first time each day, unless the
 * player is in the middle of another: one that was played today, or one with moves that no day
 * keeps.
 */
gboolean qs_queens_game_begin_day (QsQueensGame *self, guint32 today);

/* Removes the player's queens and marks. The time and the hints that were spent stay. */
gboolean qs_queens_game_can_clear (QsQueensGame *self);
void qs_queens_game_clear (QsQueensGame *self);

QsQueensMoveResult qs_queens_game_toggle_queen (QsQueensGame *self, QsQueensSquare square);

/* Passes over squares that have a queen. If @joined, one undo takes back the edit before too. */
void qs_queens_game_set_marks (QsQueensGame *self, const QsQueensSet *squares, gboolean marked,
                               gboolean joined);

/* Adds one to "n-hints". */
void qs_queens_game_count_hint (QsQueensGame *self);

gboolean qs_queens_game_can_undo (QsQueensGame *self);
gboolean qs_queens_game_can_redo (QsQueensGame *self);
void qs_queens_game_undo (QsQueensGame *self);
void qs_queens_game_redo (QsQueensGame *self);

/* The timer runs from the first move until the puzzle is solved, while it has a viewer. */
void qs_queens_game_add_viewer (QsQueensGame *self);
void qs_queens_game_remove_viewer (QsQueensGame *self);

/* Blocks until the file is up to date. */
void qs_queens_game_flush (QsQueensGame *self);

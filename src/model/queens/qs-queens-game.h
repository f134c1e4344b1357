/* A puzzle being solved: its queens and marks, undo and the timer. Undo also brings back the puzzle
 * before. Every change is written to disk in the background.
 *
 *   changed ()                      the board is different
 *   ticked ()                       the timer is
 *   solved ()                       after "changed", when the last queen is put right
 *   failed (const char *message)    the puzzle could not be kept
 */
#pragma once

#include "qs-queens-logic.h"
#include "qs-queens-progress.h"

#include <gio/gio.h>

typedef enum {
  QS_QUEENS_MOVE_MADE,
  QS_QUEENS_MOVE_ON_GIVEN,
  QS_QUEENS_MOVE_NO_QUEEN_LEFT,
} QsQueensMoveResult;

#define QS_TYPE_QUEENS_GAME (qs_queens_game_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensGame, qs_queens_game, QS, QUEENS_GAME, GObject)

/* Goes on with the last puzzle, or has an empty 8×8 board. It is made even if @error is set. */
QsQueensGame *qs_queens_game_new (GError **error);

const QsQueensProgress *qs_queens_game_get_progress (QsQueensGame *self);

QsQueensGrade qs_queens_game_get_grade (QsQueensGame *self);

/* With the givens. */
QsQueensSet qs_queens_game_get_all_queens (QsQueensGame *self);
gboolean qs_queens_game_is_solved (QsQueensGame *self);

/* The puzzle in hand goes on as it is, unless it is solved. */
void qs_queens_game_start (QsQueensGame *self, const QsQueensPuzzle *puzzle, guint32 day);

/* The time and the hints that were spent stay. */
void qs_queens_game_clear (QsQueensGame *self);

QsQueensMoveResult qs_queens_game_toggle_queen (QsQueensGame *self, QsQueensSquare square);

/* Passes over squares that have a queen. If @joined, one undo takes back the edit before too. */
void qs_queens_game_set_marks (QsQueensGame *self, const QsQueensSet *squares, gboolean marked,
                               gboolean joined);

void qs_queens_game_count_hint (QsQueensGame *self);

gboolean qs_queens_game_can_undo (QsQueensGame *self);
gboolean qs_queens_game_can_redo (QsQueensGame *self);
void qs_queens_game_undo (QsQueensGame *self);
void qs_queens_game_redo (QsQueensGame *self);

/* The timer runs from the first move until the puzzle is solved, while it has a viewer. */
void qs_queens_game_add_viewer (QsQueensGame *self);
void qs_queens_game_remove_viewer (QsQueensGame *self);

/* Returns once the disk is up to date. */
void qs_queens_game_flush (QsQueensGame *self);

/* A board with its past: whose turn it is, the prisoners, and what the ko rule forbids. Each
 * move or set-up is one step, and steps can be taken back. A position owns all its data, so a
 * copy can go to another thread. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-rules.h"

typedef struct _QsGoPosition QsGoPosition;

typedef enum {
  QS_GO_LEGAL,
  QS_GO_ILLEGAL_OFF_BOARD,
  QS_GO_ILLEGAL_OCCUPIED,
  QS_GO_ILLEGAL_SUICIDE,
  QS_GO_ILLEGAL_KO,
  QS_GO_ILLEGAL_SUPERKO,
} QsGoVerdict;

/* An empty board, with Black to move.
 * Returns: (transfer full) */
QsGoPosition *qs_go_position_new (int width, int height, QsGoRuleSet rule_set);

/* Its only step sets up the stones of @board.
 * Returns: (transfer full) */
QsGoPosition *qs_go_position_new_for_board (const QsGoBoard *board, QsGoRuleSet rule_set,
                                            QsGoColor turn);

/* Returns: (transfer full) */
QsGoPosition *qs_go_position_copy (const QsGoPosition *self);

void qs_go_position_free (QsGoPosition *self);

/* The past stays as it is, and later moves are judged by @rule_set. */
void qs_go_position_set_rules (QsGoPosition *self, QsGoRuleSet rule_set);

/* Returns: (transfer none): the board, which changes with the position */
const QsGoBoard *qs_go_position_get_board (const QsGoPosition *self);

QsGoColor qs_go_position_get_turn (const QsGoPosition *self);

/* Its point is QS_GO_NO_POINT if the last step was not a move. */
QsGoMove qs_go_position_get_last_move (const QsGoPosition *self);

/* The same for the step @age before the last. */
QsGoMove qs_go_position_recall_move (const QsGoPosition *self, int age);

/* Fills @board with that of @age steps ago. Returns the point that simple ko then forbade, or
 * QS_GO_NO_POINT. */
QsGoPoint qs_go_position_recall_board (const QsGoPosition *self, int age, QsGoBoard *board);

/* Whether the last move has brought back an earlier board and turn, with no pass on the way, as in
 * a triple ko or eternal life. Only simple ko allows that, and the game then has no result. */
gboolean qs_go_position_is_in_cycle (const QsGoPosition *self);

/* The same for the last move that changed the board, whatever passes have followed it. */
gboolean qs_go_position_has_stopped_in_cycle (const QsGoPosition *self);

/* Whether both came to the same boards and turns, step by step. */
gboolean qs_go_position_equal (const QsGoPosition *a, const QsGoPosition *b);

/* How many stones @captor has taken. Stones lost by suicide count for the opponent. */
int qs_go_position_get_prisoners (const QsGoPosition *self, QsGoColor captor);

/* How many passes in a row have just been played. */
int qs_go_position_get_passes (const QsGoPosition *self);

/* Tells which rule @move would break, if any. It does not ask whose turn it is. */
QsGoVerdict qs_go_position_check (const QsGoPosition *self, QsGoMove move);

/* Plays @move whether or not it is legal, as a record may require; it must be a pass or on the
 * board.
 * @capture: (out) (nullable): the stones that it took off */
void qs_go_position_play (QsGoPosition *self, QsGoMove move, QsGoCapture *capture);

/* Adds, replaces or clears stones without capturing, and gives the turn to @turn.
 * @stones: (nullable) (array length=n_stones) */
void qs_go_position_set_up (QsGoPosition *self, const QsGoMove *stones, guint n_stones,
                            QsGoColor turn);

guint qs_go_position_get_n_steps (const QsGoPosition *self);

/* Takes steps back until @n_steps are left. */
void qs_go_position_rewind (QsGoPosition *self, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoPosition, qs_go_position_free)

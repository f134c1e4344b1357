/* Goes through the shortest chain of deductions for a game's puzzle, a step at a time. It finds the
 * chain in a thread, and any change of the board ends it. It holds a reference to the game.
 *
 * Properties, all read-only:
 *
 *   busy       whether it is looking for the chain
 *   active     whether a step is on show
 *   step       that QsQueensProofStep, or NULL
 */
#pragma once

#include "qs-queens-game.h"
#include "qs-queens-proof.h"

#define QS_TYPE_QUEENS_WALKTHROUGH (qs_queens_walkthrough_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensWalkthrough, qs_queens_walkthrough, QS, QUEENS_WALKTHROUGH, GObject)

/* Returns: (transfer full) */
QsQueensWalkthrough *qs_queens_walkthrough_new (QsQueensGame *game);

/* Nothing comes of it for a puzzle without a grade. */
void qs_queens_walkthrough_start (QsQueensWalkthrough *self);
void qs_queens_walkthrough_stop (QsQueensWalkthrough *self);

gboolean qs_queens_walkthrough_is_busy (QsQueensWalkthrough *self);
guint qs_queens_walkthrough_get_n_steps (QsQueensWalkthrough *self);
guint qs_queens_walkthrough_get_index (QsQueensWalkthrough *self);

/* An index past the last step does nothing. */
void qs_queens_walkthrough_go_to (QsQueensWalkthrough *self, guint index);

/* Returns: (transfer none) (nullable) */
const QsQueensProofStep *qs_queens_walkthrough_get_step (QsQueensWalkthrough *self);

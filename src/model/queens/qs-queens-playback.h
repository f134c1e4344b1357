/* Plays a solver's recorded steps on one board. It owns a trace for each method, so that their
 * costs can be compared. Above 8×8 they are recorded in a thread, and the old ones play meanwhile.
 *
 * Properties; setting any of the first three goes back to the start:
 *   size, method
 *   forgets      backtracking never takes a queen back
 *   has-givens   backtracking starts from given queens (read-only, like the rest)
 *   recording
 *   n-tests, n-placements, n-dead-ends, n-solutions
 *                the work done up to the position
 */
#pragma once

#include "qs-playback.h"
#include "qs-queens-trace.h"

#define QS_TYPE_QUEENS_METHOD (qs_queens_method_get_type ())
GType qs_queens_method_get_type (void);

#define QS_TYPE_QUEENS_PLAYBACK (qs_queens_playback_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, QS, QUEENS_PLAYBACK, QsPlayback)

/* The plain search of 8×8, before its first step.
 *
 * Returns: (transfer full) */
QsQueensPlayback *qs_queens_playback_new (void);

/* Another size has no given queens. */
void qs_queens_playback_set_size (QsQueensPlayback *self, int size);
void qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method);

/* Gives backtracking a queen to start from, in place of those that she attacks, or takes her away.
 */
void qs_queens_playback_toggle_given (QsQueensPlayback *self, QsQueensSquare square);
void qs_queens_playback_clear_givens (QsQueensPlayback *self);

/* Records min-conflicts again with other random choices, and goes back to the start. */
void qs_queens_playback_reshuffle (QsQueensPlayback *self);

/* Of the current method, and of any.
 *
 * Returns: (transfer none): valid until "loaded". */
const QsQueensTrace *qs_queens_playback_get_trace (QsQueensPlayback *self);
const QsQueensTrace *qs_queens_playback_get_trace_of (QsQueensPlayback *self,
                                                      QsQueensMethod method);

/* Returns: (transfer none): the state of the search at the position. */
const QsQueensReplay *qs_queens_playback_get_replay (QsQueensPlayback *self);

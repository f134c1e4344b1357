/* Plays a solver's recorded steps on one board, forward or from any position. It owns a trace for
 * each method, so that their costs can be compared.
 *
 * Properties:
 *
 *   size, method    changing either goes back to the start
 *   speed           in steps a second
 *   playing
 *   position        how many steps have been taken
 *   trace           the QsQueensTrace that is played (read-only, like the rest)
 *   n-tests, n-placements, n-dead-ends, n-solutions
 *                   the work done up to the position
 *
 * Signals:
 *
 *   moved (int n_steps)    the position moved by so many steps of the same trace
 */
#pragma once

#include "qs-queens-trace.h"

#include <glib-object.h>

#define QS_TYPE_QUEENS_METHOD (qs_queens_method_get_type ())
GType qs_queens_method_get_type (void);

#define QS_TYPE_QUEENS_PLAYBACK (qs_queens_playback_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, QS, QUEENS_PLAYBACK, GObject)

/* The plain search of 8×8, before its first step.
 *
 * Returns: (transfer full) */
QsQueensPlayback *qs_queens_playback_new (void);

void qs_queens_playback_set_size (QsQueensPlayback *self, int size);
void qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method);

/* Records min-conflicts again with other random choices, and goes back to the start. */
void qs_queens_playback_reshuffle (QsQueensPlayback *self);

/* Of the current method, and of any.
 *
 * Returns: (transfer none): valid until "trace" is notified. */
const QsQueensTrace *qs_queens_playback_get_trace (QsQueensPlayback *self);
const QsQueensTrace *qs_queens_playback_get_trace_of (QsQueensPlayback *self,
                                                      QsQueensMethod method);

/* Returns: (transfer none): the state of the search at the position. */
const QsQueensReplay *qs_queens_playback_get_replay (QsQueensPlayback *self);

/* These also pause. Where there is no such place, they go to the end. */
void qs_queens_playback_set_position (QsQueensPlayback *self, guint position);
void qs_queens_playback_go_to_next_solution (QsQueensPlayback *self);
void qs_queens_playback_go_to_next_dead_end (QsQueensPlayback *self);

/* Playing takes its first step at once, and stops at the end. From the end, it starts over. */
gboolean qs_queens_playback_is_playing (QsQueensPlayback *self);
void qs_queens_playback_set_playing (QsQueensPlayback *self, gboolean playing);

guint qs_queens_playback_get_speed (QsQueensPlayback *self);
void qs_queens_playback_set_speed (QsQueensPlayback *self, guint steps_per_second);

/* A solver's steps on one board, played like a film.
 *
 *   trace-changed ()    the board or the method is different
 *   changed ()          comes after that, and when the position or the playing is different
 */
#pragma once

#include "qs-queens-trace.h"

#include <glib-object.h>

#define QS_TYPE_QUEENS_PLAYBACK (qs_queens_playback_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPlayback, qs_queens_playback, QS, QUEENS_PLAYBACK, GObject)

/* The plain search of 8×8, before its first step. */
QsQueensPlayback *qs_queens_playback_new (void);

/* These go back to the start. The last gives min-conflicts other random choices. */
void qs_queens_playback_set_size (QsQueensPlayback *self, int size);
void qs_queens_playback_set_method (QsQueensPlayback *self, QsQueensMethod method);
void qs_queens_playback_reshuffle (QsQueensPlayback *self);

const QsQueensTrace *qs_queens_playback_get_trace (QsQueensPlayback *self);
const QsQueensTrace *qs_queens_playback_get_trace_of (QsQueensPlayback *self,
                                                      QsQueensMethod method);
const QsQueensReplay *qs_queens_playback_get_replay (QsQueensPlayback *self);

/* Also pauses. */
void qs_queens_playback_seek (QsQueensPlayback *self, guint n_steps);

/* At the end, playing starts over. */
gboolean qs_queens_playback_is_playing (QsQueensPlayback *self);
void qs_queens_playback_set_playing (QsQueensPlayback *self, gboolean playing);
void qs_queens_playback_set_speed (QsQueensPlayback *self, guint steps_per_second);

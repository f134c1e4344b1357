/* A solver's steps on one board, played like a film.
 *
 *   trace-changed ()    the board or the method is different
 *   changed ()          comes after that, and when the position or the playing is different
 */
#pragma once

#include "qs-queens-trace.h"

#include <glib-object.h>

#define QS_TYPE_QUEENS_SHOW (qs_queens_show_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensShow, qs_queens_show, QS, QUEENS_SHOW, GObject)

/* The plain search of 8×8, before its first step. */
QsQueensShow *qs_queens_show_new (void);

/* These go back to the start. The last gives min-conflicts other random choices. */
void qs_queens_show_set_size (QsQueensShow *self, int size);
void qs_queens_show_set_method (QsQueensShow *self, QsQueensMethod method);
void qs_queens_show_reshuffle (QsQueensShow *self);

const QsQueensTrace *qs_queens_show_get_trace (QsQueensShow *self);
const QsQueensTrace *qs_queens_show_get_trace_of (QsQueensShow *self, QsQueensMethod method);
const QsQueensReplay *qs_queens_show_get_replay (QsQueensShow *self);

/* Also pauses. */
void qs_queens_show_seek (QsQueensShow *self, guint n_steps);

/* At the end, playing starts over. */
gboolean qs_queens_show_is_playing (QsQueensShow *self);
void qs_queens_show_set_playing (QsQueensShow *self, gboolean playing);
void qs_queens_show_set_speed (QsQueensShow *self, guint steps_per_second);

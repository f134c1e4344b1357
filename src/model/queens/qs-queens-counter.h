/* Counts the solutions of a board in the background.
 *
 *   changed ()    it has begun, moved on or ended
 */
#pragma once

#include <gio/gio.h>

#define QS_TYPE_QUEENS_COUNTER (qs_queens_counter_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCounter, qs_queens_counter, QS, QUEENS_COUNTER, GObject)

QsQueensCounter *qs_queens_counter_new (void);

void qs_queens_counter_start (QsQueensCounter *self, int size);

void qs_queens_counter_stop (QsQueensCounter *self);

gboolean qs_queens_counter_is_running (QsQueensCounter *self);
double qs_queens_counter_get_fraction (QsQueensCounter *self);

/* Fails unless it has counted a board of @size to the end. */
gboolean qs_queens_counter_get_result (QsQueensCounter *self, int size, guint64 *n_solutions,
                                       guint64 *n_classes);

/* Counts the solutions of a board in the background, and remembers the result for each size.
 *
 * Properties:
 *
 *   size           changing it stops a count that is under way
 *   countable      whether the size is at most QS_QUEENS_MAX_SIZE (read-only, like the rest)
 *   running
 *   progress       from 0 to 1, while it runs
 *   n-solutions    0 unless a count of this size has ended, and none is running
 *   n-classes      of those solutions, up to rotation and reflection
 */
#pragma once

#include <gio/gio.h>

#define QS_TYPE_QUEENS_COUNTER (qs_queens_counter_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensCounter, qs_queens_counter, QS, QUEENS_COUNTER, GObject)

/* Returns: (transfer full) */
QsQueensCounter *qs_queens_counter_new (void);

void qs_queens_counter_set_size (QsQueensCounter *self, int size);
gboolean qs_queens_counter_is_countable (QsQueensCounter *self);

/* The size must be countable. */
void qs_queens_counter_start (QsQueensCounter *self);
void qs_queens_counter_stop (QsQueensCounter *self);
gboolean qs_queens_counter_is_running (QsQueensCounter *self);

guint64 qs_queens_counter_get_n_solutions (QsQueensCounter *self);
guint64 qs_queens_counter_get_n_classes (QsQueensCounter *self);

/* One random solution of a board too large to list, found in the background.
 *
 *   changed ()    the search has begun or ended, or the solution is gone
 */
#pragma once

#include <gio/gio.h>

#define QS_TYPE_QUEENS_FINDER (qs_queens_finder_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensFinder, qs_queens_finder, QS, QUEENS_FINDER, GObject)

QsQueensFinder *qs_queens_finder_new (void);

/* @size is at least 4. The old solution stays until the new one is there. */
void qs_queens_finder_find (QsQueensFinder *self, int size);

/* Also stops the search. */
void qs_queens_finder_clear (QsQueensFinder *self);

gboolean qs_queens_finder_is_busy (QsQueensFinder *self);

/* A guint32 column for each row, or NULL. It never changes, so a thread may hold it. */
GBytes *qs_queens_finder_get_columns (QsQueensFinder *self);

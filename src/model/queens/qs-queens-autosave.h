/* Keeps the files of the puzzle in hand and of the history up to date without blocking. Changes in
 * quick succession, such as those of a drag, are written together.
 *
 * Signals:
 *
 *   failed (const char *message)    a save failed; it comes only once until one has worked again
 */
#pragma once

#include "qs-queens-progress.h"

#include <gio/gio.h>

#define QS_TYPE_QUEENS_AUTOSAVE (qs_queens_autosave_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensAutosave, qs_queens_autosave, QS, QUEENS_AUTOSAVE, GObject)

/* Its owner must flush it before letting it go.
 *
 * Returns: (transfer full) */
QsQueensAutosave *qs_queens_autosave_new (void);

/* Copies @progress, and writes it within a moment unless a newer one has replaced it.
 * @history: (transfer full) (nullable): the new contents of that file, if it has changed */
void qs_queens_autosave_schedule (QsQueensAutosave *self, const QsQueensProgress *progress,
                                  GBytes *history);

/* Blocks until all that was scheduled is on disk. */
void qs_queens_autosave_flush (QsQueensAutosave *self);

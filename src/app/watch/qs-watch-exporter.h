/* Saves what is watched: its program, its tree, or some of its steps. It asks for the file, and
 * writes that in a thread.
 *
 * Properties:
 *   busy: it is writing, and takes no other job.
 */
#pragma once

#include "qs-watch-subject.h"

#define QS_TYPE_WATCH_EXPORTER (qs_watch_exporter_get_type ())
G_DECLARE_FINAL_TYPE (QsWatchExporter, qs_watch_exporter, QS, WATCH_EXPORTER, GObject)

/* It borrows the parts of @subject, and must be disposed of before them.
 * Returns: (transfer full) */
QsWatchExporter *qs_watch_exporter_new (const QsWatchSubject *subject);

/* @listing is read at once. */
void qs_watch_exporter_save_code (QsWatchExporter *self, const QsListing *listing);
void qs_watch_exporter_export_tree (QsWatchExporter *self);
void qs_watch_exporter_export_steps (QsWatchExporter *self, QsLanguage language);
void qs_watch_exporter_cancel (QsWatchExporter *self);

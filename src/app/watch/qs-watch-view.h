/* Watches a program run: its board, its code, its stack and its tree, with the controls of a
 * debugger. Both games use it. It adds the actions "watch.*". */
#pragma once

#include "qs-watch-subject.h"

#define QS_TYPE_WATCH_VIEW (qs_watch_view_get_type ())
G_DECLARE_FINAL_TYPE (QsWatchView, qs_watch_view, QS, WATCH_VIEW, GtkBox)

/* It becomes the parent of the widgets of @subject, and holds a reference to the playback.
 * Returns: (transfer floating) */
GtkWidget *qs_watch_view_new (const QsWatchSubject *subject, GSettings *settings);

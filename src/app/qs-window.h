/* A main window: the header bar, the notices, and the pages of the two games. It owns one Go
 * session, and the controllers that give its actions their meaning. The application owns the
 * window. */
#pragma once

#include "qs-go-draft.h"

#include <adwaita.h>

#define QS_TYPE_WINDOW (qs_window_get_type ())
G_DECLARE_FINAL_TYPE (QsWindow, qs_window, QS, WINDOW, AdwApplicationWindow)

/* It starts with an empty board. Returns: (transfer none). */
QsWindow *qs_window_new (GtkApplication *application, GSettings *settings);

/* What is opened takes this window if its session is blank, and otherwise gets a new one. A file
 * that is open already is only brought to the front. */
void qs_window_open_file (QsWindow *self, GFile *file);
void qs_window_open_draft (QsWindow *self, QsGoDraft *draft);

void qs_window_report_unreadable_draft (QsWindow *self, const GError *error);

/* Makes sure that unsaved work is in a draft, and tells the user if it cannot be. */
gboolean qs_window_keep_draft (QsWindow *self);

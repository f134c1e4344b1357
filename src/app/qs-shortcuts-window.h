/* The list of keys. GTK's own is deprecated, and libadwaita's is too new. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_SHORTCUTS_WINDOW (qs_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (QsShortcutsWindow, qs_shortcuts_window, QS, SHORTCUTS_WINDOW, AdwWindow)

/* Returns a dialog for qs_modal_present(). */
GtkWidget *qs_shortcuts_window_new (void);

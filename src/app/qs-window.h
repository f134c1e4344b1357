/* The header bar and the two pages. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_WINDOW (qs_window_get_type ())
G_DECLARE_FINAL_TYPE (QsWindow, qs_window, QS, WINDOW, AdwApplicationWindow)

QsWindow *qs_window_new (GtkApplication *application, GSettings *settings);

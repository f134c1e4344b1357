/* The manual in docs/, which is compiled in. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_HELP_WINDOW (qs_help_window_get_type ())
G_DECLARE_FINAL_TYPE (QsHelpWindow, qs_help_window, QS, HELP_WINDOW, AdwWindow)

/* @link is as in the manual, such as "go.md#keys". A parent has one such window at most, which GTK
 * owns. */
void qs_help_window_show (GtkWindow *parent, const char *link);

/* The look of the boards, the built-in opponent's network, and the outside engines. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_PREFERENCES (qs_preferences_get_type ())
G_DECLARE_FINAL_TYPE (QsPreferences, qs_preferences, QS, PREFERENCES, AdwWindow)

GtkWindow *qs_preferences_new (GtkWindow *parent, GSettings *settings);

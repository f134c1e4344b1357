/* The look of the boards, the networks, and the outside engines. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_PREFERENCES (qs_preferences_get_type ())
G_DECLARE_FINAL_TYPE (QsPreferences, qs_preferences, QS, PREFERENCES, AdwWindow)

/* It shares @settings. Returns a dialog for qs_modal_present(). */
GtkWidget *qs_preferences_new (GSettings *settings);

/* Leaves out all but the networks. Call it before presenting it. */
void qs_preferences_show_networks (QsPreferences *self);

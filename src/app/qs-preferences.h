/* The look of the boards, the outside engines, and the networks. */
#pragma once

#include "qs-network-store.h"

#include <adwaita.h>

#define QS_TYPE_PREFERENCES (qs_preferences_get_type ())
G_DECLARE_FINAL_TYPE (QsPreferences, qs_preferences, QS, PREFERENCES, AdwWindow)

/* It shares both arguments. Returns a dialog for qs_modal_present(). */
GtkWidget *qs_preferences_new (GSettings *settings, QsNetworkStore *networks);

/* These leave out all else. Call one before presenting it. */
void qs_preferences_show_networks (QsPreferences *self);
void qs_preferences_show_human_network (QsPreferences *self);

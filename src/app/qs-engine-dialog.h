/* Adds, changes, tests or removes an outside engine. */
#pragma once

#include <adwaita.h>

#define QS_TYPE_ENGINE_DIALOG (qs_engine_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsEngineDialog, qs_engine_dialog, QS, ENGINE_DIALOG, AdwWindow)

/* With no @name, it is for a new engine. It shares @settings. Returns a dialog for
 * qs_modal_present(). */
GtkWidget *qs_engine_dialog_new (GSettings *settings, const char *name);

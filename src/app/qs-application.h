/* The process: settings, application-wide actions, and the window.
 *
 * Properties:
 *   network-store    it is made on first use, and outlasts every window
 */
#pragma once

#include <adwaita.h>

#define QS_TYPE_APPLICATION (qs_application_get_type ())
G_DECLARE_FINAL_TYPE (QsApplication, qs_application, QS, APPLICATION, AdwApplication)

/* Returns: (transfer full). It owns the settings and the windows. */
QsApplication *qs_application_new (void);

/* Returns: (transfer none). */
GSettings *qs_application_get_settings (QsApplication *self);

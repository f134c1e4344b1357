/* Brings games into the library and out of it for a window, and asks which of them are the user's.
 * The window owns it. It adds the actions "win.add-files", "win.add-folder", "win.add-uris",
 * "win.add-document", "win.fetch-archive", "win.fetch-online", "win.export-library",
 * "win.cancel-transfer", "win.show-unreadable", "win.my-names" and "win.review-my-games". */
#pragma once

#include "qs-go-context.h"

#define QS_TYPE_GO_LIBRARY_CONTROLLER (qs_go_library_controller_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLibraryController, qs_go_library_controller, QS, GO_LIBRARY_CONTROLLER,
                      GObject)

/* Returns: (transfer full) */
QsGoLibraryController *qs_go_library_controller_new (const QsGoContext *context);

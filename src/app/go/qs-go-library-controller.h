/* Brings games into the library and out of it for a window, and opens them. The window owns it. It
 * adds the actions "win.add-files", "win.add-folder", "win.add-uris", "win.add-document",
 * "win.fetch-archive", "win.fetch-online", "win.export-library", "win.cancel-transfer",
 * "win.show-unreadable", "win.my-names", "win.review-my-games" and "win.open-place".
 *
 * Signals:
 *   opened (QsGoDocument *document)    it needs a window
 */
#pragma once

#include "qs-go-saver.h"

#define QS_TYPE_GO_LIBRARY_CONTROLLER (qs_go_library_controller_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLibraryController, qs_go_library_controller, QS, GO_LIBRARY_CONTROLLER,
                      GObject)

/* @saver is the same window's. Returns: (transfer full). */
QsGoLibraryController *qs_go_library_controller_new (const QsGoContext *context, QsGoSaver *saver);

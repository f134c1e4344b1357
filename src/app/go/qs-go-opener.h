/* Reads records for a window, from files, the library, the clipboard and drops, and tells the user
 * what is wrong with them or has happened to their files. The window owns it. It adds the actions
 * "win.open", "win.open-folder", "win.open-uri", "win.open-place", "win.open-clipboard",
 * "win.paste", "win.reopen" and "win.cancel-opening".
 *
 * Signals:
 *   gboolean present-file (GFile *file)    return TRUE if a window that has it open was presented
 *   opened (QsGoDocument *document)        it needs a window
 */
#pragma once

#include "qs-go-saver.h"

#define QS_TYPE_GO_OPENER (qs_go_opener_get_type ())
G_DECLARE_FINAL_TYPE (QsGoOpener, qs_go_opener, QS, GO_OPENER, GObject)

/* @saver is the same window's. Returns: (transfer full). */
QsGoOpener *qs_go_opener_new (const QsGoContext *context, QsGoSaver *saver);

void qs_go_opener_open_file (QsGoOpener *self, GFile *file);

/* Stops all that it is reading. */
void qs_go_opener_cancel (QsGoOpener *self);

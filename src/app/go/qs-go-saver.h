/* Saves a window's document to its file or to the library, and asks the questions that keep work
 * from being lost. The window owns it. It adds the actions "win.save" and "win.save-as".
 *
 * Properties:
 *   busy    it is saving, or waiting for the user to decide whether to
 */
#pragma once

#include "qs-go-context.h"

#define QS_TYPE_GO_SAVER (qs_go_saver_get_type ())
G_DECLARE_FINAL_TYPE (QsGoSaver, qs_go_saver, QS, GO_SAVER, GObject)

/* Returns: (transfer full). */
QsGoSaver *qs_go_saver_new (const QsGoContext *context);

gboolean qs_go_saver_is_saving (QsGoSaver *self);
gboolean qs_go_saver_is_busy (QsGoSaver *self);

/* Finishing returns TRUE once the document is saved or the user has given it up. It returns FALSE
 * if the user would rather keep it, if saving fails, or if a later call takes over. It keeps the
 * window alive meanwhile. */
void qs_go_saver_confirm_discard_async (QsGoSaver *self, GAsyncReadyCallback callback,
                                        gpointer user_data);
gboolean qs_go_saver_confirm_discard_finish (QsGoSaver *self, GAsyncResult *result);

/* Makes sure that unsaved work is in a draft, and tells the user if it cannot be. */
gboolean qs_go_saver_keep_draft (QsGoSaver *self);

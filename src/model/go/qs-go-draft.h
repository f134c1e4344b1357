/* Keeps a copy of a document on disk for as long as it has unsaved changes or an unfinished match.
 * The copy outlives this object unless it is discarded, and the next run recovers it.
 *
 *   failed (const char *cause)    the copy could not be written; it is tried again and again
 *   mended ()                     now it could
 */
#pragma once

#include "qs-go-document.h"

#define QS_TYPE_GO_DRAFT (qs_go_draft_get_type ())
G_DECLARE_FINAL_TYPE (QsGoDraft, qs_go_draft, QS, GO_DRAFT, GObject)

QsGoDraft *qs_go_draft_new (QsGoDocument *document);
QsGoDocument *qs_go_draft_get_document (QsGoDraft *self);

/* Brings the copy up to date before it returns. */
gboolean qs_go_draft_flush (QsGoDraft *self, GError **error);

/* Deletes the copy, and keeps none from now on. */
void qs_go_draft_discard (QsGoDraft *self);

/* The names of the copies on disk, in the order in which they were begun. */
GStrv qs_go_draft_list (void);

/* Fails with G_IO_ERROR_BUSY if a running program has that copy. One that cannot be read stays
 * where it is. */
void qs_go_draft_recover_async (const char *name, GAsyncReadyCallback callback, gpointer user_data);
QsGoDraft *qs_go_draft_recover_finish (GAsyncResult *result, GError **error);

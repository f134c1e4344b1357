/* Keeps a copy of a document on disk for as long as it has unsaved changes or an unfinished match.
 * The session owns it; it shares the document and the match. The copy outlives this object unless
 * it is discarded, and the next run recovers it.
 *
 * Properties:
 *   failure    why the copy could not be written, or NULL; it is tried again until it can
 */
#pragma once

#include "qs-go-document.h"
#include "qs-go-match.h"

#define QS_TYPE_GO_DRAFT (qs_go_draft_get_type ())
G_DECLARE_FINAL_TYPE (QsGoDraft, qs_go_draft, QS, GO_DRAFT, GObject)

/* Returns: (transfer full). */
QsGoDraft *qs_go_draft_new (QsGoDocument *document);

/* Both return (transfer none). */
QsGoDocument *qs_go_draft_get_document (QsGoDraft *self);
const char *qs_go_draft_get_failure (QsGoDraft *self);

/* The match of the document's current game. */
void qs_go_draft_set_match (QsGoDraft *self, QsGoMatch *match);

/* Brings the copy up to date before it returns. */
gboolean qs_go_draft_flush (QsGoDraft *self, GError **error);

/* Deletes the copy, and keeps none from now on. */
void qs_go_draft_discard (QsGoDraft *self);

/* It first clears away what killed runs have left beside them.
 * Returns: (transfer full): the names of the copies on disk, in the order in which they were begun.
 */
GStrv qs_go_draft_list (void);

/* Fails with G_IO_ERROR_BUSY if a running program has that copy. One that cannot be read stays
 * where it is. The draft is (transfer full). */
void qs_go_draft_recover_async (const char *name, GAsyncReadyCallback callback, gpointer user_data);
QsGoDraft *qs_go_draft_recover_finish (GAsyncResult *result, GError **error);

/* If a recovered draft was of an unfinished match, this makes @match go on from there. */
void qs_go_draft_restore_match (QsGoDraft *self, QsGoMatch *match);

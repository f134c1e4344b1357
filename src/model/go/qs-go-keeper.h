/* Opens games of the library as documents, and stores documents there, one at a time. The session
 * owns it.
 *
 * Signals:
 *   kept (gboolean is_second_copy)    a second copy is made if the first was changed elsewhere
 *   failed (const char *cause)
 */
#pragma once

#include "qs-go-document.h"
#include "qs-go-library.h"
#include "qs-go-place-list.h"

#define QS_TYPE_GO_KEEPER (qs_go_keeper_get_type ())
G_DECLARE_FINAL_TYPE (QsGoKeeper, qs_go_keeper, QS, GO_KEEPER, GObject)

/* It shares @library. Returns: (transfer full). */
QsGoKeeper *qs_go_keeper_new (QsGoLibrary *library);

/* Finishing returns (transfer full) a document at @place, or NULL on an error. */
void qs_go_keeper_open_async (QsGoKeeper *self, QsGoPlace place, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
QsGoDocument *qs_go_keeper_open_finish (GAsyncResult *result, GError **error);

/* @document has one game. @callback is (nullable), and comes after the signal. */
void qs_go_keeper_keep_async (QsGoKeeper *self, QsGoDocument *document,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean qs_go_keeper_keep_finish (QsGoKeeper *self, GAsyncResult *result);

/* Loading and saving documents, in a thread. They copy the texts that they are given. */
#pragma once

#include "qs-go-document.h"

/* @encoding may be NULL. Cancelling takes effect at once. */
void qs_go_document_load_async (GFile *file, const char *encoding, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);

/* The same for a record that is in no file, such as the clipboard's. */
void qs_go_document_load_text_async (const char *text, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);

/* For both. Returns: (transfer full) (nullable). */
QsGoDocument *qs_go_document_load_finish (GAsyncResult *result, GError **error);

/* Unless @overwrite is set, this fails with G_IO_ERROR_WRONG_ETAG if @file is there and is not as
 * the document last saw its own. */
void qs_go_document_save_async (QsGoDocument *self, GFile *file, gboolean overwrite,
                                GAsyncReadyCallback callback, gpointer user_data);
gboolean qs_go_document_save_finish (QsGoDocument *self, GAsyncResult *result, GError **error);

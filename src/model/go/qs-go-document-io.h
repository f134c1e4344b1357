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

/* What the user has agreed to. */
typedef enum {
  QS_GO_SAVE_DEFAULT = 0,

  /* Or else it fails with G_IO_ERROR_WRONG_ETAG if the file is there and is not as the document
   * last saw its own. */
  QS_GO_SAVE_OVERWRITE = 1 << 0,

  /* Or else it fails with G_IO_ERROR_TOO_MANY_LINKS if the file has hard links. */
  QS_GO_SAVE_BREAK_LINKS = 1 << 1,
} QsGoSaveFlags;

/* It never writes over an archive. */
void qs_go_document_save_async (QsGoDocument *self, GFile *file, QsGoSaveFlags flags,
                                GAsyncReadyCallback callback, gpointer user_data);
gboolean qs_go_document_save_finish (QsGoDocument *self, GAsyncResult *result, GError **error);

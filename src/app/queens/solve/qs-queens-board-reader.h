/* Reads a board from whatever was pasted, dropped or chosen, in a thread. */
#pragma once

#include "qs-queens-puzzle.h"

#include <gtk/gtk.h>

typedef struct {
  QsQueensPuzzle puzzle;
  gboolean is_from_picture; /* Then it needs checking, and may have too few regions. */
} QsQueensReading;

/* Returns: (transfer full): a target whose values qs_queens_read_value_async() takes */
GtkDropTarget *qs_queens_new_drop_target (void);

/* @value is a string, a texture, a file or a list of files, of which the first counts. */
void qs_queens_read_value_async (const GValue *value, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
void qs_queens_read_clipboard_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);

/* Finishes either. Once it has been cancelled, it always fails with G_IO_ERROR_CANCELLED.
 * Returns: (transfer full) (nullable) */
QsQueensReading *qs_queens_read_finish (GAsyncResult *result, GError **error);

/* Reading and writing whole files, for both programs. These block, so the window calls them from a
 * thread. An error's message gives the cause and leaves the file's name to the caller. */
#pragma once

#include "qs-collection.h"

#include <gio/gio.h>

/* The name as it is shown to people. */
char *qs_file_dup_name (GFile *file);

/* A text that changes when the file does, or NULL if the file cannot be found. */
char *qs_file_dup_stamp (GFile *file);

/* @encoding may be NULL. */
QsCollection *qs_file_load (GFile *file, const char *encoding, GCancellable *cancellable,
                            GError **error);
QsCollection *qs_file_load_stream (GInputStream *stream, const char *encoding,
                                   GCancellable *cancellable, GError **error);

/* Atomic: afterwards the file holds either all of @contents or what it held before. */
gboolean qs_file_replace (GFile *file, GBytes *contents, GError **error);

/* Reading and writing whole files, for both programs. These block, so the window calls them from a
 * thread. An error's message gives the cause and leaves the file's name to the caller. */
#pragma once

#include "qs-collection.h"

#include <gio/gio.h>

/* Returns: (transfer full) (nullable): the name as it is shown to people, without the folder */
char *qs_file_dup_name (GFile *file);

/* Returns: (transfer full) (nullable): a text that changes when the file does, or NULL if the
 * file cannot be found */
char *qs_file_dup_stamp (GFile *file);

/* Reads and parses a file of Go records.
 * @encoding: (nullable): overrides the detection of the character set
 * Returns: (transfer full): the games, or NULL on an error */
QsCollection *qs_file_load (GFile *file, const char *encoding, GCancellable *cancellable,
                            GError **error);

/* The same for what is left of @stream.
 * Returns: (transfer full): the games, or NULL on an error */
QsCollection *qs_file_load_stream (GInputStream *stream, const char *encoding,
                                   GCancellable *cancellable, GError **error);

/* Atomic: afterwards the file holds either all of @contents or what it held before. */
gboolean qs_file_replace (GFile *file, GBytes *contents, GError **error);

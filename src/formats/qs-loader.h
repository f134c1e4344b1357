/* Reads a file of records, an archive or a folder as one collection. It blocks, so the window calls
 * it from a thread. An error's message gives the cause and leaves the name to the caller. */
#pragma once

#include "qs-collection.h"

#include <gio/gio.h>

/* @encoding: (nullable): overrides the detection of the character set
 * Returns: (transfer full): the games, or NULL on an error */
QsCollection *qs_load_file (GFile *file, const char *encoding, GCancellable *cancellable,
                            GError **error);

/* The same for what is left of @stream.
 * Returns: (transfer full): the games, or NULL on an error */
QsCollection *qs_load_stream (GInputStream *stream, const char *encoding, GCancellable *cancellable,
                              GError **error);

/* Fails if @file is an archive, whose other files a save in its place would destroy. */
gboolean qs_check_not_archive (GFile *file, GError **error);

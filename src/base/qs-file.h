/* Finding and reading files, for both programs. These block, so the window calls them from a
 * thread. An error's message gives the cause and leaves the file's name to the caller. */
#pragma once

#include <gio/gio.h>

/* Returns: (transfer full) (nullable): the name as it is shown to people, without the folder */
char *qs_file_dup_name (GFile *file);

/* Returns: (transfer full) (nullable): a text that changes when the file does, or NULL if the
 * file cannot be found */
char *qs_file_dup_stamp (GFile *file);

/* Both return (transfer full), or NULL on an error. */
GInputStream *qs_file_read (GFile *file, GCancellable *cancellable, GError **error);
GFileEnumerator *qs_file_list (GFile *folder, const char *attributes, GCancellable *cancellable,
                               GError **error);

/* Leaves the rest of a longer @stream unread. To find out whether there is any, ask for one byte
 * more than is allowed.
 * Returns: (transfer full): the bytes, or NULL on an error */
GString *qs_stream_read_up_to (GInputStream *stream, gsize max_length, GCancellable *cancellable,
                               GError **error);

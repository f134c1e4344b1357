/* Writing whole files, for both programs. These block, so the window calls them from a thread. An
 * error's message gives the cause and leaves the file's name to the caller. */
#pragma once

#include <gio/gio.h>

/* Makes a limit on the size of files an error, where it would otherwise end the program. */
void qs_writer_init (void);

/* Atomic: afterwards the file holds either all of @contents or what it held before. It keeps its
 * permissions and, where it may, its owner, group and extended attributes. A symbolic link is
 * followed, and a device or a pipe is written to. A place that would vanish with the Flatpak's
 * sandbox is refused. */
gboolean qs_write_file (GFile *file, GBytes *contents, GError **error);
gboolean qs_write_key_file (const char *path, GKeyFile *key_file, GError **error);

/* Fails as writing would, as far as that can be told beforehand. */
gboolean qs_check_writable (GFile *file, GError **error);

/* Whether @file has other names, which would keep the old contents if it were written. */
gboolean qs_has_hard_links (GFile *file);

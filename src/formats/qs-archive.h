/* Reads the files of a zip, tar or gzip archive that is in memory. It is a stream of the current
 * file's contents, and unpacks only as much as is read. */
#pragma once

#include <gio/gio.h>

/* qs_archive_recognize() needs no more of a file than this. */
#define QS_ARCHIVE_SIGNATURE_BYTES 512

#define QS_TYPE_ARCHIVE (qs_archive_get_type ())
G_DECLARE_FINAL_TYPE (QsArchive, qs_archive, QS, ARCHIVE, GInputStream)

/* Whether a file that starts with @bytes is an archive. */
gboolean qs_archive_recognize (const char *bytes, gsize length);

/* Fails for the start of an archive of another kind, such as 7z. */
gboolean qs_archive_check_kind (const char *bytes, gsize length, GError **error);

/* It borrows @bytes.
 * Returns: (transfer full) */
QsArchive *qs_archive_new (const char *bytes, gsize length);

/* Goes to the next entry. Returns FALSE after the last, and also on an error. */
gboolean qs_archive_next (QsArchive *self, GError **error);

/* Whether the entry is a file, and not a folder or a symbolic link. */
gboolean qs_archive_is_at_file (QsArchive *self);

/* Returns: (transfer none): the entry's path as UTF-8, which is empty for a lone gzipped file */
const char *qs_archive_get_path (QsArchive *self);

/* The size that the archive states for the entry, or 0 if it states none. */
guint64 qs_archive_get_size (QsArchive *self);

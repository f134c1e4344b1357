/* Goes through the records in a file, an archive or a folder. It blocks. An error's message gives
 * the cause and leaves the name to the caller. */
#pragma once

#include "qs-collection.h"

#include <gio/gio.h>

/* What one archive may come to when it is unpacked, if its games are not all kept in memory. */
#define QS_RECORD_WALK_MAX_GIGABYTES 4

/* Paths are UTF-8, and start within the archive or the folder. That itself has the empty path. */
typedef struct {
  /* @games came from a file of @size bytes. Returning FALSE ends the walk. */
  gboolean (*games_found) (const char *path, QsCollection *games, gsize size, gpointer user_data,
                           GError **error);
  void (*unreadable) (const char *path, const GError *cause, gpointer user_data);
  gpointer user_data;

  const char *encoding; /* (nullable): overrides the detection of the character set */
  GCancellable *cancellable;
} QsRecordWalk;

/* As qs_file_read(), but it does not touch a database of SQLite. Closing one would release the
 * locks that the library holds on it. */
GInputStream *qs_record_walk_open (GFile *file, GCancellable *cancellable, GError **error);

/* Reads a file that may be a record or an archive, and gives up early on one that is neither.
 * Returns: (transfer full): the bytes, or NULL on an error */
GString *qs_record_walk_read (const QsRecordWalk *self, GInputStream *stream, GError **error);

/* For a caller that keeps all the games: the limits of one record hold for the sum, and going past
 * them is an error. */
gboolean qs_record_walk_whole_archive (const QsRecordWalk *self, const GString *bytes,
                                       GError **error);
gboolean qs_record_walk_whole_folder (const QsRecordWalk *self, GFile *folder, GError **error);

/* For one that does not: the limits hold for each file, and a file past them is unreadable. These
 * take a single record too, and fail only if they are cancelled or games_found() does. */
gboolean qs_record_walk_each_file (const QsRecordWalk *self, GFile *file, GError **error);
gboolean qs_record_walk_each_in_stream (const QsRecordWalk *self, GInputStream *stream,
                                        GError **error);

#include "qs-loader.h"

#include "qs-archive.h"
#include "qs-bundle.h"
#include "qs-file.h"
#include "qs-record-walk.h"

#include <glib/gi18n.h>

static gboolean
games_found_cb (const char *path, QsCollection *games, gsize size, gpointer bundle, GError **error)
{
  return qs_bundle_add_games (bundle, path, games, error);
}

static void
unreadable_cb (const char *path, const GError *cause, gpointer bundle)
{
  qs_bundle_add_failure (bundle, path, cause);
}

static QsRecordWalk
walk_into (QsBundle *bundle, const char *encoding, GCancellable *cancellable)
{
  return (QsRecordWalk){
    .games_found = games_found_cb,
    .unreadable = unreadable_cb,
    .user_data = bundle,
    .encoding = encoding,
    .cancellable = cancellable,
  };
}

QsCollection *
qs_load_stream (GInputStream *stream, const char *encoding, GCancellable *cancellable,
                GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  g_autoptr (QsBundle) bundle = qs_bundle_new ();
  QsRecordWalk walk = walk_into (bundle, encoding, cancellable);
  g_autoptr (GString) bytes = qs_record_walk_read (&walk, stream, error);

  if (bytes == NULL)
    return NULL;
  if (!qs_archive_recognize (bytes->str, bytes->len))
    return qs_collection_parse (bytes->str, bytes->len, encoding, error);
  return qs_record_walk_whole_archive (&walk, bytes, error) ? qs_bundle_join (bundle, error) : NULL;
}

static QsCollection *
load_folder (GFile *folder, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsBundle) bundle = qs_bundle_new ();
  QsRecordWalk walk = walk_into (bundle, encoding, cancellable);

  return qs_record_walk_whole_folder (&walk, folder, error) ? qs_bundle_join (bundle, error) : NULL;
}

QsCollection *
qs_load_file (GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    return load_folder (file, encoding, cancellable, error);
  if (info != NULL &&
      !qs_record_check_length (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;

  g_autoptr (GInputStream) stream = qs_record_walk_open (file, cancellable, error);
  return stream != NULL ? qs_load_stream (stream, encoding, cancellable, error) : NULL;
}

gboolean
qs_check_not_archive (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  /* Reading from a pipe or a device would wait, or take something away. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;

  g_autoptr (GInputStream) stream = qs_file_read (file, NULL, NULL);
  char head[QS_ARCHIVE_SIGNATURE_BYTES];
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (stream, head, sizeof head, &length, NULL, NULL);
  if (!qs_archive_recognize (head, length))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("It is an archive, and Queenstone never writes over one"));
  return FALSE;
}

#include "qs-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define CHUNK_BYTES (1024 * 1024)
#define STAMP_ATTRIBUTES G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE

/* Words the common causes itself, since GLib's messages name temporary files and system calls.
 * Always returns FALSE. */
static gboolean
set_plain_error (GIOErrorEnum code, const char *other_cause, gboolean writing, GError **error)
{
  const char *cause = other_cause;

  if (code == G_IO_ERROR_NOT_FOUND || code == G_IO_ERROR_NOT_DIRECTORY)
    cause = writing ? _ ("There is no such folder") : _ ("There is no such file");
  else if (code == G_IO_ERROR_PERMISSION_DENIED || code == G_IO_ERROR_READ_ONLY)
    cause = writing ? _ ("The folder is read-only") : _ ("You do not have permission to read it");
  else if (code == G_IO_ERROR_IS_DIRECTORY)
    cause = _ ("It is a folder");
  else if (code == G_IO_ERROR_NO_SPACE)
    cause = _ ("The disk is full");
  else if (code == G_IO_ERROR_FILENAME_TOO_LONG)
    cause = _ ("The name is too long");

  g_set_error_literal (error, G_IO_ERROR, code, cause);
  return FALSE;
}

char *
qs_file_dup_name (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autofree char *base = g_file_get_basename (file);

  return base != NULL ? g_filename_display_name (base) : NULL;
}

char *
qs_file_dup_stamp (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInfo) info = g_file_query_info (file, STAMP_ATTRIBUTES, 0, NULL, NULL);
  if (info == NULL)
    return NULL;

  const char *etag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);
  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, etag != NULL ? etag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

QsCollection *
qs_file_load_stream (GInputStream *stream, const char *encoding, GCancellable *cancellable,
                     GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  g_autoptr (GString) bytes = g_string_new (NULL);
  gssize n_read = 0;

  do {
    gsize length = bytes->len;

    g_string_set_size (bytes, length + CHUNK_BYTES);
    n_read = g_input_stream_read (stream, bytes->str + length, CHUNK_BYTES, cancellable, error);
    if (n_read < 0 || !qs_record_check_length (length + n_read, error))
      return NULL;
    g_string_truncate (bytes, length + n_read);
  } while (n_read > 0);

  return qs_collection_parse (bytes->str, bytes->len, encoding, error);
}

QsCollection *
qs_file_load (GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GError) failure = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &failure);

  if (stream == NULL) {
    set_plain_error (failure->code, failure->message, FALSE, error);
    return NULL;
  }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL &&
      !qs_record_check_length (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return qs_file_load_stream (G_INPUT_STREAM (stream), encoding, cancellable, error);
}

/* Not g_file_replace(): where it cannot make a temporary file, it overwrites in place. */
static gboolean
replace_local (const char *given_path, const char *data, gsize length, GError **error)
{
  g_autofree char *link_target = realpath (given_path, NULL);
  const char *path = link_target != NULL ? link_target : given_path;
  g_autoptr (GError) failure = NULL;
  GStatBuf old = { .st_mode = 0666 };
  gboolean exists = g_stat (path, &old) == 0;

  if (S_ISDIR (old.st_mode))
    return set_plain_error (G_IO_ERROR_IS_DIRECTORY, NULL, TRUE, error);
  if (exists && g_access (path, W_OK) != 0)
    return set_plain_error (G_IO_ERROR_FAILED, _ ("The file is read-only"), TRUE, error);

  /* A device or a pipe must be written to, not replaced. */
  GFileSetContentsFlags flags = exists && !S_ISREG (old.st_mode)
                                    ? G_FILE_SET_CONTENTS_NONE
                                    : G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  if (!g_file_set_contents_full (path, data, (gssize) length, flags, (int) (old.st_mode & 0777),
                                 &failure)) {
    const char *last_clause = g_strrstr (failure->message, ": ");

    return set_plain_error (g_io_error_from_file_error (failure->code),
                            last_clause != NULL ? last_clause + 2 : failure->message, TRUE, error);
  }

  if (S_ISREG (old.st_mode))
    g_chmod (path, old.st_mode & 0777); /* The umask may have taken permissions away. */
  return TRUE;
}

gboolean
qs_file_replace (GFile *file, GBytes *contents, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  gsize length = 0;
  const char *data = g_bytes_get_data (contents, &length);

  if (g_file_is_native (file))
    return replace_local (g_file_peek_path (file), data, length, error);
  return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

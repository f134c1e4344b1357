#include "qs-download.h"

#include "config.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

#define CHUNK_BYTES 65536
#define PATIENCE_SECONDS 30

static goffset
measure (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_size (info) : 0;
}

static gboolean
is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
fail_as_wrong (GFile *file, GError **error)
{
  g_file_delete (file, NULL, NULL);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The file that came is not the published one, and was thrown away"));
}

/* A proxy may send a page of its own, which must not take the place of what has come so far. */
static gboolean
is_rest_of_file (SoupMessage *message, goffset offset, goffset size)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);
  goffset start = 0;
  goffset end = 0;

  if (soup_message_get_status (message) == SOUP_STATUS_PARTIAL_CONTENT)
    return soup_message_headers_get_content_range (headers, &start, &end, NULL) && start == offset;
  if (soup_message_headers_get_encoding (headers) == SOUP_ENCODING_CONTENT_LENGTH)
    return soup_message_headers_get_content_length (headers) == size;
  return g_strcmp0 (soup_message_headers_get_content_type (headers, NULL), "text/html") != 0;
}

/* Sets @offset to where the answer begins, since a server may send the whole file after all. */
static GInputStream *
request (const QsDownload *self, SoupSession *session, goffset *offset, GCancellable *cancellable,
         GError **error)
{
  const char *address = self->address;
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_GET, address);
  g_autoptr (GError) cause = NULL;

  if (message == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is not a web address"),
                 address);
    return NULL;
  }

  /* The file is wanted as it is, and not unpacked. */
  soup_message_disable_feature (message, SOUP_TYPE_CONTENT_DECODER);
  if (*offset > 0)
    soup_message_headers_set_range (soup_message_get_request_headers (message), *offset, -1);

  g_autoptr (GInputStream) body = soup_session_send (session, message, cancellable, &cause);
  const char *host = g_uri_get_host (soup_message_get_uri (message));
  guint status = soup_message_get_status (message);

  if (is_cancelled (cause))
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (cause != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE,
                 _ ("There is no connection to %s (%s)"), host, cause->message);
  else if (status == SOUP_STATUS_NOT_FOUND)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("%s does not have the file any more (404). If you find it elsewhere, “Choose…” "
                    "takes it"),
                 host);
  else if (status != SOUP_STATUS_OK && status != SOUP_STATUS_PARTIAL_CONTENT)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("%s answered “%u %s”"), host, status,
                 soup_status_get_phrase (status));
  else if (!is_rest_of_file (message, *offset, self->size))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("%s sent something other than the published file"), host);
  else if (status == SOUP_STATUS_OK)
    *offset = 0;
  return *error == NULL ? g_steal_pointer (&body) : NULL;
}

static gboolean
write_chunk (GOutputStream *output, const char *chunk, gsize length, GError **error)
{
  if (g_output_stream_write_all (output, chunk, length, NULL, NULL, error))
    return TRUE;

  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NO_SPACE)) {
    g_clear_error (error);
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("The disk is full"));
  }
  return FALSE;
}

static gboolean
receive (const QsDownload *self, GInputStream *body, GFile *file, goffset offset,
         GCancellable *cancellable, GError **error)
{
  if (offset == 0 && measure (file) > 0 && !g_file_delete (file, NULL, error))
    return FALSE;

  g_autoptr (GFileOutputStream) output = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  if (output == NULL)
    return FALSE;

  while (offset < self->size) {
    gssize length = g_input_stream_read (body, chunk, MIN (CHUNK_BYTES, self->size - offset),
                                         cancellable, NULL);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (length <= 0) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED,
                           _ ("The connection broke off"));
      return FALSE;
    }
    if (!write_chunk (G_OUTPUT_STREAM (output), chunk, length, error))
      return FALSE;
    offset += length;
    g_atomic_int_set (self->permille, (int) (1000 * offset / self->size));
  }
  return g_output_stream_close (G_OUTPUT_STREAM (output), NULL, error);
}

static gboolean
fetch (const QsDownload *self, GFile *file, GCancellable *cancellable, GError **error)
{
  goffset offset = measure (file);

  if (offset >= self->size)
    return TRUE;
  g_atomic_int_set (self->permille, (int) (1000 * offset / self->size));

  g_autoptr (SoupSession) session = soup_session_new_with_options (
      "user-agent", "Queenstone/" PACKAGE_VERSION, "timeout", PATIENCE_SECONDS, NULL);
  g_autoptr (GInputStream) body = request (self, session, &offset, cancellable, error);
  gboolean is_received = body != NULL && receive (self, body, file, offset, cancellable, error);

  /* Closing the body would otherwise wait for the rest of it. */
  soup_session_abort (session);
  return is_received;
}

static gboolean
verify (const QsDownload *self, GFile *file, GError **error)
{
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (self->path, FALSE, error);
  if (mapped == NULL)
    return FALSE;

  g_autoptr (GBytes) contents = g_mapped_file_get_bytes (mapped);
  g_autofree char *sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  if (g_str_equal (sha256, self->sha256))
    return TRUE;

  fail_as_wrong (file, error);
  return FALSE;
}

gboolean
qs_download_run (const QsDownload *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL && error != NULL, FALSE);

  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  return fetch (self, file, cancellable, error) && verify (self, file, error);
}

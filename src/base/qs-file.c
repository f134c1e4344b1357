#include "qs-file.h"

#include "qs-sandbox.h"

#include <glib/gi18n.h>

#define STAMP_ATTRIBUTES G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE

static gboolean
is_hidden_by_sandbox (GFile *file)
{
  return g_file_is_native (file) && qs_sandbox_hides (g_file_peek_path (file));
}

static const char *
describe_hidden_folder (void)
{
  return _ ("The Flatpak cannot see that folder; share it with “flatpak run --filesystem=FOLDER”");
}

/* Words the common causes itself, since GLib's messages repeat the path. */
static void
set_plain_error (GFile *file, const GError *failure, GError **error)
{
  const char *cause = failure->message;

  if (failure->code == G_IO_ERROR_NOT_FOUND && is_hidden_by_sandbox (file))
    cause = describe_hidden_folder ();
  else if (failure->code == G_IO_ERROR_NOT_FOUND || failure->code == G_IO_ERROR_NOT_DIRECTORY)
    cause = _ ("There is no such file");
  else if (failure->code == G_IO_ERROR_PERMISSION_DENIED)
    cause = _ ("You do not have permission to read it");
  else if (failure->code == G_IO_ERROR_FILENAME_TOO_LONG)
    cause = _ ("The name is too long");

  g_set_error_literal (error, G_IO_ERROR, failure->code, cause);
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

  /* GIO describes a link itself if its target is gone. */
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," STAMP_ATTRIBUTES, 0, NULL, NULL);
  if (info == NULL || g_file_info_get_file_type (info) == G_FILE_TYPE_SYMBOLIC_LINK)
    return NULL;

  const char *etag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);
  return g_strdup_printf ("%s %" G_GUINT64_FORMAT, etag != NULL ? etag : "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

GInputStream *
qs_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GError) failure = NULL;
  GFileInputStream *stream = g_file_read (file, cancellable, &failure);

  if (stream == NULL)
    set_plain_error (file, failure, error);
  return G_INPUT_STREAM (stream);
}

GFileEnumerator *
qs_file_list (GFile *folder, const char *attributes, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  /* The sandbox's folder of that name would pass for the user's, with nothing in it. */
  if (is_hidden_by_sandbox (folder)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, describe_hidden_folder ());
    return NULL;
  }

  g_autoptr (GError) failure = NULL;
  GFileEnumerator *children =
      g_file_enumerate_children (folder, attributes, G_FILE_QUERY_INFO_NONE, cancellable, &failure);

  if (children == NULL)
    set_plain_error (folder, failure, error);
  return children;
}

GString *
qs_stream_read_up_to (GInputStream *stream, gsize max_length, GCancellable *cancellable,
                      GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  g_autoptr (GString) bytes = g_string_set_size (g_string_new (NULL), max_length);
  gsize length = 0;

  if (!g_input_stream_read_all (stream, bytes->str, max_length, &length, cancellable, error))
    return NULL;
  return g_string_truncate (g_steal_pointer (&bytes), length);
}

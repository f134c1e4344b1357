#include "qs-loader.h"

#include "qs-archive.h"
#include "qs-bundle.h"
#include "qs-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHUNK_BYTES (64 * 1024)
#define MAX_ARCHIVE_DEPTH 3 /* As of a gzipped record in a tar file in a zip file. */

/* A file is given up unless a game begins within its first so many bytes. Less will do among the
 * pictures and whatever else an archive or a folder has beside its records. */
#define HEAD_BYTES (1024 * 1024)
#define BYSTANDER_HEAD_BYTES (16 * 1024)

/* What each entry counts for besides its contents, so that their number is limited too. */
#define ENTRY_BYTES 512

#define FOLDER_ATTRIBUTES                                                                          \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                                \
                                 "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK

typedef struct {
  const char *encoding;
  GCancellable *cancellable;
  QsBundle *bundle; /* Of an archive or a folder. */
  guint64 n_bytes;
  int archive_depth;
} Loader;

/* Reading one file */

static gboolean
check_total (Loader *self, guint64 n_bytes, GError **error)
{
  if (self->bundle == NULL || n_bytes <= QS_RECORD_MAX_BYTES)
    return qs_record_check_length (n_bytes, error);

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The files in it come to more than %d MB"), QS_RECORD_MAX_BYTES >> 20);
  return FALSE;
}

static gboolean
count_bytes (Loader *self, gsize n_bytes, GError **error)
{
  self->n_bytes += n_bytes;
  return check_total (self, self->n_bytes, error);
}

/* Reads on until @bytes has @length or the stream ends. */
static gboolean
read_up_to (Loader *self, GInputStream *stream, gsize length, GString *bytes, GError **error)
{
  gssize n_read = 1;

  while (n_read > 0 && bytes->len < length) {
    gsize old_length = bytes->len;
    gsize n_wanted = MIN (CHUNK_BYTES, length - old_length);

    g_string_set_size (bytes, old_length + n_wanted);
    n_read =
        g_input_stream_read (stream, bytes->str + old_length, n_wanted, self->cancellable, error);
    if (n_read < 0 || !count_bytes (self, n_read, error))
      return FALSE;
    g_string_truncate (bytes, old_length + n_read);
  }
  return TRUE;
}

static gboolean
may_hold_games (Loader *self, const GString *head)
{
  if (qs_archive_recognize (head->str, head->len))
    return TRUE;

  g_autoptr (GError) error = NULL;
  g_autoptr (QsCollection) games =
      qs_collection_parse (head->str, head->len, self->encoding, &error);
  return games != NULL || !g_error_matches (error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME);
}

static GString *
read_contents (Loader *self, GInputStream *stream, gsize head_length, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  if (!read_up_to (self, stream, head_length, bytes, error) ||
      !qs_archive_check_kind (bytes->str, bytes->len, error))
    return NULL;
  if (bytes->len < head_length)
    return g_steal_pointer (&bytes);

  if (!may_hold_games (self, bytes)) {
    qs_record_set_no_game_error (error);
    return NULL;
  }
  return read_up_to (self, stream, G_MAXSIZE, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}

/* Archives and folders. A file that cannot be read is left out; only a limit, a cancellation or an
 * unknown encoding ends the whole load. */

static gboolean add_archive (Loader *self, const GString *bytes, const char *path, GError **error);

static gboolean
is_named_for_games (const char *path)
{
  static const char *const extensions[] = { ".sgf", ".mgt", ".gib", ".ngf", ".ugf",
                                            ".ugi", ".zip", ".tar", ".tgz", NULL };
  g_autofree char *name = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (name, ".gz"))
    name[strlen (name) - strlen (".gz")] = '\0';

  const char *dot = strrchr (name, '.');
  return path[0] == '\0' || (dot != NULL && g_strv_contains (extensions, dot));
}

static gboolean
is_hidden (const char *path)
{
  const char *slash = strrchr (path, '/');

  return (slash != NULL ? slash[1] : path[0]) == '.';
}

static gboolean
leave_out (Loader *self, const char *path, const GError *cause, GError **error)
{
  if (g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE) ||
      g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_ENCODING) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_propagate_error (error, g_error_copy (cause));
    return FALSE;
  }

  if (is_named_for_games (path) ||
      !g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME))
    qs_bundle_add_failure (self->bundle, path, cause);
  return TRUE;
}

static gboolean
add_contents (Loader *self, GInputStream *stream, const char *path, GError **error)
{
  gsize head_length = is_named_for_games (path) ? HEAD_BYTES : BYSTANDER_HEAD_BYTES;
  g_autoptr (GString) bytes = read_contents (self, stream, head_length, error);

  if (bytes == NULL)
    return FALSE;
  if (qs_archive_recognize (bytes->str, bytes->len))
    return add_archive (self, bytes, path, error);

  g_autoptr (QsCollection) games =
      qs_collection_parse (bytes->str, bytes->len, self->encoding, error);
  return games != NULL && qs_bundle_add_games (self->bundle, path, games, error);
}

static gboolean
add_entry (Loader *self, QsArchive *archive, const char *archive_path, GError **error)
{
  g_autofree char *path = g_build_path ("/", archive_path, qs_archive_get_path (archive), NULL);
  guint64 stated_total = self->n_bytes + ENTRY_BYTES + qs_archive_get_size (archive);
  g_autoptr (GError) cause = NULL;

  if (!check_total (self, stated_total, error))
    return FALSE;
  if (qs_archive_is_at_file (archive) && !is_hidden (path))
    add_contents (self, G_INPUT_STREAM (archive), path, &cause);

  /* Passing over an entry may unpack it too, so it counts in full however little was read. */
  self->n_bytes = MAX (self->n_bytes, stated_total);
  return cause == NULL || leave_out (self, path, cause, error);
}

static gboolean
add_archive (Loader *self, const GString *bytes, const char *path, GError **error)
{
  if (self->archive_depth == MAX_ARCHIVE_DEPTH) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It is packed in too many archives"));
    return FALSE;
  }

  g_autoptr (QsArchive) archive = qs_archive_new (bytes->str, bytes->len);
  g_autoptr (GError) damage = NULL;
  gboolean ok = TRUE;

  self->archive_depth++;
  while (ok && qs_archive_next (archive, &damage))
    ok = add_entry (self, archive, path, error);
  self->archive_depth--;

  if (damage != NULL)
    qs_bundle_add_failure (self->bundle, path, damage);
  return ok;
}

static gboolean
add_file (Loader *self, GFile *file, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = qs_file_read (file, self->cancellable, error);

  return stream != NULL && add_contents (self, stream, path, error);
}

static gboolean add_folder (Loader *self, GFile *folder, const char *path, GError **error);

static gboolean
add_child (Loader *self, GFile *child, GFileInfo *info, const char *folder_path, GError **error)
{
  g_autofree char *name = qs_file_dup_name (child);
  g_autofree char *path = g_build_path ("/", folder_path, name, NULL);
  GFileType type = g_file_info_get_file_type (info);
  g_autoptr (GError) cause = NULL;

  if (!count_bytes (self, ENTRY_BYTES, error))
    return FALSE;
  if (is_hidden (path))
    return TRUE;

  /* A link to a folder may lead in a circle. */
  if (type == G_FILE_TYPE_DIRECTORY &&
      !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK))
    add_folder (self, child, path, &cause);
  else if (type == G_FILE_TYPE_REGULAR)
    add_file (self, child, path, &cause);
  return cause == NULL || leave_out (self, path, cause, error);
}

static gboolean
add_folder (Loader *self, GFile *folder, const char *path, GError **error)
{
  g_autoptr (GFileEnumerator) children =
      qs_file_list (folder, FOLDER_ATTRIBUTES, self->cancellable, error);
  GFileInfo *info = NULL;
  GFile *child = NULL;

  if (children == NULL)
    return FALSE;

  while (g_file_enumerator_iterate (children, &info, &child, self->cancellable, error)) {
    if (info == NULL)
      return TRUE;
    if (!add_child (self, child, info, path, error))
      return FALSE;
  }
  return FALSE;
}

/* Where a load begins */

QsCollection *
qs_load_stream (GInputStream *stream, const char *encoding, GCancellable *cancellable,
                GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  Loader loader = { .encoding = encoding, .cancellable = cancellable };
  g_autoptr (GString) bytes = read_contents (&loader, stream, HEAD_BYTES, error);

  if (bytes == NULL)
    return NULL;
  if (!qs_archive_recognize (bytes->str, bytes->len))
    return qs_collection_parse (bytes->str, bytes->len, encoding, error);

  g_autoptr (QsBundle) bundle = qs_bundle_new ();
  loader.bundle = bundle;
  loader.n_bytes = 0;
  return add_archive (&loader, bytes, "", error) ? qs_bundle_join (bundle, error) : NULL;
}

static QsCollection *
load_folder (GFile *folder, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsBundle) bundle = qs_bundle_new ();
  Loader loader = { .encoding = encoding, .cancellable = cancellable, .bundle = bundle };

  return add_folder (&loader, folder, "", error) ? qs_bundle_join (bundle, error) : NULL;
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

  g_autoptr (GInputStream) stream = qs_file_read (file, cancellable, error);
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

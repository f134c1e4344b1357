#include "qs-record-walk.h"

#include "qs-archive.h"
#include "qs-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHUNK_BYTES (64 * 1024)
#define MAX_ARCHIVE_DEPTH 3 /* As of a gzipped record in a tar file in a zip file. */

/* A file is given up unless a game begins within its first so many bytes. Less will do among the
 * pictures and whatever else an archive or a folder has beside its records. */
#define HEAD_BYTES (1024 * 1024)
#define OTHER_FILE_HEAD_BYTES (16 * 1024)

/* What each entry counts for besides its contents, so that their number is limited too. */
#define ENTRY_BYTES 512

#define FOLDER_ATTRIBUTES                                                                          \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE                                \
                                 "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK

typedef struct {
  const QsRecordWalk *walk;
  gboolean keeps_all;
  guint64 n_bytes; /* Of all files if they are kept, and otherwise of the outermost open one. */
  int archive_depth;
  gboolean has_reported;
  gboolean is_stopped; /* By the caller. */
} Walker;

/* Reading one file */

GInputStream *
qs_record_walk_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL ||
      !(g_str_has_suffix (name, ".sqlite") || g_str_has_suffix (name, ".sqlite-shm")))
    return qs_file_read (file, cancellable, error);
  qs_record_set_no_game_error (error);
  return NULL;
}

static gboolean
check_total (Walker *self, guint64 n_bytes, GError **error)
{
  int max_megabytes =
      self->keeps_all ? QS_RECORD_MAX_BYTES >> 20 : QS_RECORD_WALK_MAX_GIGABYTES << 10;

  if (n_bytes <= (guint64) max_megabytes << 20)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The files in it come to more than %d MB"), max_megabytes);
  return FALSE;
}

static gboolean
count_bytes (Walker *self, gsize n_bytes, GError **error)
{
  self->n_bytes += n_bytes;
  return check_total (self, self->n_bytes, error);
}

/* Reads on until @bytes has @length or the stream ends. */
static gboolean
read_up_to (Walker *self, GInputStream *stream, gsize length, GString *bytes, GError **error)
{
  gssize n_read = 1;

  while (n_read > 0 && bytes->len < length) {
    gsize old_length = bytes->len;
    gsize n_wanted = MIN (CHUNK_BYTES, length - old_length);

    g_string_set_size (bytes, old_length + n_wanted);
    n_read = g_input_stream_read (stream, bytes->str + old_length, n_wanted,
                                  self->walk->cancellable, error);
    if (n_read < 0 || !count_bytes (self, n_read, error))
      return FALSE;
    g_string_truncate (bytes, old_length + n_read);
    if (!qs_record_check_length (bytes->len, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
may_hold_games (Walker *self, const GString *head)
{
  if (qs_archive_recognize (head->str, head->len))
    return TRUE;

  g_autoptr (GError) error = NULL;
  g_autoptr (QsCollection) games =
      qs_collection_parse (head->str, head->len, self->walk->encoding, &error);
  return games != NULL || !g_error_matches (error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME);
}

static GString *
read_contents (Walker *self, GInputStream *stream, gsize head_length, GError **error)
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

/* Archives and folders. A file that cannot be read is left out. */

static gboolean add_archive (Walker *self, const GString *bytes, const char *path, GError **error);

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
ends_walk (Walker *self, const GError *cause)
{
  return self->is_stopped || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
         (self->keeps_all && (g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE) ||
                              g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_ENCODING)));
}

static void
report_unreadable (Walker *self, const char *path, const GError *cause)
{
  self->has_reported = TRUE;
  self->walk->unreadable (path, cause, self->walk->user_data);
}

static gboolean
leave_out (Walker *self, const char *path, const GError *cause, GError **error)
{
  if (ends_walk (self, cause)) {
    g_propagate_error (error, g_error_copy (cause));
    return FALSE;
  }

  if (is_named_for_games (path) ||
      !g_error_matches (cause, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME))
    report_unreadable (self, path, cause);
  return TRUE;
}

static gboolean
add_contents (Walker *self, GInputStream *stream, const char *path, GError **error)
{
  gsize head_length = is_named_for_games (path) ? HEAD_BYTES : OTHER_FILE_HEAD_BYTES;
  g_autoptr (GString) bytes = read_contents (self, stream, head_length, error);

  if (bytes == NULL)
    return FALSE;
  if (qs_archive_recognize (bytes->str, bytes->len))
    return add_archive (self, bytes, path, error);

  g_autoptr (QsCollection) games =
      qs_collection_parse (bytes->str, bytes->len, self->walk->encoding, error);
  if (games == NULL)
    return FALSE;

  self->has_reported = TRUE;
  self->is_stopped =
      !self->walk->games_found (path, games, bytes->len, self->walk->user_data, error);
  return !self->is_stopped;
}

static gboolean
add_entry (Walker *self, QsArchive *archive, const char *archive_path, GError **error)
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
add_archive (Walker *self, const GString *bytes, const char *path, GError **error)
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
    report_unreadable (self, path, damage);
  return ok;
}

static gboolean
add_file (Walker *self, GFile *file, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = qs_record_walk_open (file, self->walk->cancellable, error);

  return stream != NULL && add_contents (self, stream, path, error);
}

static gboolean add_folder (Walker *self, GFile *folder, const char *path, GError **error);

static gboolean
add_child (Walker *self, GFile *child, GFileInfo *info, const char *folder_path, GError **error)
{
  g_autofree char *name = qs_file_dup_name (child);
  g_autofree char *path = g_build_path ("/", folder_path, name, NULL);
  GFileType type = g_file_info_get_file_type (info);
  g_autoptr (GError) cause = NULL;

  if (!self->keeps_all)
    self->n_bytes = 0;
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
add_folder (Walker *self, GFile *folder, const char *path, GError **error)
{
  g_autoptr (GFileEnumerator) children =
      qs_file_list (folder, FOLDER_ATTRIBUTES, self->walk->cancellable, error);
  GFileInfo *info = NULL;
  GFile *child = NULL;

  if (children == NULL)
    return FALSE;

  while (g_file_enumerator_iterate (children, &info, &child, self->walk->cancellable, error)) {
    if (info == NULL)
      return TRUE;
    if (!add_child (self, child, info, path, error))
      return FALSE;
  }
  return FALSE;
}

/* Where a walk begins */

GString *
qs_record_walk_read (const QsRecordWalk *self, GInputStream *stream, GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_INPUT_STREAM (stream), NULL);

  return read_contents (&(Walker){ .walk = self }, stream, HEAD_BYTES, error);
}

gboolean
qs_record_walk_whole_archive (const QsRecordWalk *self, const GString *bytes, GError **error)
{
  g_return_val_if_fail (self != NULL && bytes != NULL, FALSE);

  return add_archive (&(Walker){ .walk = self, .keeps_all = TRUE }, bytes, "", error);
}

gboolean
qs_record_walk_whole_folder (const QsRecordWalk *self, GFile *folder, GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_FILE (folder), FALSE);

  return add_folder (&(Walker){ .walk = self, .keeps_all = TRUE }, folder, "", error);
}

/* Someone who names a folder or an archive expects something of it. */
static gboolean
conclude (Walker *self, const GError *cause, GError **error)
{
  g_autoptr (GError) emptiness = g_error_new_literal (QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME,
                                                      _ ("None of the files in it holds a game"));

  if (cause == NULL && self->has_reported)
    return TRUE;
  return leave_out (self, "", cause != NULL ? cause : emptiness, error);
}

gboolean
qs_record_walk_each_file (const QsRecordWalk *self, GFile *file, GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_FILE (file), FALSE);

  Walker walker = { .walk = self };
  g_autoptr (GError) cause = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    add_folder (&walker, file, "", &cause);
  else
    add_file (&walker, file, "", &cause);
  return conclude (&walker, cause, error);
}

gboolean
qs_record_walk_each_in_stream (const QsRecordWalk *self, GInputStream *stream, GError **error)
{
  g_return_val_if_fail (self != NULL && G_IS_INPUT_STREAM (stream), FALSE);

  Walker walker = { .walk = self };
  g_autoptr (GError) cause = NULL;

  add_contents (&walker, stream, "", &cause);
  return conclude (&walker, cause, error);
}

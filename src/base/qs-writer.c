#include "qs-writer.h"

#include "qs-sandbox.h"
#include "qs-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define MAX_SYMBOLIC_LINKS 40
#define EXTENDED_ATTRIBUTES "xattr::*,xattr-sys::*"

/* A local file that is about to be written. */
typedef struct {
  char *path; /* After its symbolic links. */
  char *folder;
  gboolean exists;
  GStatBuf status;
} Target;

static void
clear_target (Target *self)
{
  g_free (self->path);
  g_free (self->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, clear_target)

/* Errors. Both always return FALSE. */

static gboolean
fail (const char *cause, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause);
  return FALSE;
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  switch (code) {
  case ENOENT:
  case ENOTDIR:
    return fail (_ ("There is no such folder"), error);
  case EACCES:
  case EPERM:
  case EROFS:
    return fail (_ ("The folder is read-only"), error);
  case ENOSPC:
  case EDQUOT:
    return fail (_ ("The disk is full"), error);
  case EFBIG:
    return fail (_ ("It would be larger than this system lets a file be"), error);
  case ENAMETOOLONG:
    return fail (_ ("The name is too long"), error);
  default:
    return fail (g_strerror (code), error);
  }
}

/* Finding the target */

/* Unlike realpath(), this also follows a link whose target is gone. */
static char *
follow_links (const char *given_path)
{
  char *path = g_strdup (given_path);

  for (int i = 0; i < MAX_SYMBOLIC_LINKS; i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (path);
    g_free (path);
    path =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }
  return path;
}

/* A device or a pipe must be written to, not replaced. */
static gboolean
is_stream (const Target *self)
{
  return self->exists && !S_ISREG (self->status.st_mode);
}

static gboolean
find_target (GFile *file, Target *self, GError **error)
{
  const char *given_path = g_file_peek_path (file);

  self->exists = g_stat (given_path, &self->status) == 0;
  if (!self->exists && errno != ENOENT)
    return fail_with_errno (error);
  self->path = is_stream (self) ? g_strdup (given_path) : follow_links (given_path);
  self->folder = g_path_get_dirname (self->path);

  if (self->exists && S_ISDIR (self->status.st_mode))
    return fail (_ ("It is a folder"), error);
  if (self->exists && g_access (self->path, W_OK) != 0)
    return fail (_ ("The file is read-only"), error);
  if (is_stream (self))
    return TRUE;

  g_autoptr (GFile) place = g_file_new_for_path (self->path);
  if (qs_sandbox_hides (place))
    return fail (_ ("It would vanish with the Flatpak’s sandbox; give “flatpak run” its "
                    "--filesystem option"),
                 error);
  return TRUE;
}

/* Writing */

static gboolean
write_all (int fd, GBytes *contents)
{
  gsize length = 0;
  const char *data = g_bytes_get_data (contents, &length);

  while (length > 0) {
    gssize n_written = write (fd, data, length);

    if (n_written < 0 && errno != EINTR)
      return FALSE;
    data += MAX (n_written, 0);
    length -= MAX (n_written, 0);
  }
  return TRUE;
}

static gboolean
write_stream (const Target *target, GBytes *contents, GError **error)
{
  int fd = g_open (target->path, O_WRONLY | O_CLOEXEC, 0);
  gboolean ok = (fd >= 0 && write_all (fd, contents)) || fail_with_errno (error);

  if (fd >= 0)
    g_close (fd, NULL);
  return ok;
}

/* Each is kept where the system allows it, and none is worth failing for. */
static void
copy_attributes (const Target *target, const QsTemporary *temporary)
{
  g_autoptr (GFile) old_file = g_file_new_for_path (target->path);
  g_autoptr (GFile) new_file = g_file_new_for_path (temporary->path);
  g_autoptr (GFileInfo) info = g_file_query_info (old_file, EXTENDED_ATTRIBUTES, 0, NULL, NULL);

  if (info != NULL)
    g_file_set_attributes_from_info (new_file, info, 0, NULL, NULL);
  g_file_set_attribute_uint32 (new_file, G_FILE_ATTRIBUTE_UNIX_GID, target->status.st_gid, 0, NULL,
                               NULL);
  fchmod (temporary->fd, target->status.st_mode & 0777);
  g_file_set_attribute_uint32 (new_file, G_FILE_ATTRIBUTE_UNIX_UID, target->status.st_uid, 0, NULL,
                               NULL);
}

/* Not g_file_replace(), which overwrites in place where it cannot make a temporary file; nor
 * g_file_set_contents(), which drops the attributes and leaves no trace of its temporary file. */
static gboolean
replace (const Target *target, GBytes *contents, GError **error)
{
  g_autoptr (QsTemporary) temporary =
      qs_temporary_new (target->folder, target->exists ? 0600 : 0666);

  if (temporary == NULL || !write_all (temporary->fd, contents))
    return fail_with_errno (error);
  if (target->exists)
    copy_attributes (target, temporary);

  /* EINVAL comes from a file system that has nothing to bring to disk. */
  if ((g_fsync (temporary->fd) != 0 && errno != EINVAL) ||
      g_rename (temporary->path, target->path) != 0)
    return fail_with_errno (error);
  return TRUE;
}

void
qs_writer_init (void)
{
  signal (SIGXFSZ, SIG_IGN);
}

gboolean
qs_write_file (GFile *file, GBytes *contents, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  g_auto (Target) target = { 0 };

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                    g_bytes_get_size (contents), NULL, FALSE, G_FILE_CREATE_NONE,
                                    NULL, NULL, error);
  if (!find_target (file, &target, error))
    return FALSE;
  return is_stream (&target) ? write_stream (&target, contents, error)
                             : replace (&target, contents, error);
}

gboolean
qs_write_key_file (const char *path, GKeyFile *key_file, GError **error)
{
  g_return_val_if_fail (path != NULL && key_file != NULL, FALSE);

  gsize length = 0;
  char *text = g_key_file_to_data (key_file, &length, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, length);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return qs_write_file (file, contents, error);
}

gboolean
qs_check_writable (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && g_file_is_native (file), FALSE);

  g_auto (Target) target = { 0 };

  if (!find_target (file, &target, error))
    return FALSE;
  if (is_stream (&target))
    return TRUE;

  g_autoptr (QsTemporary) trial = qs_temporary_new (target.folder, 0600);
  return trial != NULL || fail_with_errno (error);
}

gboolean
qs_has_hard_links (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  GStatBuf status;

  return g_file_is_native (file) && g_stat (g_file_peek_path (file), &status) == 0 &&
         S_ISREG (status.st_mode) && status.st_nlink > 1;
}

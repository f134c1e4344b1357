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
  char *path; /* Absolute, and after its symbolic links. */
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

/* It leaves “..” to the system, which knows where that leads after a symbolic link. */
static char *
make_absolute (const char *path, const char *folder)
{
  return g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (folder, path, NULL);
}

/* Unlike realpath(), this also follows a link whose target is gone. */
static char *
follow_links (const char *given_path)
{
  g_autofree char *current_folder = g_get_current_dir ();
  char *path = make_absolute (given_path, current_folder);

  for (int i = 0; i < MAX_SYMBOLIC_LINKS; i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (path);
    g_free (path);
    path = make_absolute (target, folder);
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
find_target (const char *given_path, Target *self, GError **error)
{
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

  if (qs_sandbox_hides (self->folder))
    return fail (_ ("It would vanish with the Flatpak’s sandbox; share its folder with "
                    "“flatpak run --filesystem=FOLDER”"),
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

static void
copy_extended_attributes (const char *old_path, const char *new_path)
{
  g_autoptr (GFile) old_file = g_file_new_for_path (old_path);
  g_autoptr (GFile) new_file = g_file_new_for_path (new_path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (old_file, EXTENDED_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info != NULL)
    g_file_set_attributes_from_info (new_file, info, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL,
                                     NULL);
}

/* Returns whether the file at @fd now has the group. Only root may keep another's ownership. */
static gboolean
copy_owner_and_group (const GStatBuf *old, int fd)
{
  GStatBuf status;

  if (fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0)
    return TRUE;

  /* Some file systems refuse even a change that is none. */
  return fstat (fd, &status) == 0 && status.st_gid == old->st_gid;
}

/* Each is kept where the system allows it, and none is worth failing for. */
static void
copy_attributes (const Target *target, const QsTemporary *temporary)
{
  mode_t mode = target->status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);

  /* What the old group was allowed is not meant for the new one, which gets what others do. */
  if (!copy_owner_and_group (&target->status, temporary->fd))
    mode = (mode & ~S_IRWXG) | (mode & S_IRWXO) << 3;
  copy_extended_attributes (target->path, temporary->path);
  fchmod (temporary->fd, mode);
}

/* Until then a power cut could undo the renaming, after the draft has been deleted. */
static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    g_fsync (fd);
    g_close (fd, NULL);
  }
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
  sync_folder (target->folder);
  return TRUE;
}

static gboolean
write_local (const char *path, GBytes *contents, GError **error)
{
  g_auto (Target) target = { 0 };

  if (!find_target (path, &target, error))
    return FALSE;
  if (is_stream (&target))
    return write_stream (&target, contents, error);
  return replace (&target, contents, error);
}

static gboolean
write_remote (GFile *file, GBytes *contents, GError **error)
{
  gsize length = 0;
  const char *data = g_bytes_get_data (contents, &length);

  return g_file_replace_contents (file, length > 0 ? data : "", length, NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error);
}

/* GIO makes of an empty path a file that is neither local nor remote. */
static gboolean
check_name (GFile *file, GError **error)
{
  g_autofree char *scheme = g_file_get_uri_scheme (file);

  return scheme != NULL || fail (_ ("The name is empty"), error);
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

  if (g_file_is_native (file))
    return write_local (g_file_peek_path (file), contents, error);
  return check_name (file, error) && write_remote (file, contents, error);
}

gboolean
qs_write_key_file (const char *path, GKeyFile *key_file, GError **error)
{
  g_return_val_if_fail (path != NULL && key_file != NULL, FALSE);

  gsize length = 0;
  char *text = g_key_file_to_data (key_file, &length, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, length);

  return write_local (path, contents, error);
}

gboolean
qs_check_writable (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  g_auto (Target) target = { 0 };

  if (!g_file_is_native (file))
    return check_name (file, error);
  if (!find_target (g_file_peek_path (file), &target, error))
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

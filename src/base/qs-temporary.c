#include "qs-temporary.h"

#include "qs-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A note is named by a UUID, and holds the path of a folder. The temporary file in that folder is
 * named by this prefix and the same UUID. */
#define PREFIX ".queenstone-"

/* How long a note waits for its folder to come back. */
#define MAX_NOTE_AGE (30 * G_TIME_SPAN_DAY)

static char *
dup_notes_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "writing", NULL);
}

static char *
dup_path (const char *folder, const char *uuid)
{
  g_autofree char *name = g_strconcat (PREFIX, uuid, NULL);

  return g_build_filename (folder, name, NULL);
}

/* Being unable to write the note is no reason not to save. */
static void
write_note (QsTemporary *self, const char *folder, const char *uuid)
{
  g_autofree char *notes_folder = dup_notes_folder ();

  g_mkdir_with_parents (notes_folder, 0700);
  self->note_path = g_build_filename (notes_folder, uuid, NULL);
  self->note_fd = g_open (self->note_path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
  if (self->note_fd < 0)
    return;

  /* Without its lock, the note would have another run delete the file while we write it. */
  gssize length = (gssize) strlen (folder);
  if (flock (self->note_fd, LOCK_EX) != 0 || write (self->note_fd, folder, length) != length)
    g_unlink (self->note_path);
}

QsTemporary *
qs_temporary_new (const char *folder, int mode)
{
  g_return_val_if_fail (g_path_is_absolute (folder), NULL);

  g_autoptr (QsTemporary) self = g_new0 (QsTemporary, 1);
  g_autofree char *uuid = g_uuid_string_random ();

  write_note (self, folder, uuid);
  self->path = dup_path (folder, uuid);
  self->fd = g_open (self->path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
  return self->fd >= 0 ? g_steal_pointer (&self) : NULL;
}

static void
close_and_delete (int fd, const char *path)
{
  if (fd >= 0) {
    g_unlink (path);
    g_close (fd, NULL);
  }
}

void
qs_temporary_free (QsTemporary *self)
{
  int saved_errno = errno;

  close_and_delete (self->fd, self->path);
  close_and_delete (self->note_fd, self->note_path);
  g_free (self->path);
  g_free (self->note_path);
  g_free (self);
  errno = saved_errno;
}

/* Returns FALSE if the file may still be there: its drive may be unplugged, or its folder not
 * shared with this run of the Flatpak. */
static gboolean
remove_file (const char *folder, const char *uuid)
{
  /* The run was killed before it had written the note, and so before it made the file. */
  if (!g_path_is_absolute (folder))
    return TRUE;
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR) || qs_sandbox_hides (folder))
    return FALSE;

  g_autofree char *path = dup_path (folder, uuid);
  return g_unlink (path) == 0 || errno == ENOENT;
}

static gboolean
has_expired (int note_fd)
{
  GStatBuf status;

  return fstat (note_fd, &status) == 0 &&
         g_get_real_time () - status.st_mtime * G_TIME_SPAN_SECOND > MAX_NOTE_AGE;
}

static void
remove_if_abandoned (const char *note_path, const char *uuid)
{
  /* NFS gives an exclusive lock only to one who may write. */
  int note_fd = g_open (note_path, O_RDWR | O_CLOEXEC, 0);
  g_autofree char *folder = NULL;

  if (note_fd < 0)
    return;

  gboolean is_abandoned = flock (note_fd, LOCK_EX | LOCK_NB) == 0 &&
                          g_file_get_contents (note_path, &folder, NULL, NULL);
  if (is_abandoned && (remove_file (folder, uuid) || has_expired (note_fd)))
    g_unlink (note_path);
  g_close (note_fd, NULL);
}

void
qs_temporary_remove_abandoned (void)
{
  g_autofree char *notes_folder = dup_notes_folder ();
  g_autoptr (GDir) notes = g_dir_open (notes_folder, 0, NULL);

  if (notes == NULL)
    return;

  for (const char *name = g_dir_read_name (notes); name != NULL; name = g_dir_read_name (notes)) {
    g_autofree char *note_path = g_build_filename (notes_folder, name, NULL);

    if (g_uuid_string_is_valid (name))
      remove_if_abandoned (note_path, name);
  }
}

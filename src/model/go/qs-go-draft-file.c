#include "qs-go-draft-file.h"

#include "qs-sentence.h"
#include "qs-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#define GROUP "Queenstone Draft"
#define VERSION 1
#define SUFFIX ".draft"

struct _QsGoDraftFile {
  char *path;
  char *lock_path; /* The draft itself is replaced with each write, so it cannot carry the lock. */

  GMutex mutex;
  int lock_fd;
  guint64 serial;
};

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "drafts", NULL);
}

void
qs_go_snapshot_free (QsGoSnapshot *self)
{
  g_clear_pointer (&self->collection, qs_collection_unref);
  qs_go_origin_clear (&self->origin);
  g_free (self);
}

/* The lock */

static void
close_lock_file (QsGoDraftFile *self)
{
  g_close (self->lock_fd, NULL);
  self->lock_fd = -1;
}

static void
unlock_draft (QsGoDraftFile *self)
{
  if (self->lock_fd >= 0) {
    g_unlink (self->lock_path);
    close_lock_file (self);
  }
}

static gboolean
open_and_lock (QsGoDraftFile *self, GError **error)
{
  g_autofree char *folder = dup_folder ();

  if (g_mkdir_with_parents (folder, 0700) == 0 && self->lock_fd < 0)
    self->lock_fd = g_open (self->lock_path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (self->lock_fd < 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
    return FALSE;
  }

  /* A file system without locks is no reason to keep no draft. */
  if (flock (self->lock_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  close_lock_file (self);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, g_strerror (EBUSY));
  return FALSE;
}

/* Whoever releases a lock deletes its file, perhaps just after we have opened that. A lock on a
 * deleted file keeps nobody off, so it is taken again on a new one. */
static gboolean
lock_draft (QsGoDraftFile *self, GError **error)
{
  struct stat status;

  if (!open_and_lock (self, error))
    return FALSE;
  if (fstat (self->lock_fd, &status) != 0 || status.st_nlink > 0)
    return TRUE;

  close_lock_file (self);
  return open_and_lock (self, error);
}

/* In a read-only folder there can be no new lock, and no other program can be writing either. */
static gboolean
lock_for_reading (QsGoDraftFile *self, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (lock_draft (self, &failure) || !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BUSY))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static void
clear_draft_file (gpointer data)
{
  QsGoDraftFile *self = data;

  unlock_draft (self);
  g_mutex_clear (&self->mutex);
  g_free (self->path);
  g_free (self->lock_path);
}

QsGoDraftFile *
qs_go_draft_file_new (const char *name)
{
  QsGoDraftFile *self = g_atomic_rc_box_new0 (QsGoDraftFile);
  g_autofree char *folder = dup_folder ();
  g_autofree char *new_name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x" SUFFIX, g_get_real_time (), g_random_int ());

  self->path = g_build_filename (folder, name != NULL ? name : new_name, NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock_fd = -1;
  g_mutex_init (&self->mutex);
  return self;
}

QsGoDraftFile *
qs_go_draft_file_ref (QsGoDraftFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
qs_go_draft_file_unref (QsGoDraftFile *self)
{
  g_atomic_rc_box_release_full (self, clear_draft_file);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
qs_go_draft_file_list (void)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  if (folder != NULL)
    for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
      if (g_str_has_suffix (name, SUFFIX))
        g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

/* For a lock, or for a temporary file as the first release named those: "….draft.AB12CD". */
static void
remove_if_abandoned (const char *folder, const char *name)
{
  const char *suffix = strstr (name, SUFFIX ".");
  if (suffix == NULL)
    return;

  const char *ending = suffix + strlen (SUFFIX ".");
  gboolean is_temporary = strlen (ending) == 6 && strspn (ending, G_CSET_A_2_Z G_CSET_DIGITS) == 6;
  if (!is_temporary && !g_str_equal (ending, "lock"))
    return;

  g_autofree char *draft_name = g_strndup (name, suffix + strlen (SUFFIX) - name);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  QsGoDraftFile *draft = qs_go_draft_file_new (draft_name);

  /* Releasing the lock deletes the lock file. */
  if (lock_draft (draft, NULL) && is_temporary)
    g_unlink (path);
  qs_go_draft_file_unref (draft);
}

void
qs_go_draft_file_remove_leftovers (void)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  if (folder != NULL)
    for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
      remove_if_abandoned (path, name);
}

/* The format */

static void
write_seating (GKeyFile *header, QsGoSeating seating)
{
  g_autofree char *black = qs_go_player_to_string (seating.players.black);
  g_autofree char *white = qs_go_player_to_string (seating.players.white);

  g_key_file_set_string (header, GROUP, "Black", black);
  g_key_file_set_string (header, GROUP, "White", white);
  g_key_file_set_boolean (header, GROUP, "Timed", seating.timed);
  g_key_file_set_integer (header, GROUP, "Teaching", seating.teaching);
  g_key_file_set_double (header, GROUP, "Spent", seating.seconds_spent);
}

static QsGoSeating
read_seating (GKeyFile *header)
{
  g_autofree char *black = g_key_file_get_string (header, GROUP, "Black", NULL);
  g_autofree char *white = g_key_file_get_string (header, GROUP, "White", NULL);
  double spent = g_key_file_get_double (header, GROUP, "Spent", NULL);
  int teaching = QS_GO_TEACHING_UNKNOWN;

  if (g_key_file_has_key (header, GROUP, "Teaching", NULL))
    teaching = MAX (g_key_file_get_integer (header, GROUP, "Teaching", NULL), 0);

  return (QsGoSeating){
    .players.black = qs_go_player_from_string (black),
    .players.white = qs_go_player_from_string (white),
    .timed = g_key_file_get_boolean (header, GROUP, "Timed", NULL),
    .teaching = teaching,
    .seconds_spent = spent > 0 ? MIN (spent, G_MAXINT) : 0,
  };
}

static void
write_link (GKeyFile *header, QsLibraryLink link)
{
  g_key_file_set_int64 (header, GROUP, "LibraryGame", link.id);
  g_key_file_set_int64 (header, GROUP, "Revision", link.revision);
  g_key_file_set_integer (header, GROUP, "Symmetry", link.symmetry);
}

static QsLibraryLink
read_link (GKeyFile *header)
{
  return (QsLibraryLink){
    .id = g_key_file_get_int64 (header, GROUP, "LibraryGame", NULL),
    .revision = g_key_file_get_int64 (header, GROUP, "Revision", NULL),
    .symmetry = g_key_file_get_uint64 (header, GROUP, "Symmetry", NULL) % QS_GO_N_SYMMETRIES,
  };
}

/* Drafts from before there was a library have no key that says so. */
static gboolean
is_presumed_played (const QsGoSnapshot *snapshot)
{
  return snapshot->is_under_way && snapshot->origin.file == NULL;
}

static gboolean
read_is_played (GKeyFile *header, const QsGoSnapshot *snapshot)
{
  if (g_key_file_has_key (header, GROUP, "Played", NULL))
    return g_key_file_get_boolean (header, GROUP, "Played", NULL);
  return is_presumed_played (snapshot);
}

static GBytes *
format_draft (const QsGoSnapshot *snapshot)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();

  g_key_file_set_integer (header, GROUP, "Version", VERSION);
  g_key_file_set_uint64 (header, GROUP, "Game", snapshot->game);
  g_key_file_set_uint64 (header, GROUP, "Node", snapshot->node);
  if (snapshot->is_under_way)
    write_seating (header, snapshot->seating);
  if (snapshot->origin.is_played != is_presumed_played (snapshot))
    g_key_file_set_boolean (header, GROUP, "Played", snapshot->origin.is_played);
  if (snapshot->origin.link.id != 0)
    write_link (header, snapshot->origin.link);
  if (snapshot->origin.file != NULL) {
    g_autofree char *uri = g_file_get_uri (snapshot->origin.file);

    g_key_file_set_string (header, GROUP, "File", uri);
    g_key_file_set_string (header, GROUP, "Stamp",
                           snapshot->origin.stamp != NULL ? snapshot->origin.stamp : "");
    g_key_file_set_boolean (header, GROUP, "Converted", snapshot->origin.converted);
  }

  GString *text = g_string_new ("\n");
  qs_collection_to_sgf (snapshot->collection, text);
  g_key_file_set_uint64 (header, GROUP, "Games", snapshot->collection->records->len);

  g_autofree char *header_text = g_key_file_to_data (header, NULL, NULL);
  return g_string_free_to_bytes (g_string_prepend (text, header_text));
}

static QsGoSnapshot *
refuse (const char *cause, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return NULL;
}

/* What is left of a draft that has lost some of its games may read as well as a whole one. */
static gboolean
has_all_games (const QsGoSnapshot *snapshot, GKeyFile *header)
{
  guint n_games = snapshot->collection->records->len;

  return snapshot->game < n_games &&
         g_key_file_get_uint64 (header, GROUP, "Games", NULL) <= n_games;
}

static QsGoSnapshot *
parse_draft (const char *text, gsize length, GError **error)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autoptr (QsGoSnapshot) snapshot = g_new0 (QsGoSnapshot, 1);
  const char *games = strstr (text, "\n\n");
  int version = 0;

  if (games != NULL &&
      g_key_file_load_from_data (header, text, games - text, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (header, GROUP, "Version", NULL);
  if (version > VERSION)
    return refuse (_ ("It is from a newer Queenstone"), error);
  if (version != VERSION || strlen (text) < length)
    return refuse (_ ("It is damaged"), error);

  g_autofree char *uri = g_key_file_get_string (header, GROUP, "File", NULL);
  snapshot->origin.file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  snapshot->origin.stamp = g_key_file_get_string (header, GROUP, "Stamp", NULL);
  snapshot->origin.converted = g_key_file_get_boolean (header, GROUP, "Converted", NULL);
  snapshot->game = g_key_file_get_uint64 (header, GROUP, "Game", NULL);
  snapshot->node = g_key_file_get_uint64 (header, GROUP, "Node", NULL);
  snapshot->is_under_way = g_key_file_has_key (header, GROUP, "Black", NULL);
  snapshot->seating = read_seating (header);
  snapshot->collection = qs_collection_restore (games, error);
  if (snapshot->collection == NULL)
    return NULL;
  if (!has_all_games (snapshot, header))
    return refuse (_ ("It is damaged"), error);

  if (snapshot->collection->records->len == 1) {
    snapshot->origin.link = read_link (header);
    snapshot->origin.is_played = read_is_played (header, snapshot);
  }
  return g_steal_pointer (&snapshot);
}

QsGoSnapshot *
qs_go_draft_file_read (QsGoDraftFile *self, GError **error)
{
  g_autofree char *text = NULL;
  gsize length = 0;
  QsGoSnapshot *snapshot = NULL;

  if (lock_for_reading (self, error) && g_file_get_contents (self->path, &text, &length, error))
    snapshot = parse_draft (text, length, error);
  if (snapshot == NULL) {
    g_autofree char *name = g_filename_display_name (self->path);

    qs_sentence_introduce_error (name, error);
  }
  return snapshot;
}

gboolean
qs_go_draft_file_write (QsGoDraftFile *self, const QsGoSnapshot *snapshot, guint64 serial,
                        GError **error)
{
  gboolean ok = TRUE;

  g_mutex_lock (&self->mutex);
  if (serial > self->serial && snapshot != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (self->path);
    g_autoptr (GBytes) contents = format_draft (snapshot);

    ok = lock_draft (self, error) && qs_write_file (file, contents, error);
  } else if (serial > self->serial) {
    g_unlink (self->path);
    unlock_draft (self);
  }
  self->serial = MAX (self->serial, serial);
  g_mutex_unlock (&self->mutex);
  return ok;
}

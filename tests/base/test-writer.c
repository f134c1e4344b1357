#include "files.h"
#include "qs-writer.h"
#include "sandbox.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

/* A user and a group that are not ours. */
#define STRANGER 4321

#define MAX_GROUPS 1024

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return qs_write_file (file, contents, error);
}

static void
assert_written (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  write_text (path, text, &error);
  g_assert_no_error (error);
  files_assert_contents (path, text);
}

/* The check beforehand must say what the writing does. */
static void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) foreseen = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (qs_check_writable (file, &foreseen));
  g_assert_cmpstr (foreseen->message, ==, cause);
  g_assert_false (write_text (path, "new", &error));
  g_assert_cmpstr (error->message, ==, cause);
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status;
}

static void
test_new_file (void)
{
  g_autofree char *path = files_dup_path ("game");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  mode_t mask = umask (027);

  g_assert_true (qs_check_writable (file, NULL));
  files_assert_names ("");

  assert_written (path, "new");
  g_assert_cmpint (get_status (path).st_mode & 0777, ==, 0640);
  assert_written (path, "");
  files_assert_names ("game");
  umask (mask);
}

static void
test_mode (void)
{
  static const mode_t modes[] = { 0600, 0640, 0666, 0755 };
  g_autofree char *path = files_make ("game", "old");

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_assert_no_errno (g_chmod (path, modes[i]));
    assert_written (path, "new");
    g_assert_cmpint (get_status (path).st_mode & 0777, ==, modes[i]);
  }
}

/* One that a new file would not get, unless the user has no other. */
static gid_t
choose_group (void)
{
  gid_t groups[MAX_GROUPS];
  int n_groups = getgroups (MAX_GROUPS, groups);

  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getgid ())
      return groups[i];
  return getuid () == 0 ? STRANGER : getgid ();
}

static void
test_owner_and_group (void)
{
  g_autofree char *path = files_make ("game", "old");
  uid_t owner = getuid () == 0 ? STRANGER : getuid ();
  gid_t group = choose_group ();

  g_assert_no_errno (chown (path, owner, group));
  assert_written (path, "new");
  g_assert_cmpint (get_status (path).st_uid, ==, owner);
  g_assert_cmpint (get_status (path).st_gid, ==, group);
}

static void
write_game (void)
{
  g_autofree char *path = files_dup_path ("game");

  assert_written (path, "new");
}

static void
test_foreign_group (void)
{
  if (getuid () != 0) {
    g_test_skip ("Only root can give a file to a group that its owner is not in");
    return;
  }

  g_autofree char *path = files_make ("game", "old");
  g_assert_no_errno (chown (path, FILES_NOBODY, STRANGER));
  g_assert_no_errno (g_chmod (path, 0664));

  files_run_as_ordinary_user (write_game);
  g_assert_cmpint (get_status (path).st_gid, ==, FILES_NOBODY);
  g_assert_cmpint (get_status (path).st_mode & 0777, ==, 0644);
}

static void
test_extended_attributes (void)
{
  static const char bytes[] = { 2, 0, '\\', 'x', '4', '1', '\xff', 0 };
  g_autofree char *path = files_make ("game", "old");
  char value[64];

  if (setxattr (path, "user.xdg.tags", "joseki", strlen ("joseki"), 0) != 0) {
    g_test_skip ("This file system has no extended attributes");
    return;
  }
  g_assert_no_errno (setxattr (path, "user.bytes", bytes, sizeof bytes, 0));
  g_assert_no_errno (setxattr (path, "user.empty", "", 0, 0));

  assert_written (path, "new");
  gssize length = getxattr (path, "user.xdg.tags", value, sizeof value);
  g_assert_cmpmem (value, length, "joseki", strlen ("joseki"));
  length = getxattr (path, "user.bytes", value, sizeof value);
  g_assert_cmpmem (value, length, bytes, sizeof bytes);
  g_assert_cmpint (getxattr (path, "user.empty", value, sizeof value), ==, 0);
}

static void
test_symbolic_links (void)
{
  g_autofree char *folder = files_make_folder ("elsewhere");
  g_autofree char *target = files_make ("elsewhere/game", "old");
  g_autofree char *inner = g_build_filename (folder, "link", NULL);
  g_autofree char *outer = files_dup_path ("link");

  g_assert_no_errno (symlink ("game", inner));
  g_assert_no_errno (symlink (inner, outer));
  assert_written (outer, "new");
  files_assert_contents (target, "new");

  g_assert_no_errno (g_unlink (target));
  assert_written (outer, "again");
  files_assert_contents (target, "again");
  g_assert_true (g_file_test (inner, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test (outer, G_FILE_TEST_IS_SYMLINK));
}

/* A checkpoint is read by the same path, and so must be written where the system takes that. */
static void
test_key_file_beyond_link (void)
{
  g_autofree char *folder = files_make_folder ("outer/inner");
  g_autofree char *link_path = files_dup_path ("link");
  g_autofree char *path = files_dup_path ("link/../count");
  g_autoptr (GKeyFile) key_file = g_key_file_new ();

  g_assert_no_errno (symlink (folder, link_path));
  g_key_file_set_integer (key_file, "Count", "Found", 92);
  g_assert_true (qs_write_key_file (path, key_file, NULL));
  files_assert_contents (path, "[Count]\nFound=92\n");
  files_assert_names ("link outer");
}

static void
test_hard_links (void)
{
  g_autofree char *path = files_make ("game", "old");
  g_autofree char *other = files_dup_path ("other");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_assert_false (qs_has_hard_links (file));
  g_assert_false (qs_has_hard_links (folder));
  g_assert_no_errno (link (path, other));
  g_assert_true (qs_has_hard_links (file));

  assert_written (path, "new");
  files_assert_contents (other, "old");
  g_assert_false (qs_has_hard_links (file));
}

static void
test_pipe (void)
{
  g_autofree char *path = files_dup_path ("pipe");
  char text[8];

  g_assert_no_errno (mkfifo (path, 0600));
  int fd = g_open (path, O_RDONLY | O_NONBLOCK, 0);
  g_assert_true (write_text (path, "new", NULL));

  gssize length = read (fd, text, sizeof text);
  g_assert_cmpmem (text, length, "new", strlen ("new"));
  g_assert_true (S_ISFIFO (get_status (path).st_mode));
  g_close (fd, NULL);
}

static void
write_past_limit (void)
{
  const struct rlimit limit = { .rlim_cur = 4096, .rlim_max = 4096 };
  g_autofree char *path = files_dup_path ("game");
  g_autofree char *text = g_strnfill (2 * limit.rlim_cur, 'x');
  g_autoptr (GError) error = NULL;

  qs_writer_init ();
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  g_assert_false (write_text (path, text, &error));
  g_assert_cmpstr (error->message, ==, "It would be larger than this system lets a file be");
}

static void
test_size_limit (void)
{
  g_autofree char *path = files_make ("game", "old");

  g_assert_cmpint (files_run_in_child (write_past_limit), ==, 0);
  files_assert_contents (path, "old");
  files_assert_names ("game");
}

static void
test_impossible_names (void)
{
  g_autofree char *folder = files_make_folder ("folder");
  g_autofree char *in_no_folder = files_dup_path ("missing/game");
  g_autofree char *long_name = g_strnfill (1000, 'x');
  g_autofree char *long_path = files_dup_path (long_name);

  assert_refused (folder, "It is a folder");
  assert_refused (in_no_folder, "There is no such folder");
  assert_refused (long_path, "The name is too long");
  assert_refused ("", "The name is empty");
  files_assert_names ("folder");
}

static void
write_read_only (void)
{
  g_autofree char *path = files_make ("game", "old");
  g_autofree char *folder = files_dup_path ("");

  g_assert_no_errno (g_chmod (path, 0400));
  assert_refused (path, "The file is read-only");

  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (g_chmod (folder, 0500));
  assert_refused (path, "The folder is read-only");
  g_assert_no_errno (g_chmod (folder, 0700));
  files_assert_contents (path, "old");
}

static void
test_read_only (void)
{
  files_run_as_ordinary_user (write_read_only);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/writer/new-file", test_new_file);
  sandbox_add_test ("/writer/mode", test_mode);
  sandbox_add_test ("/writer/owner-and-group", test_owner_and_group);
  sandbox_add_test ("/writer/foreign-group", test_foreign_group);
  sandbox_add_test ("/writer/extended-attributes", test_extended_attributes);
  sandbox_add_test ("/writer/symbolic-links", test_symbolic_links);
  sandbox_add_test ("/writer/key-file-beyond-link", test_key_file_beyond_link);
  sandbox_add_test ("/writer/hard-links", test_hard_links);
  sandbox_add_test ("/writer/pipe", test_pipe);
  sandbox_add_test ("/writer/size-limit", test_size_limit);
  sandbox_add_test ("/writer/impossible-names", test_impossible_names);
  sandbox_add_test ("/writer/read-only", test_read_only);
  return sandbox_run_tests ();
}

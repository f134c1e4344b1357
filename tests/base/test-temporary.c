#include "files.h"
#include "qs-temporary.h"
#include "sandbox.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <utime.h>

static guint
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

static char *
dup_notes_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "queenstone", "writing", NULL);
}

static guint
count_notes (void)
{
  g_autofree char *folder = dup_notes_folder ();

  return count_files (folder);
}

static void
die_while_writing (void)
{
  g_autofree char *folder = files_dup_path ("games");
  g_autoptr (QsTemporary) temporary = qs_temporary_new (folder, 0600);

  g_assert_nonnull (temporary);
  raise (SIGKILL);
}

/* Returns the folder that it is in. */
static char *
abandon_file (void)
{
  char *folder = files_make_folder ("games");
  guint n_files = count_files (folder);
  int status = files_run_in_child (die_while_writing);

  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  g_assert_cmpuint (count_files (folder), ==, n_files + 1);
  return folder;
}

static void
test_freed (void)
{
  g_autofree char *folder = files_dup_path ("");
  QsTemporary *temporary = qs_temporary_new (folder, 0600);

  g_assert_true (g_file_test (temporary->path, G_FILE_TEST_IS_REGULAR));
  qs_temporary_free (temporary);
  files_assert_names ("");
  g_assert_cmpuint (count_notes (), ==, 0);
}

static void
test_missing_folder (void)
{
  g_autofree char *folder = files_dup_path ("missing");

  g_assert_null (qs_temporary_new (folder, 0600));
  g_assert_cmpint (errno, ==, ENOENT);
  g_assert_cmpuint (count_notes (), ==, 0);
}

static void
test_without_note (void)
{
  g_autofree char *folder = files_dup_path ("");
  g_autofree char *obstacle = g_build_filename (g_get_user_state_dir (), "queenstone", NULL);

  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));

  g_autoptr (QsTemporary) temporary = qs_temporary_new (folder, 0600);
  g_assert_nonnull (temporary);
}

static void
test_killed_run (void)
{
  g_autofree char *folder = abandon_file ();

  qs_temporary_remove_abandoned ();
  g_assert_cmpuint (count_files (folder), ==, 0);
  g_assert_cmpuint (count_notes (), ==, 0);
}

static void
test_running_one (void)
{
  g_autofree char *folder = abandon_file ();
  g_autoptr (QsTemporary) temporary = qs_temporary_new (folder, 0600);

  g_assert_cmpint (files_run_in_child (qs_temporary_remove_abandoned), ==, 0);
  g_assert_true (g_file_test (temporary->path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_files (folder), ==, 1);
  g_assert_cmpuint (count_notes (), ==, 1);
}

static void
test_files_of_others (void)
{
  g_autofree char *folder = abandon_file ();
  g_autofree char *record = files_make ("games/game.sgf", "(;)");
  g_autofree char *of_another_user =
      files_make ("games/.queenstone-0b5f5a62-3c1e-4d57-9a40-6f1d2e7c8b93", "(;B[aa])");

  qs_temporary_remove_abandoned ();
  g_assert_cmpuint (count_files (folder), ==, 2);
  files_assert_contents (record, "(;)");
  files_assert_contents (of_another_user, "(;B[aa])");
}

static void
test_unplugged_drive (void)
{
  g_autofree char *folder = abandon_file ();
  g_autofree char *away = files_dup_path ("away");

  g_assert_no_errno (g_rename (folder, away));
  qs_temporary_remove_abandoned ();
  g_assert_no_errno (g_rename (away, folder));
  qs_temporary_remove_abandoned ();
  g_assert_cmpuint (count_files (folder), ==, 0);
}

static void
test_folder_gone_for_good (void)
{
  g_autofree char *folder = abandon_file ();
  g_autofree char *away = files_dup_path ("away");
  g_autofree char *notes_folder = dup_notes_folder ();
  g_autoptr (GDir) notes = g_dir_open (notes_folder, 0, NULL);
  g_autofree char *note = g_build_filename (notes_folder, g_dir_read_name (notes), NULL);
  struct utimbuf long_ago = { .actime = 1, .modtime = 1 };

  g_assert_no_errno (g_rename (folder, away));
  g_assert_no_errno (g_utime (note, &long_ago));
  qs_temporary_remove_abandoned ();
  g_assert_cmpuint (count_notes (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/temporary/freed", test_freed);
  sandbox_add_test ("/temporary/missing-folder", test_missing_folder);
  sandbox_add_test ("/temporary/without-note", test_without_note);
  sandbox_add_test ("/temporary/killed-run", test_killed_run);
  sandbox_add_test ("/temporary/running-one", test_running_one);
  sandbox_add_test ("/temporary/files-of-others", test_files_of_others);
  sandbox_add_test ("/temporary/unplugged-drive", test_unplugged_drive);
  sandbox_add_test ("/temporary/folder-gone-for-good", test_folder_gone_for_good);
  return sandbox_run_tests ();
}

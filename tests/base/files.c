#include "files.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

char *
files_dup_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "documents", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_build_filename (folder, name, NULL);
}

char *
files_make (const char *name, const char *contents)
{
  char *path = files_dup_path (name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

char *
files_make_folder (const char *name)
{
  char *path = files_dup_path (name);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  return path;
}

void
files_assert_contents (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
files_assert_names (const char *expected)
{
  g_autofree char *path = files_dup_path ("");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  g_autofree char *found = g_strjoinv (" ", (GStrv) names->pdata);
  g_assert_cmpstr (found, ==, expected);
}

static pid_t
start_child (void)
{
  fflush (stdout);

  pid_t child = fork ();
  g_assert_cmpint (child, >=, 0);

  /* Otherwise it would draw the same names for temporary files as its parent. */
  if (child == 0)
    g_random_set_seed (getpid ());
  return child;
}

static int
wait_for_child (pid_t child)
{
  int status = 0;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

int
files_run_in_child (GTestFunc function)
{
  pid_t child = start_child ();

  if (child == 0) {
    function ();
    _exit (0);
  }
  return wait_for_child (child);
}

static void
give_up_root (void)
{
  g_autofree char *folder = files_dup_path ("");

  g_assert_no_errno (chown (g_get_user_state_dir (), FILES_NOBODY, FILES_NOBODY));
  g_assert_no_errno (chown (folder, FILES_NOBODY, FILES_NOBODY));
  g_assert_no_errno (setgid (FILES_NOBODY));
  g_assert_no_errno (setuid (FILES_NOBODY));
}

void
files_run_as_ordinary_user (GTestFunc function)
{
  pid_t child = start_child ();

  if (child == 0) {
    if (getuid () == 0)
      give_up_root ();
    function ();
    _exit (0);
  }
  g_assert_cmpint (wait_for_child (child), ==, 0);
}

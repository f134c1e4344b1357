#include "sandbox.h"

#include <glib/gstdio.h>

#define DEADLINE_SECONDS 60

static void
give_up_cb (gpointer message)
{
  g_error ("%s", (const char *) message);
}

guint
sandbox_add_deadline (const char *message)
{
  return g_timeout_add_once (DEADLINE_SECONDS * 1000, give_up_cb, (gpointer) message);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

static void
run_and_clean_up (gconstpointer test)
{
  (*(const GTestFunc *) test) ();
  remove_tree (g_get_user_state_dir ());
}

void
sandbox_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_and_clean_up, g_free);
}

int
sandbox_run_tests (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_setenv ("XDG_DATA_DIRS", folder, TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_assert_cmpstr (g_get_user_state_dir (), ==, folder);

  int status = g_test_run ();
  remove_tree (folder);
  return status;
}

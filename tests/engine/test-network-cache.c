#include "qs-go-bot.h"
#include "qs-network-cache.h"
#include "sandbox.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#define N_THREADS 4

static char *
copy_network (const char *name)
{
  char *path = g_build_filename (g_get_user_state_dir (), name, NULL);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  g_assert_true (g_file_get_contents (g_getenv ("QS_RANDOM_NETWORK"), &contents, &length, NULL));
  g_assert_true (g_file_set_contents (path, contents, (gssize) length, NULL));
  return path;
}

/* The file seems unchanged, so only a second load would find out. */
static void
spoil_unnoticed (const char *path)
{
  GStatBuf status;
  FILE *file = g_fopen (path, "r+");

  g_assert_nonnull (file);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  fputs ("This is no network at all, whatever it was before.", file);
  fclose (file);

  struct timespec times[] = { status.st_atim, status.st_mtim };
  g_assert_cmpint (utimensat (AT_FDCWD, path, times, 0), ==, 0);
}

static gpointer
acquire_in_thread (gpointer path)
{
  return qs_network_cache_acquire (path, NULL, NULL);
}

static void
test_threads_share_one_copy (void)
{
  g_autofree char *path = copy_network ("shared");
  GThread *threads[N_THREADS];

  for (int i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new (NULL, acquire_in_thread, path);

  g_autoptr (QsCachedNetwork) first = qs_network_cache_acquire (path, NULL, NULL);
  g_assert_nonnull (first);
  for (int i = 0; i < N_THREADS; i++) {
    g_autoptr (QsCachedNetwork) other = g_thread_join (threads[i]);

    g_assert_true (qs_cached_network_get (other) == qs_cached_network_get (first));
  }
}

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  gboolean *is_started = user_data;

  g_assert_true (qs_go_engine_start_finish (QS_GO_ENGINE (source), result, NULL));
  *is_started = TRUE;
}

static void
start_bot (const char *path)
{
  g_autoptr (QsGoEngine) bot = qs_go_bot_new (QS_BOT_ROLE_QUICK, path, "");
  gboolean is_started = FALSE;

  qs_go_engine_start_async (bot, NULL, started_cb, &is_started);
  WAIT_UNTIL (is_started);
}

static void
test_next_engine_does_not_load_again (void)
{
  g_autofree char *path = copy_network ("kept");

  start_bot (path);
  spoil_unnoticed (path);
  start_bot (path);
}

static void
test_unused_network_gives_way (void)
{
  g_autofree char *held_path = copy_network ("held");
  g_autofree char *dropped_path = copy_network ("dropped");
  g_autoptr (QsCachedNetwork) held = qs_network_cache_acquire (held_path, NULL, NULL);
  g_autoptr (GError) error = NULL;

  qs_cached_network_release (qs_network_cache_acquire (dropped_path, NULL, NULL));
  spoil_unnoticed (held_path);
  spoil_unnoticed (dropped_path);

  g_autoptr (QsCachedNetwork) again = qs_network_cache_acquire (held_path, NULL, NULL);
  g_assert_true (again == held);
  g_assert_null (qs_network_cache_acquire (dropped_path, NULL, &error));
  g_assert_cmpuint (error->domain, ==, QS_BOT_ERROR);
}

static void
test_changed_file_is_loaded_anew (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "changed", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_network_cache_acquire (path, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  g_free (copy_network ("changed"));
  g_autoptr (QsCachedNetwork) network = qs_network_cache_acquire (path, NULL, NULL);
  g_assert_nonnull (network);

  g_assert_true (g_file_set_contents (path, "rubbish", -1, NULL));
  g_assert_null (qs_network_cache_acquire (path, NULL, NULL));
}

static gpointer
cancel_in_thread (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* A pipe that nobody writes to is a file that never finishes loading. */
static void
test_cancelling_ends_the_wait (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "pipe", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  g_assert_cmpint (mkfifo (path, 0600), ==, 0);

  GThread *thread = g_thread_new (NULL, cancel_in_thread, cancellable);
  g_assert_null (qs_network_cache_acquire (path, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);

  /* This lets the loading thread go on, and fail. */
  g_close (g_open (path, O_WRONLY, 0), NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/network-cache/threads-share-one-copy", test_threads_share_one_copy);
  sandbox_add_test ("/network-cache/next-engine-does-not-load-again",
                    test_next_engine_does_not_load_again);
  sandbox_add_test ("/network-cache/unused-network-gives-way", test_unused_network_gives_way);
  sandbox_add_test ("/network-cache/changed-file-is-loaded-anew", test_changed_file_is_loaded_anew);
  sandbox_add_test ("/network-cache/cancelling-ends-the-wait", test_cancelling_ends_the_wait);
  return sandbox_run_tests ();
}

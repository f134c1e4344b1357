/* Downloads from a server of the test's own, which runs in its main loop. */
#include "qs-engine-settings.h"
#include "qs-network-choice.h"
#include "qs-network-store.h"
#include "table.h"

#include <glib/gstdio.h>
#include <libsoup/soup.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "net.bin.gz"

typedef enum {
  SERVES,
  REDIRECTS,
  CUTS_SHORT,
  STALLS,
  IGNORES_RANGES,
  SPOILS,
  HAS_NOTHING,
  SHOWS_A_PAGE,
} Behaviour;

typedef struct {
  SoupServer *server;
  Behaviour behaviour;
  GBytes *contents;
  int n_requests;
  goffset first_byte; /* That was last asked for. */
  GIOStream *stalled;

  char *address;
  char *sha256;
  QsBotPublished published[2];
  GSettings *settings;
  QsNetworkStore *store;
  QsNetworkItem *item;
  char *part_path;
} Fixture;

/* It promises the whole, and sends a piece that any socket takes at once. */
static GIOStream *
send_beginning (Fixture *self, SoupServerMessage *message)
{
  GIOStream *stream = soup_server_message_steal_connection (message);
  GOutputStream *output = g_io_stream_get_output_stream (stream);

  g_output_stream_printf (output, NULL, NULL, NULL,
                          "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n",
                          g_bytes_get_size (self->contents));
  g_output_stream_write_all (output, g_bytes_get_data (self->contents, NULL), 20000, NULL, NULL,
                             NULL);
  return stream;
}

static void
serve_cb (SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
          gpointer user_data)
{
  Fixture *self = user_data;
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  const char *range = soup_message_headers_get_one (headers, "Range");
  gsize size = g_bytes_get_size (self->contents);

  self->n_requests++;
  self->first_byte = range != NULL ? g_ascii_strtoll (range + strlen ("bytes="), NULL, 10) : 0;
  if (self->behaviour == REDIRECTS && !g_str_equal (path, "/elsewhere")) {
    soup_server_message_set_redirect (message, SOUP_STATUS_FOUND, "/elsewhere");
  } else if (self->behaviour == HAS_NOTHING) {
    soup_server_message_set_status (message, SOUP_STATUS_NOT_FOUND, NULL);
  } else if (self->behaviour == SHOWS_A_PAGE) {
    soup_message_headers_remove (headers, "Range");
    soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
    soup_server_message_set_response (message, "text/html", SOUP_MEMORY_STATIC, "Sign in", 7);
  } else if (self->behaviour == CUTS_SHORT) {
    g_autoptr (GIOStream) stream = send_beginning (self, message);

    g_io_stream_close (stream, NULL, NULL);
  } else if (self->behaviour == STALLS) {
    self->stalled = send_beginning (self, message);
  } else {
    char *body = g_memdup2 (g_bytes_get_data (self->contents, NULL), size);

    if (self->behaviour == SPOILS)
      body[size / 2] ^= 1;
    if (self->behaviour == IGNORES_RANGES)
      soup_message_headers_remove (headers, "Range");
    soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
    soup_server_message_set_response (message, "application/gzip", SOUP_MEMORY_TAKE, body, size);
  }
}

/* It publishes the file that @variable names. */
static Fixture *
fixture_new (const char *variable, Behaviour behaviour)
{
  Fixture *self = g_new0 (Fixture, 1);
  g_autoptr (GFile) file = g_file_new_for_path (g_getenv (variable));

  self->behaviour = behaviour;
  self->contents = g_file_load_bytes (file, NULL, NULL, NULL);
  self->server = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->server, NULL, serve_cb, self, NULL);
  g_assert_true (soup_server_listen_local (self->server, 0, SOUP_SERVER_LISTEN_IPV4_ONLY, NULL));

  GSList *uris = soup_server_get_uris (self->server);
  self->address = g_uri_to_string (uris->data);
  g_slist_free_full (uris, (GDestroyNotify) g_uri_unref);

  self->sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, self->contents);
  self->published[0] = (QsBotPublished){
    .file_name = FILE_NAME,
    .folder_address = self->address,
    .size = (goffset) g_bytes_get_size (self->contents),
    .sha256 = self->sha256,
    .cost = 1,
  };
  self->settings = table_new_settings ();
  g_settings_reset (self->settings, "network");
  self->store = qs_network_store_new (self->settings, self->published);
  self->item = g_list_model_get_item (G_LIST_MODEL (self->store), 1);

  g_autofree char *folder = qs_bot_installed_dup_folder ();
  g_mkdir_with_parents (folder, 0700);
  self->part_path = g_build_filename (folder, "." FILE_NAME ".part", NULL);
  return self;
}

static void
fixture_free (Fixture *self)
{
  g_unlink (self->part_path);
  g_unlink (qs_network_item_get_path (self->item));
  g_object_unref (self->item);
  g_object_unref (self->store);
  g_object_unref (self->settings);
  g_clear_object (&self->stalled);
  soup_server_disconnect (self->server);
  g_object_unref (self->server);
  g_bytes_unref (self->contents);
  g_free (self->address);
  g_free (self->sha256);
  g_free (self->part_path);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fixture, fixture_free)

static gboolean
is_at_work (QsNetworkItem *item)
{
  return qs_network_item_get_state (item) == QS_NETWORK_DOWNLOADING ||
         qs_network_item_get_state (item) == QS_NETWORK_CHECKING;
}

static void
prepare (QsNetworkItem *item)
{
  qs_network_item_prepare (item);
  WAIT_UNTIL (!is_at_work (item));
}

static void
assert_chosen (Fixture *self, const char *expected)
{
  g_autofree char *chosen = qs_engine_settings_dup_network (self->settings, QS_BOT_ROLE_STRONGEST);

  g_assert_cmpstr (chosen, ==, expected);
}

static void
assert_installs (Fixture *self, Behaviour behaviour)
{
  g_autoptr (GFile) file = g_file_new_for_path (qs_network_item_get_path (self->item));
  gboolean is_measured = FALSE;

  self->behaviour = behaviour;
  prepare (self->item);
  g_assert_cmpstr (qs_network_item_get_trouble (self->item), ==, NULL);
  g_assert_cmpint (qs_network_item_get_state (self->item), ==, QS_NETWORK_INSTALLED);
  g_assert_true (qs_network_item_is_in_use (self->item));
  g_assert_cmpfloat (qs_network_item_get_speed (self->item, &is_measured), >, 0);
  g_assert_true (is_measured);
  assert_chosen (self, qs_network_item_get_path (self->item));

  g_autoptr (GBytes) installed = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (installed, self->contents));
  g_assert_false (g_file_test (self->part_path, G_FILE_TEST_EXISTS));
}

static void
assert_fails (Fixture *self, const char *cause, QsNetworkState state)
{
  prepare (self->item);
  if (strstr (qs_network_item_get_trouble (self->item), cause) == NULL)
    g_assert_cmpstr (qs_network_item_get_trouble (self->item), ==, cause);
  g_assert_cmpint (qs_network_item_get_state (self->item), ==, state);
  g_assert_false (g_file_test (qs_network_item_get_path (self->item), G_FILE_TEST_EXISTS));
  assert_chosen (self, "");
}

static void
test_nothing_is_fetched_unasked (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SERVES);
  gboolean is_measured = TRUE;

  qs_network_store_refresh (self->store);
  WAIT_UNTIL (qs_network_item_get_speed (self->item, &is_measured) > 0);
  g_assert_false (is_measured);
  g_assert_cmpint (self->n_requests, ==, 0);
  g_assert_true (qs_network_item_is_in_use (qs_network_store_find (self->store, NULL)));
}

static void
test_install_choose_and_remove (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SERVES);

  assert_installs (self, REDIRECTS);
  g_assert_cmpint (self->n_requests, ==, 2);

  prepare (qs_network_store_find (self->store, NULL));
  assert_chosen (self, "built-in");
  g_assert_false (qs_network_item_is_in_use (self->item));
  assert_installs (self, SERVES);
  g_assert_cmpint (self->n_requests, ==, 2);

  qs_network_item_remove (self->item);
  g_assert_cmpint (qs_network_item_get_state (self->item), ==, QS_NETWORK_AVAILABLE);
  assert_chosen (self, "");
}

static void
test_cut_connection_is_resumed (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", CUTS_SHORT);

  assert_fails (self, "broke off", QS_NETWORK_PAUSED);
  self->behaviour = SHOWS_A_PAGE;
  assert_fails (self, "something other", QS_NETWORK_PAUSED);
  assert_installs (self, REDIRECTS);
  g_assert_cmpint (self->first_byte, ==, 20000);
}

static void
test_server_may_ignore_the_range (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", CUTS_SHORT);

  assert_fails (self, "broke off", QS_NETWORK_PAUSED);
  assert_installs (self, IGNORES_RANGES);
}

static void
test_cancelled_download_is_kept (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", STALLS);

  qs_network_item_prepare (self->item);
  WAIT_UNTIL (qs_network_item_get_progress (self->item) > 0);
  qs_network_item_cancel (self->item);
  WAIT_UNTIL (!is_at_work (self->item));
  g_assert_null (qs_network_item_get_trouble (self->item));
  g_assert_cmpint (qs_network_item_get_state (self->item), ==, QS_NETWORK_PAUSED);
  assert_installs (self, SERVES);
  g_assert_cmpint (self->first_byte, >, 0);
}

static void
test_wrong_file_is_thrown_away (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SPOILS);

  assert_fails (self, "not the published one", QS_NETWORK_AVAILABLE);
  assert_installs (self, SERVES);
}

static void
test_full_disk (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SERVES);

  g_assert_cmpint (symlink ("/dev/full", self->part_path), ==, 0);
  assert_fails (self, "disk is full", QS_NETWORK_AVAILABLE);
}

static void
test_no_file_and_no_connection (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", HAS_NOTHING);

  assert_fails (self, "does not have the file", QS_NETWORK_AVAILABLE);
  soup_server_disconnect (self->server);
  assert_fails (self, "no connection to 127.0.0.1", QS_NETWORK_AVAILABLE);
  g_settings_set_string (self->settings, "network-mirror", "nowhere");
  assert_fails (self, "not a web address", QS_NETWORK_AVAILABLE);
}

static void
test_network_that_misjudges_is_not_installed (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_RANDOM_NETWORK", SERVES);

  assert_fails (self, "self-test", QS_NETWORK_PAUSED);
  qs_network_item_remove (self->item);
  g_assert_false (g_file_test (self->part_path, G_FILE_TEST_EXISTS));
}

static void
test_own_file_is_never_removed (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SERVES);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), FILE_NAME, NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (self->contents, NULL),
                                      (gssize) g_bytes_get_size (self->contents), NULL));
  qs_network_store_try_file (self->store, path);

  QsNetworkItem *item = qs_network_store_find (self->store, path);
  WAIT_UNTIL (qs_network_item_is_in_use (item));
  g_assert_false (qs_network_item_can_remove (item));
  qs_network_item_remove (item);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_failed_network_is_not_in_use (void)
{
  g_autoptr (Fixture) self = fixture_new ("QS_BUILT_IN_NETWORK", SERVES);
  const char *path = qs_network_item_get_path (self->item);

  assert_installs (self, SERVES);
  g_assert_cmpint (truncate (path, 20000), ==, 0);
  qs_cached_network_release (qs_network_choice_acquire (path, QS_BOT_ROLE_STRONGEST, NULL, NULL));
  WAIT_UNTIL (!qs_network_item_is_in_use (self->item));
  g_assert_true (qs_network_item_is_in_use (qs_network_store_find (self->store, NULL)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/store/nothing-is-fetched-unasked", test_nothing_is_fetched_unasked);
  sandbox_add_test ("/store/install-choose-and-remove", test_install_choose_and_remove);
  sandbox_add_test ("/store/cut-connection-is-resumed", test_cut_connection_is_resumed);
  sandbox_add_test ("/store/server-may-ignore-the-range", test_server_may_ignore_the_range);
  sandbox_add_test ("/store/cancelled-download-is-kept", test_cancelled_download_is_kept);
  sandbox_add_test ("/store/wrong-file-is-thrown-away", test_wrong_file_is_thrown_away);
  sandbox_add_test ("/store/full-disk", test_full_disk);
  sandbox_add_test ("/store/no-file-and-no-connection", test_no_file_and_no_connection);
  sandbox_add_test ("/store/network-that-misjudges-is-not-installed",
                    test_network_that_misjudges_is_not_installed);
  sandbox_add_test ("/store/own-file-is-never-removed", test_own_file_is_never_removed);
  sandbox_add_test ("/store/failed-network-is-not-in-use", test_failed_network_is_not_in_use);
  return sandbox_run_tests ();
}

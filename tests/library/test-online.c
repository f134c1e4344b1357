/* Fetches from a server of the test's own, which runs in its main loop. */
#include "qs-go-transfer.h"
#include "qs-library-query.h"
#include "qs-online-games.h"
#include "sample-library.h"
#include "table.h"

#include <libsoup/soup.h>
#include <string.h>

#define GAMES "/api/v1/players/7/games/"
#define PAGE(next, games) "{\"next\": " next ", \"results\": [" games "]}"
#define ENDED(id) "{\"id\": " #id ", \"ended\": \"2026-01-01\"}"

typedef struct {
  SoupServer *server;
  GHashTable *replies; /* By path, with "?2" for a second page. Digits stand for a status. */
  GString *log;
  int n_refusals; /* That are still to come. */
  SoupServerMessage *stalled;

  char *address;
  GSettings *settings;
  QsGoLibrary *library;
  QsGoTransfer *transfer;
  char *outcome;
} Fixture;

static void
serve_cb (SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
          gpointer user_data)
{
  Fixture *self = user_data;
  const char *page = query != NULL ? g_hash_table_lookup (query, "page") : NULL;
  g_autofree char *key = g_strjoin ("?", path, page, NULL);
  const char *reply = g_hash_table_lookup (self->replies, key);

  g_string_append_printf (self->log, "%s ", key);
  if (self->n_refusals > 0) {
    self->n_refusals--;
    soup_server_message_set_status (message, 429, NULL);
    soup_message_headers_append (soup_server_message_get_response_headers (message), "Retry-After",
                                 "0");
  } else if (reply == NULL || g_ascii_isdigit (reply[0])) {
    soup_server_message_set_status (
        message, reply != NULL ? g_ascii_strtoull (reply, NULL, 10) : SOUP_STATUS_NOT_FOUND, NULL);
  } else if (g_str_equal (reply, "silence")) {
    self->stalled = message;
    soup_server_message_pause (message);
  } else {
    soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
    soup_server_message_set_response (message, "text/plain", SOUP_MEMORY_COPY, reply,
                                      strlen (reply));
  }
}

static void
finished_cb (Fixture *self, const QsGoTransferOutcome *outcome)
{
  self->outcome = g_strdup_printf ("%d added, %d unreadable. %s", outcome->tally.n_added,
                                   outcome->tally.n_failures,
                                   outcome->error != NULL ? outcome->error->message : "");
}

static void
set_reply (Fixture *self, const char *key, const char *reply)
{
  g_hash_table_insert (self->replies, (gpointer) key, (gpointer) reply);
}

static Fixture *
fixture_new (void)
{
  Fixture *self = g_new0 (Fixture, 1);

  self->server = soup_server_new (NULL, NULL);
  self->replies = g_hash_table_new (g_str_hash, g_str_equal);
  self->log = g_string_new (NULL);
  soup_server_add_handler (self->server, NULL, serve_cb, self, NULL);
  g_assert_true (soup_server_listen_local (self->server, 0, SOUP_SERVER_LISTEN_IPV4_ONLY, NULL));

  GSList *uris = soup_server_get_uris (self->server);
  self->address = g_strdup_printf ("http://127.0.0.1:%d", g_uri_get_port (uris->data));
  g_slist_free_full (uris, (GDestroyNotify) g_uri_unref);

  self->settings = table_new_settings ();
  g_settings_set_string (self->settings, "online-go-address", self->address);
  g_settings_set_string (self->settings, "archive-address", self->address);
  g_settings_set_int (self->settings, "online-go-pause", 0);
  self->library = qs_go_library_new (self->settings);
  self->transfer = qs_go_transfer_new (self->library);
  g_signal_connect_swapped (self->transfer, "finished", G_CALLBACK (finished_cb), self);

  set_reply (self, "/api/v1/players/", PAGE ("null", "{\"id\": 7, \"username\": \"Ann\"}"));
  set_reply (
      self, GAMES,
      PAGE ("\"http://elsewhere.invalid/?page=2\"", ENDED (1) ", {\"id\": 2, \"ended\": null}"));
  set_reply (self, GAMES "?2", PAGE ("null", ENDED (3)));
  set_reply (self, "/api/v1/games/1", ENDED (1));
  set_reply (self, "/api/v1/games/2", "{\"id\": 2, \"ended\": null}");
  set_reply (self, "/api/v1/games/1/sgf", "(;PB[Ann];B[aa])");
  set_reply (self, "/api/v1/games/2/sgf", "(;PB[Ann];B[bb])");
  set_reply (self, "/api/v1/games/3/sgf", "(;PB[Ann];B[cc])");
  return self;
}

static void
fixture_free (Fixture *self)
{
  g_object_unref (self->transfer);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  soup_server_disconnect (self->server);
  g_object_unref (self->server);
  g_hash_table_unref (self->replies);
  g_string_free (self->log, TRUE);
  g_free (self->address);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fixture, fixture_free)

static void
expect (Fixture *self, const char *pattern)
{
  WAIT_UNTIL (self->outcome != NULL);

  g_autofree char *outcome = g_steal_pointer (&self->outcome);
  if (!g_pattern_match_simple (pattern, outcome))
    g_assert_cmpstr (outcome, ==, pattern);
}

static void
fetch (Fixture *self, const char *wanted, const char *pattern)
{
  g_string_truncate (self->log, 0);
  qs_go_transfer_fetch_online (self->transfer, wanted, TRUE);
  expect (self, pattern);
}

static void
test_a_players_finished_games_come_page_by_page_and_once (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  fetch (self, " ann ", "2 added, 0 unreadable. ");
  g_assert_cmpstr (self->log->str, ==,
                   "/api/v1/players/ " GAMES " /api/v1/games/1/sgf " GAMES
                   "?2 /api/v1/games/3/sgf ");

  g_auto (GStrv) names = qs_go_library_dup_names (self->library);
  g_assert_cmpstrv (names, ((const char *[]){ "Ann", NULL }));

  fetch (self, "https://online-go.com/player/7/Ann", "0 added, 0 unreadable. ");
  g_assert_cmpstr (self->log->str, ==, GAMES " " GAMES "?2 ");
}

static void
test_links (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  fetch (self, "online-go.com/game/view/1#move\n", "1 added*");
  fetch (self, "https://online-go.com/game/2", "0 added*still being played*");
  g_assert_cmpstr (self->log->str, ==, "/api/v1/games/2 ");
  fetch (self, "https://online-go.com/game/9", "*404*");
  fetch (self, "https://online-go.com/review/1", "*not the link of a game*");
  fetch (self, "Annie", "*No player there is named “Annie”");
  g_assert_false (qs_online_games_is_link ("(;PC[https://online-go.com/game/1])"));
}

static void
test_it_slows_down_when_told_and_gives_up_in_the_end (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  self->n_refusals = 2;
  fetch (self, "online-go.com/game/1", "1 added*");
  self->n_refusals = 100;
  fetch (self, "Ann", "*takes no more requests*");
  g_assert_cmpint (self->n_refusals, ==, 94);
}

static void
test_bad_replies (void)
{
  static const char *const cases[][3] = {
    { "/api/v1/games/3/sgf", "403", "1 added, 1 unreadable. " },
    { "/api/v1/games/3/sgf", "", "0 added, 1 unreadable. " },
    { "/api/v1/games/3/sgf", "<html>", "0 added, 1 unreadable. " },
    { "/api/v1/games/3/sgf", "500", "*500 Internal Server Error*" },
    { GAMES "?2", PAGE ("\"/?page=2\"", "[], 5"), "0 added, 0 unreadable. " },
    { GAMES "?2", "{\"results\": 5}", "*not what Queenstone expects" },
    { GAMES, "", "*empty reply" },
    { "/api/v1/players/", "<html>", "*not what Queenstone expects" },
    { "/api/v1/players/", "[]", "*not what Queenstone expects" },
  };
  g_autoptr (Fixture) self = fixture_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    set_reply (self, cases[i][0], cases[i][1]);
    fetch (self, "Ann", cases[i][2]);
  }
}

static void
test_cancelling_a_slow_reply_keeps_what_has_come (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  set_reply (self, "/api/v1/games/3/sgf", "silence");
  qs_go_transfer_fetch_online (self->transfer, "Ann", FALSE);
  WAIT_UNTIL (self->stalled != NULL);
  qs_go_transfer_cancel (self->transfer);
  expect (self, "1 added*cancelled");

  g_autoptr (QsLibrary) library = sample_library_open ();
  assert_found (library, "ann", QS_LIBRARY_ALL_GAMES, "1");
}

static void
test_the_archive (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  qs_go_transfer_fetch_archive (self->transfer);
  expect (self, "0 added*404*");
  set_reply (self, "/", "(;PB[Go Seigen];B[cc])(;PB[Kitani];B[dd])");
  qs_go_transfer_fetch_archive (self->transfer);
  expect (self, "2 added, 0 unreadable. ");
  soup_server_disconnect (self->server);
  qs_go_transfer_fetch_archive (self->transfer);
  expect (self, "*no connection to 127.0.0.1*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/online/a-players-finished-games-come-page-by-page-and-once",
                    test_a_players_finished_games_come_page_by_page_and_once);
  sandbox_add_test ("/online/links", test_links);
  sandbox_add_test ("/online/it-slows-down-when-told-and-gives-up-in-the-end",
                    test_it_slows_down_when_told_and_gives_up_in_the_end);
  sandbox_add_test ("/online/bad-replies", test_bad_replies);
  sandbox_add_test ("/online/cancelling-a-slow-reply-keeps-what-has-come",
                    test_cancelling_a_slow_reply_keeps_what_has_come);
  sandbox_add_test ("/online/the-archive", test_the_archive);
  return sandbox_run_tests ();
}

/* The window's end of the Go Text Protocol, talking to "queenstone-cli gtp". */
#include "qs-gtp-child.h"

#include <string.h>

#define SECONDS 120

typedef struct {
  QsGtpChild *child;
  GString *log;
  guint log_handler;
} Fixture;

static void
log_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  Fixture *fixture = user_data;
  const char *program = g_getenv ("QS_CLI");

  g_assert_true (g_str_has_prefix (message, program));
  g_string_append_printf (fixture->log, "%s\n", message + strlen (program) + 1);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  const char *arguments[] = { g_getenv ("QS_CLI"), "gtp", "--visits=2", "--threads=1", NULL };

  fixture->child = qs_gtp_child_new (arguments);
  fixture->log = g_string_new (NULL);
  fixture->log_handler = g_log_set_handler ("qs-gtp", G_LOG_LEVEL_DEBUG, log_cb, fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_log_remove_handler ("qs-gtp", fixture->log_handler);
  g_string_free (fixture->log, TRUE);
  qs_gtp_child_free (fixture->child);
}

static void
ask (Fixture *fixture, const char *command)
{
  g_free (qs_gtp_child_ask (fixture->child, command, SECONDS, NULL, NULL));
}

static void
test_conversation_is_logged (Fixture *fixture, gconstpointer data)
{
  ask (fixture, "name");
  ask (fixture, "dance");
  ask (fixture, "boardsize 2");
  ask (fixture, "showboard");

  g_assert_cmpstr (fixture->log->str, ==,
                   "<- name\n"
                   "-> = Queenstone\n"
                   "<- dance\n"
                   "-> ? unknown command\n"
                   "<- boardsize 2\n"
                   "-> = \n"
                   "<- showboard\n"
                   "-> = \n"
                   "->    A B\n"
                   "->  2 . .\n"
                   "->  1 . .\n");
}

static void
test_streamed_lines_are_logged (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  ask (fixture, "boardsize 5");
  qs_gtp_child_begin_stream (fixture->child, "lz-analyze 1", SECONDS, NULL, &error);
  g_assert_no_error (error);

  g_autofree char *first_line =
      qs_gtp_child_read_line (fixture->child, qs_gtp_deadline_after (SECONDS), NULL);
  qs_gtp_child_stop_stream (fixture->child);
  qs_gtp_child_finish_stream (fixture->child, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_str_has_prefix (first_line, "info move "));

  g_autofree char *expected = g_strdup_printf ("<- lz-analyze 1\n-> %s\n", first_line);
  g_assert_nonnull (strstr (fixture->log->str, expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/gtp-child/conversation-is-logged", Fixture, NULL, set_up,
              test_conversation_is_logged, tear_down);
  g_test_add ("/gtp-child/streamed-lines-are-logged", Fixture, NULL, set_up,
              test_streamed_lines_are_logged, tear_down);
  return g_test_run ();
}

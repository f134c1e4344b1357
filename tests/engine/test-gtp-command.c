#include "qs-gtp-child.h"
#include "qs-gtp-command.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define PATIENCE_SECONDS 600

static const char *const no_command[] = { NULL };

static void
test_katago_needs_only_two_files (void)
{
  g_auto (GStrv) bare = qs_gtp_command_with_program (no_command, "/opt/KataGo-1.16", FALSE);
  g_auto (GStrv) first = qs_gtp_command_with_network ((const char *const *) bare, "/a.bin.gz");
  g_auto (GStrv) second = qs_gtp_command_with_network ((const char *const *) first, "/b c.bin.gz");
  g_autofree char *line = g_strjoinv (" ", second);

  g_assert_true (qs_gtp_command_is_katago ((const char *const *) bare));
  g_assert_null (qs_gtp_command_get_network ((const char *const *) bare));
  g_assert_cmpstr (qs_gtp_command_get_network ((const char *const *) second), ==, "/b c.bin.gz");
  g_assert_true (
      g_str_has_prefix (line, "/opt/KataGo-1.16 gtp -config /dev/null -override-config"));
  g_assert_null (strstr (line, "/a.bin.gz"));
}

static void
test_arguments_follow_the_program (void)
{
  const char *const *katago = WORDS ("katago", "gtp", "-config", "mine.cfg");
  g_auto (GStrv) newer = qs_gtp_command_with_program (katago, "/new/katago", FALSE);
  g_auto (GStrv) other = qs_gtp_command_with_program (katago, "/katago/gnugo", FALSE);
  g_auto (GStrv) third = qs_gtp_command_with_program ((const char *const *) other, "leelaz", FALSE);

  g_assert_cmpstrv (newer, WORDS ("/new/katago", "gtp", "-config", "mine.cfg"));
  g_assert_cmpstrv (other, WORDS ("/katago/gnugo", "--mode", "gtp"));
  g_assert_cmpstrv (third, WORDS ("leelaz", "--gtp", "--noponder"));
}

static void
test_flatpak_starts_it_on_the_host (void)
{
  g_auto (GStrv) first = qs_gtp_command_with_program (WORDS ("old", "-t", "9"), "/a/pachi", TRUE);
  g_auto (GStrv) second = qs_gtp_command_with_program ((const char *const *) first, "/b", TRUE);

  g_assert_cmpstr (qs_gtp_command_get_program ((const char *const *) first), ==, "/a/pachi");
  g_assert_cmpstrv (second, WORDS ("flatpak-spawn", "--host", "--watch-bus", "/b", "-t", "9"));
}

static void
test_failures_are_plain (void)
{
  static const struct {
    const char *script;
    const char *cause;
    const char *quoted;
  } cases[] = {
    { "echo 'Usage: go MODE'; seq 2000", "It needs other arguments to start as an engine", "" },
    { "printf 'No option -x\\nusage: go\\n -y\\n' >&2",
      "It needs other arguments to start as an engine", "No option -x" },
    { "echo 'what(): Error loading or parsing model file a: requires a newer KataGo version' >&2",
      "This KataGo is too old for the network", "" },
    { "echo 'what(): Error loading or parsing model file a' >&2", "KataGo cannot read the network",
      "" },
    { "echo 'GPU memory usage: all' >&2", "The program has ended", "GPU memory usage: all" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (QsGtpChild) child = qs_gtp_child_new (WORDS ("sh", "-c", cases[i].script));
    g_autoptr (GError) error = NULL;

    g_assert_null (qs_gtp_child_ask (child, "name", PATIENCE_SECONDS, NULL, &error));
    g_assert_cmpstr (error->message, ==, cases[i].cause);

    g_autofree char *quoted = qs_gtp_child_dup_messages (child);
    g_assert_cmpstr (quoted, ==, cases[i].quoted);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gtp-command/katago-needs-only-two-files", test_katago_needs_only_two_files);
  g_test_add_func ("/gtp-command/arguments-follow-the-program", test_arguments_follow_the_program);
  g_test_add_func ("/gtp-command/flatpak", test_flatpak_starts_it_on_the_host);
  g_test_add_func ("/gtp-command/failures-are-plain", test_failures_are_plain);
  return g_test_run ();
}

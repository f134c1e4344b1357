#include "qs-cli-network.h"
#include "qs-cli-rules.h"
#include "qs-cli.h"
#include "qs-gtp-analyse.h"
#include "qs-gtp-commands.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define MAX_THREADS 256
#define MAX_LINE_BYTES 65536

/* Reads a line without its control characters and its comment, as the protocol asks, and cuts
 * one that is too long. Returns FALSE at the end of the input. */
static gboolean
read_line (GString *line)
{
  int c = getchar ();

  g_string_truncate (line, 0);
  for (; c != EOF && c != '\n'; c = getchar ()) {
    if (c == '\t')
      c = ' ';
    if (!g_ascii_iscntrl (c) && line->len < MAX_LINE_BYTES)
      g_string_append_c (line, (char) c);
  }
  g_string_truncate (line, strcspn (line->str, "#"));
  return c != EOF || line->len > 0;
}

static GStrv
split_words (const char *line)
{
  g_auto (GStrv) parts = g_strsplit (line, " ", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (words, *part);
  return g_strv_builder_end (words);
}

/* @words may start with a number, which the reply repeats. */
static void
answer (QsGtp *gtp, char **words)
{
  g_autoptr (GString) reply = g_string_new (NULL);
  const char *id = "";

  if (words[0][strspn (words[0], "0123456789")] == '\0') {
    id = words[0];
    words++;
  }

  gboolean ok = qs_gtp_run (gtp, words, reply);
  printf ("%c%s %s\n", ok ? '=' : '?', id, reply->str);
  if (gtp->analysis.is_pending)
    qs_gtp_print_analysis (gtp);
  putchar ('\n');
}

static void
serve (QsGtp *gtp)
{
  g_autoptr (GString) line = g_string_new (NULL);

  /* An analysis must be able to see that a line is waiting. */
  setvbuf (stdin, NULL, _IONBF, 0);
  while (!gtp->has_quit && read_line (line)) {
    g_auto (GStrv) words = split_words (line->str);
    if (words[0] == NULL)
      continue;

    answer (gtp, words);
    if (fflush (stdout) != 0)
      return;
  }
}

static gboolean
parse_rank (const char *text, const char *level_text, QsBotProfile *profile, GError **error)
{
  if (text == NULL)
    return TRUE;

  *profile = qs_bot_profile_from_string (text);
  if (profile->kind == QS_BOT_PROFILE_NONE)
    g_set_error (
        error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
        _ ("--rank must be from 20k to 9d, or from proyear_1800 to proyear_2023, not “%s”"), text);
  else if (level_text != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Give either --level or --rank"));
  return profile->kind != QS_BOT_PROFILE_NONE && level_text == NULL;
}

typedef struct {
  QsBotNetwork *quick;
  QsBotNetwork *large;
  QsBotNetwork *human;
} Networks;

static void
clear_networks (Networks *networks)
{
  g_clear_pointer (&networks->quick, qs_bot_network_free);
  g_clear_pointer (&networks->large, qs_bot_network_free);
  g_clear_pointer (&networks->human, qs_bot_network_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Networks, clear_networks)

static gboolean
load_networks (Networks *networks, const char *path, const char *human_path, gboolean has_rank,
               GError **error)
{
  if (has_rank || human_path != NULL) {
    networks->human = qs_cli_load_network (human_path, QS_BOT_ROLE_HUMAN, error);
    if (networks->human == NULL)
      return FALSE;
  }

  networks->quick = qs_cli_load_network (path, QS_BOT_ROLE_STRONGEST, error);
  if (networks->quick != NULL && qs_bot_network_is_large (networks->quick)) {
    networks->large = networks->quick;
    networks->quick = qs_cli_load_network (NULL, QS_BOT_ROLE_QUICK, error);
  }
  return networks->quick != NULL;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *path = NULL;
  g_autofree char *human_path = NULL;
  g_autofree char *rank = NULL;
  g_autofree char *level_text = NULL;
  g_autofree char *visits = NULL;
  g_autofree char *threads = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *rules = NULL;
  g_autofree char *name = NULL;
  g_autofree char *version = NULL;
  const GOptionEntry options[] = {
    QS_CLI_NETWORK_OPTION (path),
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text,
      N_ ("Play at level L, from 1 to 10; the default is 10"), "L" },
    { "rank", 0, 0, G_OPTION_ARG_STRING, &rank,
      N_ ("Play like a person of this rank, from 20k to 9d, or a professional, as in proyear_1950"),
      N_ ("RANK") },
    { "human-network", 0, 0, G_OPTION_ARG_FILENAME, &human_path,
      N_ ("Use this human network for a rank"), "FILE" },
    { "visits", 0, 0, G_OPTION_ARG_STRING, &visits,
      N_ ("Look at V positions a move, rather than for a second"), "V" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads,
      N_ ("Think in T threads; the default is one for each core"), "T" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("With --visits and one thread, decide every move by S"), "S" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules,
      N_ ("Play by these rules, rather than the Chinese"), N_ ("NAME") },
    { "gtp-name", 0, 0, G_OPTION_ARG_STRING, &name,
      N_ ("Give this name, for a program that expects a certain engine"), N_ ("NAME") },
    { "gtp-version", 0, 0, G_OPTION_ARG_STRING, &version,
      N_ ("Give this version, for a program that expects a certain one"), N_ ("VERSION") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  QsGoRuleSet rule_set = QS_GO_RULES_CHINESE;
  QsBotProfile profile = { 0 };
  guint64 level = QS_BOT_N_LEVELS;
  guint64 n_visits = G_MAXUINT;
  guint64 n_threads = MIN (g_get_num_processors (), MAX_THREADS);
  guint64 seed = g_random_int ();

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("--level", level_text, 1, QS_BOT_N_LEVELS, &level, &error) ||
      !qs_cli_parse_number ("--visits", visits, 1, G_MAXUINT, &n_visits, &error) ||
      !qs_cli_parse_number ("--threads", threads, 1, MAX_THREADS, &n_threads, &error) ||
      !qs_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !qs_cli_parse_rules (rules, &rule_set, &error) ||
      !parse_rank (rank, level_text, &profile, &error))
    return qs_cli_fail_usage (error);

  g_auto (Networks) networks = { 0 };
  if (!load_networks (&networks, path, human_path, rank != NULL, &error))
    return qs_cli_fail ("%s", error->message);

  QsBotPlayOptions play_options = {
    .level = (int) level,
    .profile = profile,
    .limits = { .visits = n_visits, .seconds = visits != NULL ? G_MAXDOUBLE : 1 },
    .captures_dead = TRUE,
  };
  QsBotNetworks lent = { .quick = networks.quick,
                         .large = networks.large,
                         .human = networks.human };
  g_autoptr (QsGtp) gtp = qs_gtp_new (lent, n_threads, seed, play_options, rule_set);

  /* A line break would end the reply early. */
  if (name != NULL)
    gtp->name = qs_cli_make_printable (name);
  if (version != NULL)
    gtp->version = qs_cli_make_printable (version);
  serve (gtp);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_gtp = {
  .name = "gtp",
  .operands = "",
  .summary = N_ ("Play Go for another program, by the Go Text Protocol"),
  .run = run,
};

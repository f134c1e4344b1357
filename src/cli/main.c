#include "config.h"
#include "qs-cli.h"
#include "qs-install.h"
#include "qs-temporary.h"
#include "qs-writer.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define PROGRAM "queenstone-cli"

static const QsCliCommand *const commands[] = {
  &qs_cli_go_info,        &qs_cli_go_convert,     &qs_cli_go_render,
  &qs_cli_go_score,       &qs_cli_go_review,      &qs_cli_go_solve,
  &qs_cli_go_problems,    &qs_cli_go_code,        &qs_cli_gtp,
  &qs_cli_library_add,    &qs_cli_library_list,   &qs_cli_library_export,
  &qs_cli_library_search, &qs_cli_library_review, &qs_cli_queens_list,
  &qs_cli_queens_count,   &qs_cli_queens_solve,   &qs_cli_queens_puzzle,
  &qs_cli_queens_answer,  &qs_cli_queens_render,  &qs_cli_queens_code,
};

static char *
describe_usage (void)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Usage:\n  %s COMMAND [OPTION…]\n\nCommands:\n"), PROGRAM);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *synopsis = g_strjoin (" ", commands[i]->name, commands[i]->operands, NULL);

    g_string_append_printf (text, "  %-22s %s\n", synopsis, _ (commands[i]->summary));
  }
  g_string_append (text, _ ("\nEvery command has --help. --version prints the version.\n"));
  return g_string_free (text, FALSE);
}

/* Returns how many of @words name @command, or 0 if they do not. */
static guint
match_command (const QsCliCommand *command, char **words)
{
  g_auto (GStrv) name = g_strsplit (command->name, " ", -1);
  guint i = 0;

  for (; name[i] != NULL; i++)
    if (g_strcmp0 (name[i], words[i]) != 0)
      return 0;
  return i;
}

static QsExit
run_command (char **words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    guint n_words = match_command (commands[i], words);

    if (n_words > 0) {
      /* The command's last word stands where a program's name would. */
      g_auto (GStrv) arguments = g_strdupv (words + n_words - 1);
      g_autofree char *full_name = g_strjoin (" ", PROGRAM, commands[i]->name, NULL);

      g_set_prgname (full_name);
      return commands[i]->run (commands[i], &arguments);
    }
  }

  g_autofree char *usage = describe_usage ();
  g_autofree char *given = g_strjoinv (" ", words);
  const char *const *all = (const char *const *) words;

  g_set_prgname (PROGRAM);
  if (g_strv_contains (all, "--help") || g_strv_contains (all, "-h")) {
    g_print ("%s", usage);
    return QS_EXIT_DONE;
  }
  if (g_str_equal (given, "--version")) {
    g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
    return QS_EXIT_DONE;
  }

  if (words[0] != NULL)
    qs_cli_fail (_ ("Unknown or incomplete command “%s”"), given);
  g_printerr ("%s", usage);
  return QS_EXIT_ERROR;
}

int
main (int argc, char **argv)
{
  qs_install_init_locale ();
  g_setenv ("GIO_USE_VFS", "local", TRUE); /* Arguments are paths, so there is no need of D-Bus. */
  qs_writer_init ();
  qs_temporary_remove_abandoned ();

  QsExit status = run_command (argc > 0 ? argv + 1 : argv);

  if (fflush (stdout) != 0 || ferror (stdout))
    return qs_cli_fail (_ ("Cannot write the output: %s"), g_strerror (errno));
  return status;
}

#include "qs-cli-library.h"
#include "qs-library-export.h"
#include "qs-library-query.h"

#include <glib/gi18n.h>
#include <stdio.h>

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *folder = NULL;
  g_autofree char *player = NULL;
  const GOptionEntry options[] = {
    QS_CLI_PLAYER_OPTION (player),
    QS_CLI_LIBRARY_OPTION (folder),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  int n_exported = 0;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsLibrary) library = qs_cli_open_library (folder, QS_LIBRARY_IF_PRESENT);
  if (library == NULL)
    return QS_EXIT_ERROR;

  g_autoptr (GFile) target = g_file_new_for_path ((*arguments)[1]);
  g_autoptr (GArray) ids = qs_library_find_games_of (library, player, &error);
  if (ids == NULL || !qs_library_export (library, ids, target, &n_exported, &error))
    return qs_cli_fail (_ ("Cannot write %s: %s"), (*arguments)[1], error->message);

  printf ("%d exported\n", n_exported);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_library_export = {
  .name = "library export",
  .operands = "FOLDER",
  .summary = N_ ("Write the games of the library as SGF files"),
  .run = run,
};

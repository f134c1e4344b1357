#include "qs-cli-library.h"
#include "qs-cli-progress.h"
#include "qs-library-import.h"
#include "qs-pattern-index.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
add_path (QsLibraryImport *import, const char *path, GError **error)
{
  if (g_str_equal (path, "-")) {
    g_autoptr (GInputStream) input = qs_cli_open_standard_input ();

    return qs_library_import_add_stream (import, input, path, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  return qs_library_import_add_file (import, file, error);
}

static gboolean
add_paths (QsLibrary *library, char **paths, gboolean keeps_duplicates, QsLibraryTally *tally,
           GError **error)
{
  g_autoptr (QsLibraryImport) import = qs_library_import_new (library, tally, keeps_duplicates);

  for (; *paths != NULL; paths++)
    if (!add_path (import, *paths, error))
      return FALSE;
  return qs_library_import_flush (import, error) && qs_pattern_index_prepare (library, error);
}

static void
stored_cb (const QsLibraryTally *tally)
{
  qs_cli_show_count (_ ("Adding games…"), tally->n_added + tally->n_known);
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *folder = NULL;
  gboolean keeps_duplicates = FALSE;
  const GOptionEntry options[] = {
    { "keep-duplicates", 0, 0, G_OPTION_ARG_NONE, &keeps_duplicates,
      N_ ("Add a game even if the library has it"), NULL },
    QS_CLI_LIBRARY_OPTION (folder),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_auto (QsLibraryTally) tally = { 0 };

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsLibrary) library = qs_cli_open_library (folder, QS_LIBRARY_CREATE);
  if (library == NULL)
    return QS_EXIT_ERROR;

  qs_library_tally_init (&tally);
  tally.stored = stored_cb;
  add_paths (library, *arguments + 1, keeps_duplicates, &tally, &error);
  qs_cli_hide_progress ();
  qs_cli_warn_all (tally.failures);
  printf ("%d added, %d already there, %d unreadable\n", tally.n_added, tally.n_known,
          tally.n_failures);

  if (error != NULL)
    return qs_cli_fail ("%s", error->message);
  return tally.n_added + tally.n_known > 0 ? QS_EXIT_DONE : QS_EXIT_ERROR;
}

const QsCliCommand qs_cli_library_add = {
  .name = "library add",
  .operands = "PATH…",
  .summary = N_ ("Add files, folders and archives to the library"),
  .run = run,
};

#include "qs-cli-record.h"
#include "qs-queens-index.h"
#include "qs-queens-painter.h"

#include <glib/gi18n.h>

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *format_name = NULL;
  const GOptionEntry options[] = { QS_CLI_FORMAT_OPTION (format_name), G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;
  QsExportFormat format = QS_EXPORT_PNG;
  QsQueensSolution solution;
  guint64 number = 0;
  guint64 size = 0;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error) ||
      !qs_cli_parse_number ("K", (*arguments)[2], 1, G_MAXUINT64, &number, &error) ||
      !qs_cli_parse_format (format_name, (*arguments)[3], &format, &error))
    return qs_cli_fail_usage (error);

  /* Finding a late solution of a large board takes long. */
  if (!qs_cli_check_output ((*arguments)[3]))
    return QS_EXIT_ERROR;

  number--;
  gboolean found = qs_queens_index_seek ((int) size, QS_QUEENS_LIST_ALL, &number, &solution,
                                         qs_cli_show_progress);

  qs_cli_hide_progress ();
  if (!found) {
    g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

    qs_cli_fail (_ ("There is no solution %s: this board has %s"), (*arguments)[2], count);
    return QS_EXIT_NONE;
  }

  QsQueensScene scene = { 0 };
  qs_queens_scene_set_solution (&scene, &solution);

  g_autoptr (GBytes) contents = qs_queens_export (&scene, format, &error);
  if (contents == NULL)
    return qs_cli_fail ("%s", error->message);
  return qs_cli_write_file ((*arguments)[3], contents);
}

const QsCliCommand qs_cli_queens_render = {
  "queens render",
  "N K OUT",
  N_ ("Draw solution K for N queens as PNG, SVG or PDF"),
  run,
};

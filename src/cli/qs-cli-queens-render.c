#include "qs-cli-record.h"
#include "qs-queens-painter.h"
#include "qs-queens-search.h"

#include <glib/gi18n.h>

typedef struct {
  guint64 n_left;
  QsQueensSolution solution;
} Seeker;

static gboolean
count_down (const QsQueensSolution *solution, gpointer user_data)
{
  Seeker *seeker = user_data;

  seeker->solution = *solution;
  return --seeker->n_left > 0;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *format_name = NULL;
  const GOptionEntry options[] = { QS_CLI_FORMAT_OPTION (format_name), G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;
  QsExportFormat format = QS_EXPORT_PNG;
  Seeker seeker = { 0 };
  guint64 size = 0;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error) ||
      !qs_cli_parse_number ("K", (*arguments)[2], 1, G_MAXUINT64, &seeker.n_left, &error) ||
      !qs_cli_parse_format (format_name, (*arguments)[3], &format, &error))
    return qs_cli_fail_usage (error);

  guint64 number = seeker.n_left;
  qs_queens_search ((int) size, FALSE, count_down, &seeker);
  if (seeker.n_left > 0) {
    g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT, number - seeker.n_left);

    qs_cli_fail (_ ("There is no solution %s: this board has %s"), (*arguments)[2], count);
    return QS_EXIT_NONE;
  }

  g_autoptr (GBytes) contents = qs_queens_export (&seeker.solution, format);
  return qs_cli_write_file ((*arguments)[3], contents);
}

const QsCliCommand qs_cli_queens_render = {
  "queens render",
  "N K OUT",
  N_ ("Draw solution K for N queens as PNG, SVG or PDF"),
  run,
};

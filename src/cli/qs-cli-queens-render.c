#include "qs-cli-output.h"
#include "qs-cli-progress.h"
#include "qs-queens-painter.h"
#include "qs-queens-published.h"
#include "qs-queens-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

/* Reads "K", "A-B" or "all". */
static gboolean
parse_range (const char *text, QsQueensRange *range, gboolean *is_sheet, GError **error)
{
  const char *dash = text[0] != '\0' ? strchr (text + 1, '-') : NULL;

  *is_sheet = dash != NULL || g_str_equal (text, "all");
  if (dash != NULL) {
    g_autofree char *first = g_strndup (text, dash - text);

    return qs_cli_parse_number ("A", first, 1, G_MAXUINT64, &range->first, error) &&
           qs_cli_parse_number ("B", dash + 1, range->first, G_MAXUINT64, &range->last, error);
  }
  return *is_sheet || qs_cli_parse_number ("K", text, 1, G_MAXUINT64, &range->first, error);
}

static QsExit
fail_missing (const QsQueensRange *range, guint64 count)
{
  g_autofree char *number_text = g_strdup_printf ("%" G_GUINT64_FORMAT, range->first);
  g_autofree char *count_text = g_strdup_printf ("%" G_GUINT64_FORMAT, count);

  qs_cli_fail (range->list == QS_QUEENS_LIST_DISTINCT
                   ? _ ("There is no distinct solution %s: this board has %s")
                   : _ ("There is no solution %s: this board has %s"),
               number_text, count_text);
  return QS_EXIT_NONE;
}

static QsExit
render_board (const QsQueensRange *range, QsExportFormat format, const char *path)
{
  g_autoptr (GError) error = NULL;
  QsQueensScene scene = { 0 };
  QsQueensSolution solution;
  guint64 number = range->first - 1;
  gboolean found = qs_queens_index_seek (range->size, range->list, &number, &solution,
                                         qs_cli_show_counting, NULL);

  qs_cli_hide_progress ();
  if (!found)
    return fail_missing (range, number);
  qs_queens_scene_set_solution (&scene, &solution);

  g_autoptr (GBytes) contents = qs_queens_export (&scene, format, &error);
  if (contents == NULL)
    return qs_cli_fail ("%s", error->message);
  return qs_cli_write_file (path, contents);
}

static QsExit
render_sheet (const QsQueensRange *range, QsExportFormat format, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!qs_queens_sheet_check_range (range, format, &error))
    return qs_cli_fail ("%s", error->message);

  g_autoptr (GArray) solutions = qs_queens_range_collect (range, qs_cli_show_counting, NULL);

  qs_cli_hide_progress ();
  if (solutions->len == 0 && range->first == 1) {
    qs_cli_fail (_ ("This board has no solution"));
    return QS_EXIT_NONE;
  }
  if (solutions->len == 0) {
    g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, range->first);
    g_autofree char *count = g_strdup_printf (
        "%" G_GUINT64_FORMAT, qs_queens_get_published_count (range->size, range->list));

    qs_cli_fail (_ ("There is no solution %s: the published count is %s"), number, count);
    return QS_EXIT_NONE;
  }

  g_autoptr (QsQueensSheet) sheet = qs_queens_sheet_new (range, solutions);
  g_autoptr (GBytes) contents = qs_queens_sheet_export (sheet, format, NULL, &error);
  if (contents == NULL)
    return qs_cli_fail ("%s", error->message);
  return qs_cli_write_file (path, contents);
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *format_name = NULL;
  gboolean distinct = FALSE;
  const GOptionEntry options[] = {
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &distinct,
      N_ ("Only the first solution of each symmetry class"), NULL },
    QS_CLI_FORMAT_OPTION (format_name),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  QsExportFormat format = QS_EXPORT_PNG;
  gboolean is_sheet = FALSE;
  guint64 size = 0;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("N", (*arguments)[1], 1, QS_QUEENS_MAX_SIZE, &size, &error))
    return qs_cli_fail_usage (error);

  const char *path = (*arguments)[3];
  QsQueensRange range =
      qs_queens_range_of_all ((int) size, distinct ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL);

  if (!parse_range ((*arguments)[2], &range, &is_sheet, &error) ||
      !qs_cli_parse_format (format_name, path, &format, &error))
    return qs_cli_fail_usage (error);

  /* Finding a late solution of a large board takes long. */
  if (!qs_cli_check_output (path))
    return QS_EXIT_ERROR;
  return is_sheet ? render_sheet (&range, format, path) : render_board (&range, format, path);
}

const QsCliCommand qs_cli_queens_render = {
  .name = "queens render",
  .operands = "N K OUT",
  .summary = N_ ("Draw solution K for N queens, or a sheet if K is A-B or “all”"),
  .run = run,
};

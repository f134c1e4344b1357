#include "qs-cli-output.h"
#include "qs-cli-record.h"
#include "qs-go-sheet.h"

#include <glib/gi18n.h>

/* "A-B", "A-" for all from A on, or "A" alone. */
static gboolean
parse_range (const char *text, guint64 *first, guint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);

  if (ends[0] == NULL || !g_ascii_string_to_unsigned (ends[0], 10, 1, G_MAXUINT, first, NULL))
    return FALSE;

  if (ends[1] == NULL)
    *last = *first;
  else if (ends[1][0] == '\0')
    *last = G_MAXUINT;
  else
    return g_ascii_string_to_unsigned (ends[1], 10, *first, G_MAXUINT, last, NULL);
  return TRUE;
}

static gboolean
parse_moves (const char *text, guint64 *first, guint64 *last, GError **error)
{
  if (text == NULL || parse_range (text, first, last))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--moves must be a range such as 1-50, not “%s”"), text);
  return FALSE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  g_autofree char *moves = NULL;
  g_autofree char *split = NULL;
  g_autofree char *format_name = NULL;
  gboolean plain = FALSE;
  gboolean comments = FALSE;
  gboolean crop = FALSE;
  const GOptionEntry options[] = {
    { "moves", 0, 0, G_OPTION_ARG_STRING, &moves, N_ ("Number moves A to B of the main line"),
      "A-B" },
    { "per-figure", 0, 0, G_OPTION_ARG_STRING, &split,
      N_ ("Split the numbered moves into figures of N"), "N" },
    { "comments", 0, 0, G_OPTION_ARG_NONE, &comments, N_ ("Put the comments under the figures"),
      NULL },
    { "crop", 0, 0, G_OPTION_ARG_NONE, &crop, N_ ("Show only the part of the board that is in use"),
      NULL },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &plain, N_ ("Black and white, as SVG and PDF always are"),
      NULL },
    QS_CLI_FORMAT_OPTION (format_name),
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  QsExportFormat format = QS_EXPORT_PNG;
  guint64 first = 1;
  guint64 last = G_MAXUINT;
  guint64 per_figure = QS_GO_MAX_NUMBERED_MOVES;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_format (format_name, (*arguments)[2], &format, &error) ||
      !parse_moves (moves, &first, &last, &error) ||
      !qs_cli_parse_number ("--per-figure", split, 1, QS_GO_MAX_NUMBERED_MOVES, &per_figure,
                            &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]))
    return QS_EXIT_ERROR;

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (input.record->root);
  qs_go_cursor_go_to_end (cursor);
  qs_cli_record_warn (&input);

  guint first_move = first;
  guint last_move = last;
  qs_go_figures_count_range (cursor, &first_move, &last_move);

  QsGoFigureOptions shown = { .crop = crop ? QS_GO_CROP_STONES : QS_GO_CROP_NONE,
                              .comments = comments };
  GPtrArray *figures =
      moves != NULL || split != NULL
          ? qs_go_figures_for_moves (cursor, first_move, last_move, per_figure, shown, &error)
          : qs_go_figures_for_node (cursor, shown);
  if (figures == NULL)
    return qs_cli_fail ("%s", error->message);

  g_autoptr (QsGoSheet) sheet = qs_go_sheet_new (figures, input.record->root);
  sheet->wooden = format == QS_EXPORT_PNG && !plain;
  qs_go_sheet_lay_out (sheet, 0, NULL);

  g_autoptr (GBytes) contents = qs_go_sheet_export (sheet, format, NULL, &error);
  if (contents == NULL)
    return qs_cli_fail ("%s", error->message);
  return qs_cli_write_file ((*arguments)[2], contents);
}

const QsCliCommand qs_cli_go_render = {
  .name = "go render",
  .operands = "FILE OUT",
  .summary = N_ ("Draw a game as PNG, SVG or PDF"),
  .run = run,
};

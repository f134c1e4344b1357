#include "qs-cli-record.h"
#include "qs-go-cursor.h"
#include "qs-go-info.h"
#include "qs-go-value.h"
#include "qs-warnings.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *
draw_row (const QsGoBoard *board, int row)
{
  char *text = g_malloc0 (board->width + 1);

  for (int column = 0; column < board->width; column++)
    text[column] = qs_go_color_symbol (qs_go_board_get (board, qs_go_point (column, row)));
  return text;
}

static void
set_text_member (JsonObject *object, const char *name, const QsGoNode *root, const char *id)
{
  g_autofree char *text = g_strstrip (qs_go_node_dup_info (root, id));

  json_object_set_string_member (object, name, text);
}

static void
print_json (const QsCliRecord *input, const QsGoSetup *setup, const QsGoCursor *end,
            const GPtrArray *sentences)
{
  const QsGoNode *root = input->record->root;
  const QsGoPosition *position = qs_go_cursor_get_position (end);
  g_autoptr (JsonObject) info = json_object_new ();
  JsonArray *rows = json_array_new ();
  JsonArray *warnings = json_array_new ();

  for (int row = 0; row < setup->height; row++) {
    g_autofree char *text = draw_row (qs_go_position_get_board (position), row);

    json_array_add_string_element (rows, text);
  }
  for (guint i = 0; i < sentences->len; i++)
    json_array_add_string_element (warnings, g_ptr_array_index (sentences, i));

  json_object_set_int_member (info, "games", input->collection->records->len);
  json_object_set_int_member (info, "width", setup->width);
  json_object_set_int_member (info, "height", setup->height);
  json_object_set_double_member (info, "komi", setup->komi);
  set_text_member (info, "black_name", root, "PB");
  set_text_member (info, "white_name", root, "PW");
  json_object_set_int_member (info, "nodes", qs_go_node_count (root));
  json_object_set_int_member (info, "moves",
                              qs_go_cursor_count_moves (end, qs_go_cursor_get_depth (end)));
  json_object_set_int_member (info, "captured_by_black",
                              qs_go_position_get_prisoners (position, QS_GO_BLACK));
  json_object_set_int_member (info, "captured_by_white",
                              qs_go_position_get_prisoners (position, QS_GO_WHITE));
  json_object_set_array_member (info, "board", rows);
  json_object_set_array_member (info, "warnings", warnings);
  qs_cli_print_json (info);
}

/* Frees @text. */
static void
print_field (const char *name, char *text)
{
  if (text[0] != '\0')
    printf ("%-9s %s\n", name, qs_cli_make_printable (text));
  g_free (text);
}

static void
print_text (const QsCliRecord *input, const QsGoSetup *setup, const QsGoCursor *end)
{
  const QsGoNode *root = input->record->root;
  const QsGoPosition *position = qs_go_cursor_get_position (end);
  char komi[G_ASCII_DTOSTR_BUF_SIZE];

  print_field ("Games", g_strdup_printf ("%u", input->collection->records->len));
  print_field ("Black", qs_go_info_dup_player (root, QS_GO_BLACK));
  print_field ("White", qs_go_info_dup_player (root, QS_GO_WHITE));
  print_field ("Event", qs_go_node_dup_info (root, "EV"));
  print_field ("Date", qs_go_node_dup_info (root, "DT"));
  print_field ("Result", qs_go_node_dup_info (root, "RE"));
  print_field ("Board", g_strdup_printf ("%dx%d", setup->width, setup->height));
  print_field ("Komi", g_strdup (g_ascii_formatd (komi, sizeof komi, "%g", setup->komi)));
  print_field ("Nodes", g_strdup_printf ("%u", qs_go_node_count (root)));
  print_field ("Moves", g_strdup_printf (
                            "%u", qs_go_cursor_count_moves (end, qs_go_cursor_get_depth (end))));
  print_field ("Captures", g_strdup_printf ("%d by Black, %d by White",
                                            qs_go_position_get_prisoners (position, QS_GO_BLACK),
                                            qs_go_position_get_prisoners (position, QS_GO_WHITE)));

  putchar ('\n');
  for (int row = 0; row < setup->height; row++) {
    g_autofree char *text = draw_row (qs_go_position_get_board (position), row);

    for (const char *c = text; *c != '\0'; c++)
      printf ("%c%c", *c, c[1] != '\0' ? ' ' : '\n');
  }
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]))
    return QS_EXIT_ERROR;

  QsGoSetup setup = qs_go_setup_from_root (input.record->root);
  g_autoptr (QsGoCursor) end = qs_go_cursor_new (input.record->root, &setup);
  qs_go_cursor_go_to_end (end);
  g_autoptr (GPtrArray) warnings = qs_warnings_new (input.collection, input.record);
  qs_cli_warn_all (warnings);
  if (json)
    print_json (&input, &setup, end, warnings);
  else
    print_text (&input, &setup, end);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_go_info = {
  .name = "go info",
  .operands = "FILE",
  .summary = N_ ("Describe a game at the end of its main line"),
  .run = run,
};

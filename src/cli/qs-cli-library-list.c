#include "qs-cli-library.h"
#include "qs-library-game.h"
#include "qs-library-query.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_line (QsLibraryGame *game)
{
  printf ("%" G_GINT64_FORMAT "\t%s\t%s\t%s\t%s\t%dx%d\t%s\n", game->id,
          qs_cli_make_printable (game->date), qs_cli_make_printable (game->black),
          qs_cli_make_printable (game->white), qs_cli_make_printable (game->result), game->width,
          game->height, qs_cli_make_printable (game->event));
}

static void
print_object (const QsLibraryGame *game, gboolean is_first)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_auto (GStrv) tags = g_strsplit (game->tags, ", ", -1);
  JsonArray *tag_array = json_array_new ();

  for (char **tag = tags; *tag != NULL; tag++)
    json_array_add_string_element (tag_array, *tag);

  json_object_set_int_member (object, "id", game->id);
  json_object_set_string_member (object, "black_name", game->black);
  json_object_set_string_member (object, "white_name", game->white);
  json_object_set_string_member (object, "event", game->event);
  json_object_set_string_member (object, "date", game->date);
  json_object_set_string_member (object, "result", game->result);
  json_object_set_int_member (object, "width", game->width);
  json_object_set_int_member (object, "height", game->height);
  json_object_set_int_member (object, "moves", game->n_moves);
  json_object_set_array_member (object, "tags", tag_array);
  json_object_set_string_member (object, "origin", game->origin);
  json_object_set_boolean_member (object, "reviewed", game->review == QS_LIBRARY_REVIEWED);

  g_autofree char *text = qs_cli_format_json (object);
  printf ("%s%s", is_first ? "" : ",", text);
}

/* One at a time, since all of a large library would fill the memory. */
static void
print_games (QsLibrary *library, const GArray *ids, gboolean json)
{
  guint n_printed = 0;

  if (json)
    printf ("{\"games\":[");
  for (guint i = 0; i < ids->len; i++) {
    g_autoptr (QsLibraryGame) game = qs_library_game_load (library, g_array_index (ids, gint64, i));

    if (game != NULL && json)
      print_object (game, n_printed++ == 0);
    else if (game != NULL)
      print_line (game);
  }
  if (json)
    puts ("]}");
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *folder = NULL;
  g_autofree char *player = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    QS_CLI_PLAYER_OPTION (player),
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    QS_CLI_LIBRARY_OPTION (folder),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsLibrary) library = qs_cli_open_library (folder, QS_LIBRARY_IF_PRESENT);
  if (library == NULL)
    return QS_EXIT_ERROR;

  g_autoptr (GArray) ids = qs_library_find_games_of (library, player, &error);
  if (ids == NULL)
    return qs_cli_fail ("%s", error->message);

  print_games (library, ids, json);
  if (!qs_sql_check (qs_library_get_sql (library), &error))
    return qs_cli_fail ("%s", error->message);
  return ids->len > 0 ? QS_EXIT_DONE : QS_EXIT_NONE;
}

const QsCliCommand qs_cli_library_list = {
  .name = "library list",
  .operands = "",
  .summary = N_ ("List the games of the library, the newest first"),
  .run = run,
};

#include "qs-cli-network.h"
#include "qs-cli-points.h"
#include "qs-cli-record.h"
#include "qs-cli-rules.h"
#include "qs-go-cursor.h"
#include "qs-life-count.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#define MAX_KOMI 1000

typedef struct {
  QsGoSetup setup;
  QsGoDead dead;
  QsGoScore score;
  gboolean is_unfinished;
} Scoring;

static QsGoPoints
list_dead (const Scoring *scoring)
{
  QsGoPoints points = { 0 };

  for (int column = 0; column < scoring->setup.width; column++)
    for (int row = 0; row < scoring->setup.height; row++)
      if (scoring->dead.at[qs_go_point (column, row)])
        qs_go_points_add (&points, qs_go_point (column, row));
  return points;
}

static JsonObject *
new_side_object (const QsGoTally *side)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "territory", side->territory);
  json_object_set_int_member (object, "stones", side->stones);
  json_object_set_int_member (object, "prisoners", side->prisoners);
  json_object_set_int_member (object, "compensation", side->compensation);
  json_object_set_double_member (object, "total", side->total);
  return object;
}

static void
print_json (const Scoring *scoring)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *result = qs_go_score_dup_result (&scoring->score);
  QsGoPoints dead = list_dead (scoring);
  const QsGoPoints *gaps = &scoring->score.gaps;

  json_object_set_string_member (object, "result", result);
  json_object_set_boolean_member (object, "unfinished", scoring->is_unfinished);
  json_object_set_string_member (object, "rules", qs_cli_name_rules (scoring->setup.rule_set));
  json_object_set_double_member (object, "komi", scoring->setup.komi);
  qs_cli_set_points_member (object, "dead", dead.items, dead.length);
  qs_cli_set_points_member (object, "open", gaps->items, gaps->length);
  json_object_set_object_member (object, "black",
                                 new_side_object (&scoring->score.sides[QS_GO_BLACK]));
  json_object_set_object_member (object, "white",
                                 new_side_object (&scoring->score.sides[QS_GO_WHITE]));
  qs_cli_print_json (object);
}

static void
print_side (const Scoring *scoring, QsGoColor color)
{
  const QsGoTally *side = &scoring->score.sides[color];
  gboolean counts_territory = qs_go_rules_get (scoring->setup.rule_set)->counts_territory;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("%s: %d territory + %d %s", color == QS_GO_BLACK ? "Black" : "White", side->territory,
          counts_territory ? side->prisoners : side->stones,
          counts_territory ? "prisoners" : "stones");
  if (side->compensation > 0)
    printf (" + %d for the handicap", side->compensation);
  if (color == QS_GO_WHITE)
    printf (" + %s komi", g_ascii_formatd (number, sizeof number, "%g", scoring->setup.komi));
  printf (" = %s\n", g_ascii_formatd (number, sizeof number, "%g", side->total));
}

static void
print_text (const Scoring *scoring)
{
  g_autofree char *result = qs_go_score_dup_result (&scoring->score);
  QsGoPoints dead = list_dead (scoring);
  const QsGoPoints *gaps = &scoring->score.gaps;

  puts (result);
  print_side (scoring, QS_GO_BLACK);
  print_side (scoring, QS_GO_WHITE);
  qs_cli_print_points ("Dead:", dead.items, dead.length, scoring->setup.height);
  qs_cli_print_points ("Open:", gaps->items, gaps->length, scoring->setup.height);
}

static gboolean
parse_komi (const char *text, double *komi, GError **error)
{
  char *rest = NULL;

  if (text == NULL)
    return TRUE;
  *komi = g_ascii_strtod (text, &rest);
  if (rest != text && *rest == '\0' && fabs (*komi) <= MAX_KOMI)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--komi must be a number of points such as 6.5, not “%s”"), text);
  return FALSE;
}

static gboolean
find_dead (Scoring *scoring, const QsGoBoard *board, const char *network_path, GError **error)
{
  qs_go_dead_add_certain (&scoring->dead, board, scoring->setup.rule_set);
  if (MAX (board->width, board->height) > QS_BOT_MAX_SIZE) {
    qs_cli_warn (_ ("Beyond 19 × 19, only stones that could never escape count as dead."));
    return TRUE;
  }

  g_autoptr (QsBotNetwork) network = qs_cli_load_network (network_path, QS_BOT_ROLE_QUICK, error);
  if (network == NULL)
    return FALSE;
  qs_life_find_dead (network, board, &scoring->dead);
  return TRUE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  g_autofree char *rules = NULL;
  g_autofree char *komi = NULL;
  g_autofree char *network_path = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules,
      N_ ("Count by these rules, rather than the record’s"), N_ ("NAME") },
    { "komi", 0, 0, G_OPTION_ARG_STRING, &komi, N_ ("Use this komi, rather than the record’s"),
      "K" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    QS_CLI_NETWORK_OPTION (network_path),
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!qs_cli_parse (command, options, arguments, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]))
    return QS_EXIT_ERROR;

  Scoring scoring = { .setup = qs_go_setup_from_root (input.record->root) };
  if (!qs_cli_parse_rules (rules, &scoring.setup.rule_set, &error) ||
      !parse_komi (komi, &scoring.setup.komi, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsGoCursor) end = qs_go_cursor_new (input.record->root, &scoring.setup);
  qs_go_cursor_go_to_end (end);
  qs_cli_record_warn (&input);

  const QsGoPosition *position = qs_go_cursor_get_position (end);
  if (!find_dead (&scoring, qs_go_position_get_board (position), network_path, &error))
    return qs_cli_fail ("%s", error->message);

  qs_go_score_count (&scoring.score, position, &scoring.setup, &scoring.dead);
  scoring.is_unfinished =
      qs_go_score_is_premature (&scoring.score, qs_go_position_get_board (position));
  if (scoring.is_unfinished)
    qs_cli_warn (_ ("The game is not finished, so this count does not say who has won."));
  if (json)
    print_json (&scoring);
  else
    print_text (&scoring);
  return QS_EXIT_DONE;
}

const QsCliCommand qs_cli_go_score = {
  .name = "go score",
  .operands = "FILE",
  .summary = N_ ("Find the dead stones at the end of the main line, and count"),
  .run = run,
};

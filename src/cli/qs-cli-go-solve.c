#include "qs-cli-network.h"
#include "qs-cli-points.h"
#include "qs-cli-problem.h"
#include "qs-go-cursor.h"
#include "qs-go-problem.h"
#include "qs-life-solver.h"
#include "qs-life-subject.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_SECONDS 5
#define MAX_SECONDS 86400

typedef struct {
  char *at;
  char *region;
  char *seconds;
  char *problem;
  char *network_path;
  gboolean json;
} Options;

typedef struct {
  QsLifePosition position;
  QsGoPoint subject;
  QsGoRectangle region; /* With no corners, it is to be found. */
  QsLifeScene scene;
} Question;

static void
clear_options (Options *options)
{
  g_free (options->at);
  g_free (options->region);
  g_free (options->seconds);
  g_free (options->problem);
  g_free (options->network_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* The answer */

static const char *
name_status (QsLifeStatus status)
{
  static const char *const names[] = {
    [QS_LIFE_UNKNOWN] = "unknown", [QS_LIFE_DEAD] = "dead", [QS_LIFE_BAD_KO] = "ko",
    [QS_LIFE_GOOD_KO] = "ko",      [QS_LIFE_SEKI] = "seki", [QS_LIFE_ALIVE] = "alive",
  };

  return names[status];
}

static void
list_group (const Question *question, QsGoPoints *stones)
{
  stones->length = 0;
  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (question->scene.is_in_group[point])
      qs_go_points_add (stones, point);
}

static void
print_json (const Question *question, const QsLifeVerdict *verdict)
{
  g_autoptr (JsonObject) object = json_object_new ();
  QsGoPoints group;

  list_group (question, &group);
  json_object_set_string_member (object, "status", name_status (verdict->status));
  json_object_set_boolean_member (object, "proved", verdict->is_proved);
  if (verdict->line.length > 0)
    json_object_set_string_member (object, "move",
                                   qs_go_point_to_sgf (verdict->line.points[0]).text);
  else
    json_object_set_null_member (object, "move");
  qs_cli_set_points_member (object, "line", verdict->line.points, verdict->line.length);
  qs_cli_set_points_member (object, "vital", verdict->vital_points, verdict->n_vital_points);
  json_object_set_string_member (object, "turn", qs_go_color_letter (question->position.turn));
  json_object_set_string_member (object, "color", qs_go_color_letter (question->scene.defender));
  qs_cli_set_points_member (object, "group", group.items, group.length);
  qs_cli_print_json (object);
}

static void
print_text (const Question *question, const QsLifeVerdict *verdict)
{
  int height = question->position.board.height;

  printf ("%s (%s)\n", name_status (verdict->status), verdict->is_proved ? "proved" : "opinion");
  printf ("Group: %s at %s, with %s to play\n",
          question->scene.defender == QS_GO_BLACK ? "Black" : "White",
          qs_go_point_name (question->subject, height).text,
          question->position.turn == QS_GO_BLACK ? "Black" : "White");
  qs_cli_print_points ("Line:", verdict->line.points, verdict->line.length, height);
  qs_cli_print_points ("Vital:", verdict->vital_points, verdict->n_vital_points, height);
}

/* The question */

/* A problem is taken where it starts, and a game where it ends. */
static gboolean
find_position (QsCliRecord *input, const char *number, QsLifePosition *position, GError **error)
{
  g_autoptr (GArray) problems = qs_cli_list_problems (input);
  QsCliProblem problem = { .root = input->record->root };

  if ((problems->len > 0 || number != NULL) &&
      !qs_cli_choose_problem (problems, number, &problem, error))
    return FALSE;

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (problem.root);
  if (problem.start != NULL)
    qs_go_cursor_go_to_node (cursor, problem.start);
  else
    qs_go_cursor_go_to_end (cursor);

  const QsGoPosition *found = qs_go_cursor_get_position (cursor);
  qs_life_position_init (position, found,
                         problem.start != NULL ? qs_go_problem_get_solver (problem.start)
                                               : qs_go_position_get_turn (found));
  return TRUE;
}

static gboolean
parse_region (const char *text, Question *question, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) names = g_strsplit_set (text, ":-", 2);
  const QsGoBoard *board = &question->position.board;
  QsGoPoint corner = QS_GO_NO_POINT;
  QsGoPoint other = QS_GO_NO_POINT;

  if (g_strv_length (names) == 2) {
    corner = qs_cli_read_point (names[0], board);
    other = qs_cli_read_point (names[1], board);
  }
  if (!qs_go_point_is_intersection (corner) || !qs_go_point_is_intersection (other)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--region must be two corners on the board, such as A1:F5, not “%s”"), text);
    return FALSE;
  }
  question->region = qs_go_rectangle_between (corner, other);
  return TRUE;
}

static QsGoRectangle
get_bounds (const Question *question)
{
  return question->region.top_left != QS_GO_NO_POINT
             ? question->region
             : qs_go_board_get_bounds (&question->position.board);
}

static gboolean
parse_subject (const char *text, Question *question, GError **error)
{
  if (text == NULL)
    return TRUE;

  question->subject = qs_cli_read_point (text, &question->position.board);
  if (!qs_go_board_has_stone (&question->position.board, question->subject)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("There is no stone at “%s”"),
                 text);
    return FALSE;
  }
  if (!qs_go_rectangle_contains (get_bounds (question), question->subject)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("“%s” is outside the region"),
                 text);
    return FALSE;
  }
  return TRUE;
}

static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  char *rest = NULL;

  if (text == NULL)
    return TRUE;
  *seconds = g_ascii_strtod (text, &rest);
  if (*rest == '\0' && *seconds > 0 && *seconds <= MAX_SECONDS)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--seconds must be a number above 0 and up to 86400, not “%s”"), text);
  return FALSE;
}

static QsExit
answer (Question *question, const Options *options, double seconds)
{
  gint64 start = g_get_monotonic_time ();
  const QsGoBoard *board = &question->position.board;
  g_autoptr (GError) error = NULL;
  g_autoptr (QsBotNetwork) network =
      qs_cli_load_network (options->network_path, QS_BOT_ROLE_QUICK, &error);

  if (network == NULL)
    return qs_cli_fail ("%s", error->message);
  if (question->subject == QS_GO_NO_POINT)
    question->subject = qs_life_find_subject (network, board, get_bounds (question));
  if (question->subject == QS_GO_NO_POINT)
    return qs_cli_fail (_ ("There are no stones to ask about"));

  if (question->region.top_left != QS_GO_NO_POINT)
    qs_life_scene_find_within (&question->scene, board, question->subject, question->region);
  else
    qs_life_scene_find (&question->scene, board, question->subject);

  /* Loading counts too, unless that would leave little. */
  double spent = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  QsLifeLimits limits = {
    .seconds = MAX (seconds - spent, seconds / 2),
    .n_threads = g_get_num_processors (),
  };
  g_autoptr (QsLifeSolver) solver = qs_life_solver_new (network, &question->scene, board);
  QsLifeVerdict verdict = qs_life_solver_solve (solver, &question->position, limits);

  if (options->json)
    print_json (question, &verdict);
  else
    print_text (question, &verdict);
  return QS_EXIT_DONE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "at", 0, 0, G_OPTION_ARG_STRING, &options.at,
      N_ ("Ask about the group of this stone, such as C3 or cq"), N_ ("POINT") },
    { "region", 0, 0, G_OPTION_ARG_STRING, &options.region,
      N_ ("Play only between these two corners"), "A1:F5" },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &options.seconds,
      N_ ("Take at most S seconds, rather than 5"), "S" },
    QS_CLI_PROBLEM_OPTION (options.problem),
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print one JSON object"), NULL },
    QS_CLI_NETWORK_OPTION (options.network_path),
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  Question question = { 0 };
  double seconds = DEFAULT_SECONDS;

  if (!qs_cli_parse (command, entries, arguments, &error) ||
      !parse_seconds (options.seconds, &seconds, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]))
    return QS_EXIT_ERROR;

  qs_cli_record_warn (&input);
  if (!find_position (&input, options.problem, &question.position, &error) ||
      !parse_region (options.region, &question, &error) ||
      !parse_subject (options.at, &question, &error))
    return qs_cli_fail_usage (error);
  return answer (&question, &options, seconds);
}

const QsCliCommand qs_cli_go_solve = {
  .name = "go solve",
  .operands = "FILE",
  .summary = N_ ("Tell whether a group can live, and find the key move"),
  .run = run,
};

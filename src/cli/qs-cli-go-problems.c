#include "qs-cli-network.h"
#include "qs-cli-points.h"
#include "qs-cli-problem.h"
#include "qs-go-cursor.h"
#include "qs-go-problem.h"
#include "qs-life-task.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef enum {
  VERDICT_OPEN,
  VERDICT_RIGHT,
  VERDICT_WRONG,
} Verdict;

typedef struct {
  const char *network_path;
  QsBotNetwork *network; /* Loaded when the file first lacks a move. */
  QsGoCursor *cursor;
  gboolean is_in_tree;
  QsLifeTask task;

  Verdict verdict;
  QsGoSequence reply; /* To the last move. */
} Attempt;

static void
clear_attempt (Attempt *self)
{
  g_clear_pointer (&self->network, qs_bot_network_free);
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, clear_attempt)

static void
follow_tree (Attempt *self, QsGoNode *move)
{
  const QsGoNode *end = qs_go_problem_ends_at (move) ? move : qs_go_problem_find_reply (move);

  if (!qs_go_problem_is_good (move))
    self->verdict = VERDICT_WRONG;
  else if (qs_go_problem_ends_at (end))
    self->verdict = VERDICT_RIGHT;

  qs_go_cursor_go_to_node (self->cursor, (QsGoNode *) end);

  const QsGoPosition *position = qs_go_cursor_get_position (self->cursor);
  QsGoMove last = qs_go_position_get_last_move (position);
  if (last.color != self->task.position.turn && last.point != QS_GO_NO_POINT)
    self->reply = (QsGoSequence){ .length = 1, .points = { last.point } };
  qs_life_position_init (&self->task.position, position, self->task.position.turn);
  self->task.n_moves++;
}

static gboolean
read_out (Attempt *self, QsGoPoint point, GError **error)
{
  if (self->network == NULL)
    self->network = qs_cli_load_network (self->network_path, QS_BOT_ROLE_QUICK, error);
  if (self->network == NULL)
    return FALSE;

  if (self->is_in_tree) {
    const QsGoNode *answer = qs_go_problem_find_answer (qs_go_cursor_get_node (self->cursor));

    self->task.answer = answer != NULL ? qs_go_node_get_move (answer).point : QS_GO_NO_POINT;
    self->is_in_tree = FALSE;
  }
  if (self->task.answer == QS_GO_NO_POINT)
    qs_life_task_solve (&self->task, self->network, NULL);

  QsGoJudgement judgement = qs_life_task_judge (&self->task, point, self->network, NULL);
  self->reply = judgement.line;
  if (judgement.outcome == QS_GO_OUTCOME_ON_THE_WAY)
    self->reply.length = 1;
  else
    self->verdict = judgement.outcome == QS_GO_OUTCOME_REACHED ? VERDICT_RIGHT : VERDICT_WRONG;
  return TRUE;
}

static gboolean
play (Attempt *self, const char *name, GError **error)
{
  QsGoPoint point = qs_cli_read_point (name, &self->task.position.board);
  QsGoMove move = qs_go_move (self->task.position.turn, point);
  QsGoNode *known =
      self->is_in_tree ? qs_go_node_find_child (qs_go_cursor_get_node (self->cursor), move) : NULL;

  if (point == QS_GO_NO_POINT ||
      (known == NULL && !qs_life_position_allows (&self->task.position, point))) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is not a move that can be played there"), name);
    return FALSE;
  }

  self->reply.length = 0;
  if (known == NULL)
    return read_out (self, point, error);
  if (qs_go_problem_is_good (known) || !qs_go_problem_ends_at (known) ||
      !qs_life_position_allows (&self->task.position, point)) {
    follow_tree (self, known);
    return TRUE;
  }

  /* The file has the last word, but no refutation. */
  if (!read_out (self, point, error))
    return FALSE;
  if (self->verdict != VERDICT_WRONG)
    self->reply.length = 0;
  self->verdict = VERDICT_WRONG;
  return TRUE;
}

/* Moves after the verdict change nothing. */
static gboolean
play_all (Attempt *self, QsCliProblem problem, const char *moves, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (moves, " ,", -1);

  qs_go_problem_tidy (problem.start);
  self->cursor = qs_go_cursor_new_for_record (problem.root);
  self->is_in_tree = TRUE;
  qs_go_cursor_go_to_node (self->cursor, problem.start);
  qs_life_task_init (&self->task, problem.start, qs_go_cursor_get_position (self->cursor));

  for (char **name = names; *name != NULL && self->verdict == VERDICT_OPEN; name++)
    if (**name != '\0' && !play (self, *name, error))
      return FALSE;
  return TRUE;
}

static const char *
name_verdict (Verdict verdict)
{
  static const char *const names[] = { "open", "right", "wrong" };

  return names[verdict];
}

static void
print_json (guint n_problems, const Attempt *attempt)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "problems", n_problems);
  json_object_set_string_member (object, "verdict", name_verdict (attempt->verdict));
  qs_cli_set_points_member (object, "reply", attempt->reply.points, attempt->reply.length);
  qs_cli_print_json (object);
}

static void
print_text (guint n_problems, const Attempt *attempt)
{
  printf ("Problems: %u\n", n_problems);
  if (attempt->cursor == NULL)
    return;

  printf ("Verdict: %s\n", name_verdict (attempt->verdict));
  qs_cli_print_points ("Reply:", attempt->reply.points, attempt->reply.length,
                       attempt->task.first_board.height);
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  g_autofree char *number = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *network_path = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    QS_CLI_PROBLEM_OPTION (number),
    { "play", 0, 0, G_OPTION_ARG_STRING, &moves,
      N_ ("Judge these moves of the solver, such as “fb fa”"), N_ ("MOVES") },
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

  g_autoptr (GArray) problems = qs_cli_list_problems (&input);
  g_auto (Attempt) attempt = { .network_path = network_path };
  QsCliProblem problem = { 0 };

  qs_cli_record_warn (&input);
  if ((number != NULL || moves != NULL) &&
      !qs_cli_choose_problem (problems, number, &problem, &error))
    return qs_cli_fail_usage (error);
  if (moves != NULL && !play_all (&attempt, problem, moves, &error))
    return qs_cli_fail ("%s", error->message);

  if (json)
    print_json (problems->len, &attempt);
  else
    print_text (problems->len, &attempt);
  return problems->len > 0 ? QS_EXIT_DONE : QS_EXIT_NONE;
}

const QsCliCommand qs_cli_go_problems = {
  .name = "go problems",
  .operands = "FILE",
  .summary = N_ ("Count the problems of a file, and judge an answer"),
  .run = run,
};

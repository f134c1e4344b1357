#include "qs-bot-search.h"
#include "qs-cli-network.h"
#include "qs-cli-record.h"
#include "qs-go-annotator.h"
#include "qs-go-cursor.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define DEFAULT_VISITS 100
#define MAX_THREADS 16

static void
rate (GArray *steps, const QsBotNetwork *network, const QsGoSetup *setup, guint n_visits)
{
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (g_array_index (steps, QsGoStep, 0).node, setup);
  g_autoptr (QsBotSearch) search =
      qs_bot_search_new (network, MIN (g_get_num_processors (), MAX_THREADS), 1);
  gboolean shows_progress = isatty (STDERR_FILENO);
  QsBotLimits limits = { .visits = n_visits, .seconds = G_MAXDOUBLE };
  QsGoAnalysis analysis;

  for (guint i = 0; i < steps->len; i++) {
    if (shows_progress)
      g_printerr (_ ("Reviewing… %u of %u"), i + 1, steps->len);
    qs_go_cursor_go_to_depth (cursor, i);

    QsBotGame game = {
      .setup = *setup,
      .position = (QsGoPosition *) qs_go_cursor_get_position (cursor),
    };
    qs_bot_search_analyse (search, &game, limits, NULL, &analysis);
    g_array_index (steps, QsGoStep, i).rating = qs_go_rating_from_analysis (&analysis);
    if (shows_progress)
      g_printerr (QS_CLI_CLEAR_LINE);
  }
}

static void
annotate (const GArray *steps, const QsGoSetup *setup)
{
  g_autoptr (QsGoHistory) history = qs_go_history_new ();
  QsGoBookmark start = { .leaf = g_array_index (steps, QsGoStep, 0).node };

  for (guint i = 0; i < steps->len; i++) {
    const QsGoStep *step = &g_array_index (steps, QsGoStep, i);
    g_autofree char *rating = qs_go_rating_format (&step->rating);

    qs_go_node_set (step->node, QS_GO_RATING_ID, rating);
  }
  qs_go_history_begin (history, start);
  qs_go_annotator_mark_mistakes (history, steps, setup->height, FALSE);
  qs_go_history_end (history, start);
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (QsCliRecord) input = { 0 };
  g_autofree char *visits = NULL;
  g_autofree char *network_path = NULL;
  const GOptionEntry options[] = {
    { "visits", 0, 0, G_OPTION_ARG_STRING, &visits,
      N_ ("Look at V positions a move; the default is 100"), "V" },
    QS_CLI_NETWORK_OPTION (network_path),
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 n_visits = DEFAULT_VISITS;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("--visits", visits, 1, G_MAXUINT, &n_visits, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]) || !qs_cli_check_output ((*arguments)[2]))
    return QS_EXIT_ERROR;

  QsGoSetup setup = qs_go_setup_from_root (input.record->root);
  g_autoptr (GArray) steps = qs_go_steps_new (input.record->root);
  if (MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE)
    return qs_cli_fail ("%s", _ ("The built-in opponent plays on boards up to 19 × 19"));
  if (g_array_index (steps, QsGoStep, steps->len - 1).node->first_child != NULL)
    return qs_cli_fail (_ ("A review covers up to %d nodes"), QS_GO_REVIEW_MAX_NODES);

  g_autoptr (QsBotNetwork) network =
      qs_cli_load_network (network_path, QS_BOT_ROLE_STRONGEST, &error);
  if (network == NULL)
    return qs_cli_fail ("%s", error->message);

  qs_cli_record_warn (&input);
  rate (steps, network, &setup, n_visits);
  annotate (steps, &setup);

  GString *text = g_string_new (NULL);
  qs_collection_to_sgf (input.collection, text);

  g_autoptr (GBytes) contents = g_string_free_to_bytes (text);
  return qs_cli_write_file ((*arguments)[2], contents);
}

const QsCliCommand qs_cli_go_review = {
  .name = "go review",
  .operands = "FILE OUT",
  .summary = N_ ("Mark a game’s mistakes, and add better lines"),
  .run = run,
};

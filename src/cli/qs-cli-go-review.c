#include "qs-bot-review.h"
#include "qs-cli-network.h"
#include "qs-cli-output.h"
#include "qs-cli-progress.h"
#include "qs-cli-record.h"
#include "qs-go-annotator.h"

#include <glib/gi18n.h>

static void
progressed_cb (guint n_done, guint n_steps, gpointer user_data)
{
  qs_cli_show_fraction (_ ("Reviewing…"), (double) n_done / n_steps);
}

/* Any ratings that the record has may be another network's. */
static void
rate (GArray *steps, const QsBotNetwork *network, guint n_visits)
{
  QsBotReview review = { .network = network, .n_visits = n_visits, .progressed = progressed_cb };

  for (guint i = 0; i < steps->len; i++)
    g_array_index (steps, QsGoStep, i).rating.visits = 0;
  qs_bot_review_run (&review, steps);
  qs_cli_hide_progress ();
}

static void
annotate (const GArray *steps, const QsGoSetup *setup)
{
  g_autoptr (QsGoHistory) history = qs_go_history_new ();
  QsGoBookmark start = { .leaf = g_array_index (steps, QsGoStep, 0).node };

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
    QS_CLI_REVIEW_VISITS_OPTION (visits),
    QS_CLI_NETWORK_OPTION (network_path),
    QS_CLI_RECORD_OPTIONS (input),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 n_visits = QS_CLI_DEFAULT_REVIEW_VISITS;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("--visits", visits, 1, G_MAXUINT, &n_visits, &error))
    return qs_cli_fail_usage (error);
  if (!qs_cli_record_load (&input, (*arguments)[1]) || !qs_cli_check_output ((*arguments)[2]))
    return QS_EXIT_ERROR;

  QsGoSetup setup = qs_go_setup_from_root (input.record->root);
  g_autoptr (GArray) steps = qs_go_steps_new (input.record->root);
  if (!qs_bot_review_check (steps, &error))
    return qs_cli_fail ("%s", error->message);

  g_autoptr (QsBotNetwork) network =
      qs_cli_load_network (network_path, QS_BOT_ROLE_STRONGEST, &error);
  if (network == NULL)
    return qs_cli_fail ("%s", error->message);

  qs_cli_record_warn (&input);
  rate (steps, network, n_visits);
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

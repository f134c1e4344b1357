#include "qs-cli-library.h"
#include "qs-cli-network.h"
#include "qs-cli-progress.h"
#include "qs-library-query.h"
#include "qs-library-review.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  guint n_done;
  guint n_games;
} Progress;

/* It also lets a signal be heard, so that the ratings so far are stored before the program ends. */
static void
progressed_cb (guint n_done, guint n_steps, gpointer user_data)
{
  const Progress *progress = user_data;

  g_main_context_iteration (NULL, FALSE);
  qs_cli_show_fraction (_ ("Reviewing…"),
                        (progress->n_done + (double) n_done / n_steps) / progress->n_games);
}

static gboolean
signalled_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static QsExit
review_games (QsLibrary *library, const GArray *ids, QsBotReview review)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  guint interruption = g_unix_signal_add (SIGINT, signalled_cb, cancellable);
  guint termination = g_unix_signal_add (SIGTERM, signalled_cb, cancellable);
  Progress progress = { .n_games = ids->len };
  g_autoptr (GError) error = NULL;
  guint n_reviewed = 0;

  review.cancellable = cancellable;
  review.progressed = progressed_cb;
  review.user_data = &progress;
  for (; progress.n_done < ids->len && error == NULL; progress.n_done++) {
    gint64 id = g_array_index (ids, gint64, progress.n_done);

    if (qs_library_review_game (library, id, &review, &error)) {
      n_reviewed++;
    } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)) {
      g_autofree char *warning = g_strdup_printf ("%" G_GINT64_FORMAT ": %s", id, error->message);

      qs_cli_hide_progress ();
      qs_cli_warn (warning);
      g_clear_error (&error);
    }
  }
  g_source_remove (interruption);
  g_source_remove (termination);

  qs_cli_hide_progress ();
  printf ("%u reviewed\n", n_reviewed);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return qs_cli_fail ("%s", _ ("Stopped. Run it again to go on from here."));
  return error != NULL ? qs_cli_fail ("%s", error->message) : QS_EXIT_DONE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_autofree char *folder = NULL;
  g_autofree char *player = NULL;
  g_autofree char *visits = NULL;
  g_autofree char *network_path = NULL;
  const GOptionEntry options[] = {
    QS_CLI_PLAYER_OPTION (player),
    QS_CLI_REVIEW_VISITS_OPTION (visits),
    QS_CLI_NETWORK_OPTION (network_path),
    QS_CLI_LIBRARY_OPTION (folder),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 n_visits = QS_CLI_DEFAULT_REVIEW_VISITS;

  if (!qs_cli_parse (command, options, arguments, &error) ||
      !qs_cli_parse_number ("--visits", visits, 1, G_MAXUINT, &n_visits, &error))
    return qs_cli_fail_usage (error);

  g_autoptr (QsLibrary) library = qs_cli_open_library (folder, QS_LIBRARY_IF_PRESENT);
  if (library == NULL)
    return QS_EXIT_ERROR;

  g_autoptr (GArray) ids = qs_library_find_games_of (library, player, &error);
  g_autoptr (GArray) unreviewed =
      ids != NULL ? qs_library_find_unreviewed (library, ids, &error) : NULL;
  g_autoptr (QsBotNetwork) network =
      unreviewed != NULL ? qs_cli_load_network (network_path, QS_BOT_ROLE_STRONGEST, &error) : NULL;
  if (network == NULL)
    return qs_cli_fail ("%s", error->message);

  return review_games (library, unreviewed,
                       (QsBotReview){ .network = network, .n_visits = n_visits });
}

const QsCliCommand qs_cli_library_review = {
  .name = "library review",
  .operands = "",
  .summary = N_ ("Review the games of the library that lack a review"),
  .run = run,
};

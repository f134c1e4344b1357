/* With the network that is the argument: each kernel's evaluations a second, the gain from a second
 * thread, and how long a search takes to stop. */
#include "qs-bot-evaluator.h"
#include "qs-bot-network-loader.h"
#include "qs-bot-search.h"
#include "samples.h"

#define N_SAMPLES 41
#define N_SEARCHES 5
#define SEARCH_SECONDS 2

static double
count_evaluations (const QsBotNetwork *network, int size)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  g_autoptr (QsGoPosition) position = qs_go_position_new (size, size, QS_GO_RULES_CHINESE);
  QsBotGame game = { { size, size, .komi = 7.5, .rule_set = QS_GO_RULES_CHINESE }, position };
  QsBotEvaluation opinion;
  double samples[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++) {
    qs_go_position_play (
        position,
        (QsGoMove){ QS_GO_BLACK + i % 2, qs_bot_point_at (&game.setup, i * 23 % (size * size)) },
        NULL);

    gint64 start = g_get_monotonic_time ();
    qs_bot_evaluate (workspace, &game, 0, &opinion);
    samples[i] = milliseconds_since (start);
  }
  return 1000 / median (samples, N_SAMPLES);
}

/* Also raises @overrun to the milliseconds that it went on after its time. */
static double
count_visits (const QsBotNetwork *network, guint n_threads, double *overrun)
{
  g_autoptr (QsBotSearch) search = qs_bot_search_new (network, n_threads, 1);
  g_autoptr (QsGoPosition) position = qs_go_position_new (19, 19, QS_GO_RULES_CHINESE);
  QsBotGame game = { { 19, 19, .komi = 7.5, .rule_set = QS_GO_RULES_CHINESE }, position };
  gint64 start = g_get_monotonic_time ();
  QsBotChoice choice = qs_bot_search_run (
      search, &game, (QsBotLimits){ .visits = G_MAXUINT, .seconds = SEARCH_SECONDS }, NULL);
  double late = milliseconds_since (start) - 1000 * SEARCH_SECONDS;

  *overrun = MAX (*overrun, late);
  return choice.n_visits;
}

static QsBotNetwork *
load (const char *path, const QsBotKernel *kernel)
{
  g_autoptr (GError) error = NULL;
  QsBotNetwork *network = qs_bot_network_load (path, (QsBotLoading){ .kernel = kernel }, &error);

  if (network == NULL)
    g_error ("%s", error->message);
  return network;
}

int
main (int argc, char **argv)
{
  double gains[N_SEARCHES];
  double overrun = 0;

  if (argc != 2)
    g_error ("Give the path of a network");

  for (const QsBotKernel *const *kernel = qs_bot_list_kernels (); *kernel != NULL; kernel++) {
    g_autoptr (QsBotNetwork) network = load (argv[1], *kernel);

    g_print ("%s: %.0f evaluations a second on 9x9, and %.0f on 19x19\n", (*kernel)->name,
             count_evaluations (network, 9), count_evaluations (network, 19));
  }

  g_autoptr (QsBotNetwork) fastest = load (argv[1], qs_bot_list_kernels ()[0]);
  for (int i = 0; i < N_SEARCHES; i++)
    gains[i] = count_visits (fastest, 2, &overrun) / count_visits (fastest, 1, &overrun);
  g_print ("Two threads: %.2f times the visits of one (target: 1.7)\n", median (gains, N_SEARCHES));
  g_print ("Stopping takes at most %.0f ms (target: 100)\n", overrun);
  return median (gains, N_SEARCHES) < 1.7 || overrun > 100;
}

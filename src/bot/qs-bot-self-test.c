#include "qs-bot-self-test.h"

#include "qs-bot-evaluator.h"

#include <glib/gi18n.h>
#include <string.h>
#include <time.h>

#define SIZE 9
#define LEAST_CHANCE 0.2F
#define LEAST_OWNERSHIP 0.2F
#define MEASURING_SECONDS 0.3

/* X is to move, and wins by taking the stones that would otherwise take its own, at the star. */
static const char race[] = "........."
                           "........."
                           "..XXOO..."
                           ".XOOXXO.."
                           ".XOOXXO.."
                           ".XOOXXO.."
                           "..X*O.O.."
                           "........."
                           ".........";

/* X has the left two thirds. */
static const char walls[] = "......XO."
                            "......XO."
                            "..X...XO."
                            "......XO."
                            "...X..XO."
                            "......XO."
                            "..X...XO."
                            "......XO."
                            "......XO.";

static void
evaluate (QsBotWorkspace *workspace, const char *diagram, QsGoColor mover, int symmetry,
          QsBotEvaluation *evaluation)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (SIZE, SIZE, QS_GO_RULES_CHINESE);
  QsBotGame game = {
    .setup = { .width = SIZE, .height = SIZE, .komi = 0.5, .rule_set = QS_GO_RULES_CHINESE },
    .position = position,
  };
  QsGoMove stones[SIZE * SIZE];
  int n_stones = 0;
  QsBotQuery query = { 0 };

  for (int i = 0; i < SIZE * SIZE; i++)
    if (diagram[i] == 'X' || diagram[i] == 'O')
      stones[n_stones++] = qs_go_move (diagram[i] == 'X' ? mover : qs_go_opponent (mover),
                                       qs_bot_point_at (&game.setup, i));
  qs_go_position_set_up (position, stones, n_stones, mover);

  qs_bot_query_init (&query, &game, symmetry);
  query.profile = qs_bot_profile_of_rank (QS_BOT_STRONGEST_RANK);
  qs_bot_answer (workspace, (QsBotQuery *[]){ &query }, 1);
  *evaluation = query.evaluation;
}

static gboolean
wins_race (QsBotWorkspace *workspace, QsGoColor mover, int symmetry)
{
  QsBotEvaluation evaluation;

  evaluate (workspace, race, mover, symmetry, &evaluation);
  return evaluation.policy[strchr (race, '*') - race] >= LEAST_CHANCE;
}

static gboolean
sees_territory (QsBotWorkspace *workspace, QsGoColor mover, int symmetry)
{
  float sign = mover == QS_GO_WHITE ? 1 : -1;
  QsBotEvaluation evaluation;

  evaluate (workspace, walls, mover, symmetry, &evaluation);
  return sign * (evaluation.win - evaluation.loss) > 0 && sign * evaluation.score > 0 &&
         sign * evaluation.ownership[4 * SIZE + 4] >= LEAST_OWNERSHIP;
}

gboolean
qs_bot_self_test (const QsBotNetwork *network, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);

  QS_GO_FOREACH_PLAYER (mover) {
    int symmetry = mover == QS_GO_BLACK ? 0 : QS_BOT_N_SYMMETRIES - 1;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (!wins_race (workspace, mover, symmetry) || !sees_territory (workspace, mover, symmetry)) {
      g_set_error_literal (error, QS_BOT_ERROR, QS_BOT_ERROR_UNSUPPORTED,
                           _ ("The network failed its self-test: it misjudges simple positions"));
      return FALSE;
    }
  }
  return TRUE;
}

/* Other work on the computer does not count. */
static double
read_thread_clock (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

double
qs_bot_measure_speed (const QsBotNetwork *network)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  g_autoptr (QsGoPosition) position =
      qs_go_position_new (QS_BOT_MAX_SIZE, QS_BOT_MAX_SIZE, QS_GO_RULES_CHINESE);
  QsBotGame game = {
    .setup = { .width = QS_BOT_MAX_SIZE, .height = QS_BOT_MAX_SIZE },
    .position = position,
  };
  QsBotEvaluation evaluation;
  int count = 0;

  /* The first has to fetch its memory. */
  qs_bot_evaluate (workspace, &game, 0, &evaluation);

  double start = read_thread_clock ();
  for (; count == 0 || read_thread_clock () - start < MEASURING_SECONDS; count++)
    qs_bot_evaluate (workspace, &game, 0, &evaluation);
  return count / (read_thread_clock () - start);
}

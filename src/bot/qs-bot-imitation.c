#include "qs-bot-imitation.h"

#include <math.h>
#include <string.h>

/* The figures are those of KataGo's own example. The network gives too much to moves that nobody
 * would play, so the rarest are made rarer, and more so as the game goes on. */
#define RARE 0.01
#define FIRST_TEMPERATURE 0.85
#define LAST_TEMPERATURE 0.7
#define HALF_LIFE 0.22 /* In stones for each point of the board. */

float
qs_bot_policy_get (const QsBotPolicy *self, const QsGoSetup *setup, QsGoPoint point)
{
  for (int i = 0; i <= setup->width * setup->height; i++)
    if (qs_bot_point_at (setup, i) == point)
      return MAX (self->chances[i], 0);
  return 0;
}

gboolean
qs_bot_imitation_predict (QsBotWorkspace *workspace, const QsBotGame *game,
                          const QsBotProfile *profiles, int count, QsBotPolicy *policies)
{
  g_autofree QsBotQuery *queries = g_new0 (QsBotQuery, count);
  g_autofree QsBotQuery **list = g_new (QsBotQuery *, count);

  for (int i = 0; i < count; i++) {
    qs_bot_query_init (&queries[i], game, 0);
    queries[i].profile = profiles[i];
    list[i] = &queries[i];
  }
  if (!qs_bot_answer (workspace, list, count))
    return FALSE;

  for (int i = 0; i < count; i++)
    memcpy (policies[i].chances, queries[i].evaluation.policy, sizeof policies[i].chances);
  return TRUE;
}

static double
find_temperature (const QsBotGame *game)
{
  double fill = (double) qs_bot_game_count_stones (game) / qs_bot_game_get_area (game);

  return LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * exp2 (-fill / HALF_LIFE);
}

static double
damp (double chance, double temperature)
{
  return chance < RARE ? RARE * pow (chance / RARE, 1 / temperature) : chance;
}

QsGoPoint
qs_bot_imitation_choose (QsBotWorkspace *workspace, const QsBotGame *game, QsBotProfile profile,
                         const QsBotEvaluation *allowed, GRand *random)
{
  int symmetry = g_rand_int_range (random, 0, QS_BOT_N_SYMMETRIES);
  double temperature = find_temperature (game);
  QsGoPoint chosen = QS_GO_PASS;
  double total = 0;
  QsBotQuery views[2] = { 0 };

  /* The mean of two opposite views is steadier than one. */
  for (int i = 0; i < 2; i++) {
    qs_bot_query_init (&views[i], game, i == 0 ? symmetry : QS_BOT_N_SYMMETRIES - 1 - symmetry);
    views[i].profile = profile;
  }
  if (!qs_bot_answer (workspace, (QsBotQuery *[]){ &views[0], &views[1] }, 2))
    return QS_GO_NO_POINT;

  for (int i = 0; i < qs_bot_game_get_area (game); i++) {
    double chance = (views[0].evaluation.policy[i] + views[1].evaluation.policy[i]) / 2;

    if (allowed->policy[i] < 0 || chance <= 0)
      continue;

    /* Each move takes the place of those before it by its share of the total so far. */
    double weight = damp (chance, temperature);
    total += weight;
    if (g_rand_double (random) * total < weight)
      chosen = qs_bot_point_at (&game->setup, i);
  }
  return chosen;
}

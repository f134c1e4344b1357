/* What the optimistic policy and the weighting by uncertainty gain: a search that has some of them
 * plays one that has none, on 9×9 with the same network and visits. Each seeded opening is played
 * from both sides.
 *
 * Usage: bench-refinements NETWORK optimism|uncertainty|both VISITS N_OPENINGS */
#include "qs-bot-network-loader.h"
#include "qs-bot-search.h"
#include "qs-bot-weak-policy.h"

#include <math.h>

#define SIZE 9
#define N_OPENING_MOVES 4
#define MAX_MOVES 160
#define DECIDED 0.02

typedef struct {
  const QsBotNetwork *network;
  QsBotRefinements refinements;
  guint visits;
} Match;

static void
play (const QsBotGame *game, QsGoPoint point)
{
  qs_go_position_play (game->position, qs_go_move (qs_go_position_get_turn (game->position), point),
                       NULL);
}

static void
play_opening (const Match *match, const QsBotGame *game, guint32 seed)
{
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (match->network);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  QsBotWeakPolicy weakness = { .attention = 0.3, .max_lead = INFINITY };
  QsBotEvaluation evaluation;

  for (int i = 0; i < N_OPENING_MOVES; i++) {
    qs_bot_evaluate (workspace, game, g_rand_int_range (random, 0, QS_BOT_N_SYMMETRIES),
                     &evaluation);
    play (game, qs_bot_weak_policy_choose (game, &evaluation, weakness, random));
  }
}

/* The game ends when both sides agree on the winner. */
static gboolean
does_refined_win (const Match *match, QsGoColor color, guint32 seed)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (SIZE, SIZE, QS_GO_RULES_CHINESE);
  g_autoptr (QsBotSearch) refined = qs_bot_search_new (match->network, 1, seed);
  g_autoptr (QsBotSearch) plain = qs_bot_search_new (match->network, 1, seed);
  QsBotGame game = {
    .setup = { .width = SIZE, .height = SIZE, .komi = 7.5, .rule_set = QS_GO_RULES_CHINESE },
    .position = position,
  };
  QsBotLimits limits = { .visits = match->visits, .seconds = G_MAXDOUBLE };
  double chance = 0.5;

  qs_bot_search_set_refinements (refined, match->refinements);
  qs_bot_search_set_refinements (plain, 0);
  play_opening (match, &game, seed);
  for (int i = 0; i < MAX_MOVES && qs_go_position_get_passes (position) < 2; i++) {
    gboolean is_refined = qs_go_position_get_turn (position) == color;
    QsBotChoice choice = qs_bot_search_run (is_refined ? refined : plain, &game, limits, NULL);
    double last_chance = chance;

    chance = is_refined ? choice.win_rate : 1 - choice.win_rate;
    if (MAX (chance, last_chance) < DECIDED || MIN (chance, last_chance) > 1 - DECIDED)
      break;
    play (&game, choice.point);
  }
  return chance > 0.5;
}

static double
to_elo (double share)
{
  return 400 * log10 (share / (1 - share));
}

static QsBotRefinements
parse_refinements (const char *name)
{
  if (g_str_equal (name, "optimism"))
    return QS_BOT_REFINE_BY_OPTIMISM;
  if (g_str_equal (name, "uncertainty"))
    return QS_BOT_REFINE_BY_UNCERTAINTY;
  return QS_BOT_REFINE_BY_OPTIMISM | QS_BOT_REFINE_BY_UNCERTAINTY;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  guint64 visits = 0;
  guint64 n_openings = 0;

  if (argc != 5 || !g_ascii_string_to_unsigned (argv[3], 10, 1, G_MAXINT, &visits, NULL) ||
      !g_ascii_string_to_unsigned (argv[4], 10, 1, G_MAXINT / 2, &n_openings, NULL))
    g_error ("Usage: bench-refinements NETWORK optimism|uncertainty|both VISITS N_OPENINGS");

  g_autoptr (QsBotNetwork) network = qs_bot_network_load (argv[1], (QsBotLoading){ 0 }, &error);
  if (network == NULL)
    g_error ("%s", error->message);

  Match match = { .network = network,
                  .refinements = parse_refinements (argv[2]),
                  .visits = visits };
  int n_wins = 0;
  for (guint seed = 1; seed <= n_openings; seed++) {
    QS_GO_FOREACH_PLAYER (color) {
      n_wins += does_refined_win (&match, color, seed) ? 1 : 0;
    }

    double share = n_wins / (2.0 * seed);
    double margin = 1.96 * sqrt (share * (1 - share) / (2 * seed));
    if (seed % 25 == 0 || seed == n_openings)
      g_print ("%d of %u: %+.0f Elo, from %+.0f to %+.0f with 95%% confidence\n", n_wins, 2 * seed,
               to_elo (share), to_elo (share - margin), to_elo (share + margin));
  }
  return n_wins <= (int) n_openings;
}

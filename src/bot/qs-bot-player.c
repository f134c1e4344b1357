#include "qs-bot-player.h"

#include "qs-bot-ending.h"
#include "qs-bot-weak-policy.h"

#include <math.h>

#define N_VARIED_STONES 4
#define LEAST_OPENING_ATTENTION 0.25 /* Everyone has been shown where to begin. */
#define MOST_OPENING_ATTENTION 0.7
#define HOPELESS_WIN_RATE 0.02
#define HOPELESS_TURNS 3
#define LAG_SECONDS 0.15
#define FEWEST_MOVES_LEFT 15
#define SHARE_OF_PERIOD 0.9

typedef struct {
  QsBotSight sight; /* A level that searches uses it only to vary its first moves. */
  guint visits;
} Level;

static const Level levels[QS_BOT_N_LEVELS] = {
  { { 0.02, -12 }, 0 },           { { 0.025, 15 }, 0 },      { { 0.055, INFINITY }, 0 },
  { { 0.11, INFINITY }, 0 },      { { 0.2, INFINITY }, 0 },  { { 0.33, INFINITY }, 0 },
  { { 1, INFINITY }, 0 },         { { 0.6, INFINITY }, 16 }, { { 0.7, INFINITY }, 80 },
  { { 0, INFINITY }, G_MAXUINT },
};

/* A run of turns on which one side saw no hope. */
typedef struct {
  int length;
  guint n_steps; /* Of the position at the last. */
} Despair;

struct _QsBotPlayer {
  QsBotSearch *search;
  QsBotWorkspace *workspace;
  GRand *random;
  Despair despair[QS_GO_WHITE + 1];
};

QsBotPlayer *
qs_bot_player_new (const QsBotNetwork *network, guint n_threads, guint32 seed)
{
  QsBotPlayer self = { qs_bot_search_new (network, n_threads, seed), qs_bot_workspace_new (network),
                       .random = g_rand_new_with_seed (seed) };

  return g_memdup2 (&self, sizeof self);
}

void
qs_bot_player_free (QsBotPlayer *self)
{
  qs_bot_search_free (self->search);
  qs_bot_workspace_free (self->workspace);
  g_rand_free (self->random);
  g_free (self);
}

QsBotSearch *
qs_bot_player_get_search (QsBotPlayer *self)
{
  return self->search;
}

/* Who gives a handicap must wait for the mistakes, and between weak players much can still turn. */
static gboolean
is_hopeless (const QsBotGame *game, const Level *level, QsBotChoice choice)
{
  int area = qs_bot_game_get_area (game);
  gboolean is_weak = level->visits == 0;
  gboolean gives_handicap =
      qs_go_position_get_turn (game->position) == QS_GO_WHITE && game->setup.handicap > 0;

  return qs_bot_game_count_stones (game) >= area / (gives_handicap || is_weak ? 2 : 4) &&
         choice.win_rate < HOPELESS_WIN_RATE &&
         -choice.score > (is_weak ? 2 : 1) * (5 + area / 25.0);
}

static gboolean
gives_up (QsBotPlayer *self, const QsBotGame *game, gboolean hopeless)
{
  Despair *despair = &self->despair[qs_go_position_get_turn (game->position)];
  guint n_steps = qs_go_position_get_n_steps (game->position);
  int length = n_steps > despair->n_steps ? despair->length : 0;

  *despair = (Despair){ hopeless ? length + 1 : 0, n_steps };
  return despair->length >= HOPELESS_TURNS;
}

QsBotDecision
qs_bot_player_decide (QsBotPlayer *self, const QsBotGame *game, QsBotOrders orders,
                      GCancellable *cancellable)
{
  g_assert (orders.level >= 1 && orders.level <= QS_BOT_N_LEVELS);

  const Level *level = &levels[orders.level - 1];
  gboolean white = qs_go_position_get_turn (game->position) == QS_GO_WHITE;
  gboolean varies = level->sight.attention > 0 && qs_bot_game_count_stones (game) < N_VARIED_STONES;
  QsBotSight sight = varies ? (QsBotSight){ CLAMP (level->sight.attention, LEAST_OPENING_ATTENTION,
                                                   MOST_OPENING_ATTENTION),
                                            INFINITY }
                            : level->sight;
  QsBotOpinion opinion;
  QsBotChoice choice;

  qs_bot_evaluate (self->workspace, game, g_rand_int_range (self->random, 0, QS_BOT_N_SYMMETRIES),
                   &opinion);
  if (level->visits == 0 || varies) {
    choice = (QsBotChoice){ qs_bot_weak_policy_choose (game, &opinion, sight, self->random),
                            white ? opinion.win : opinion.loss,
                            white ? opinion.lead : -opinion.lead, 1 };
  } else {
    orders.limits.visits = MIN (orders.limits.visits, level->visits);
    choice = qs_bot_search_run (self->search, game, orders.limits, cancellable);
  }

  return (QsBotDecision){
    qs_bot_ending_review (self->workspace, game, &opinion, choice.point, orders.captures_dead),
    gives_up (self, game, is_hopeless (game, level, choice)),
    choice.score,
  };
}

double
qs_bot_budget_seconds (const QsBotGame *game, const QsGoTiming *timing, QsGoClock clock)
{
  int n_empty = qs_bot_game_get_area (game) - qs_bot_game_count_stones (game);
  double share = clock.seconds / (FEWEST_MOVES_LEFT + n_empty / 3.0);
  int n_moves_a_period = timing->kind == QS_GO_TIMING_CANADIAN ? timing->count : 1;
  double extra = timing->extra_seconds / n_moves_a_period;

  if (clock.count > 0 && timing->kind == QS_GO_TIMING_BYO_YOMI)
    return SHARE_OF_PERIOD * clock.seconds - LAG_SECONDS;
  if (clock.count > 0)
    return SHARE_OF_PERIOD * clock.seconds / clock.count - LAG_SECONDS;

  /* Fischer's seconds come only after the move. */
  if (timing->kind == QS_GO_TIMING_FISCHER)
    extra = MIN (extra, clock.seconds / 2);
  return share + SHARE_OF_PERIOD * extra - LAG_SECONDS;
}

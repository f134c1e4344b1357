#include "qs-bot-player.h"

#include "qs-bot-capture-go.h"
#include "qs-bot-dead.h"
#include "qs-bot-ending.h"
#include "qs-bot-imitation.h"
#include "qs-bot-weak-policy.h"

#include <math.h>

#define N_OPENING_STONES 4
#define MIN_OPENING_ATTENTION 0.25 /* Even beginners know the usual first moves. */
#define MAX_OPENING_ATTENTION 0.7
#define HOPELESS_WIN_RATE 0.02
#define HOPELESS_TURNS 3
#define PERSON_HOPELESS_TURNS 20 /* On 19×19, like the next. */
#define PERSON_HOPELESS_POINTS 40
#define CHANCE_TO_MISS_ATARI 0.5 /* At the first level of Capture Go. */
#define LAST_LEVEL_WITHOUT_SEARCH 7
#define LAG_SECONDS 0.15
#define FEWEST_MOVES_LEFT 15
#define SHARE_OF_PERIOD 0.9

/* The rest is for the quick network, should the large one have no answer by then. */
#define LARGE_SHARE_OF_TIME 0.8
#define TOO_FEW_SECONDS_DECAY 0.8

typedef struct {
  double attention; /* A level that searches uses it only to vary its first moves. */
  double max_lead;
  guint visits; /* With none, it plays by the weak policy. */
} Level;

static const Level levels[QS_BOT_N_LEVELS] = {
  { .attention = 0.02, .max_lead = -12 },       { .attention = 0.025, .max_lead = 15 },
  { .attention = 0.055, .max_lead = INFINITY }, { .attention = 0.11, .max_lead = INFINITY },
  { .attention = 0.2, .max_lead = INFINITY },   { .attention = 0.33, .max_lead = INFINITY },
  { .attention = 1, .max_lead = INFINITY },     { .attention = 0.6, .visits = 16 },
  { .attention = 0.7, .visits = 80 },           { .visits = G_MAXUINT },
};

/* The moves that each level reads ahead in Capture Go. */
static const int capture_depths[QS_BOT_N_LEVELS] = { 2, 2, 3, 4, 5, 6, 8, 12, 18, 40 };

/* The consecutive turns on which one side found its game hopeless. */
typedef struct {
  int length;
  guint n_steps; /* Of the position at that side's last turn. An undo ends the run. */
} HopelessRun;

struct _QsBotPlayer {
  const QsBotNetwork *network; /* The quick one, like the next two. */
  QsBotSearch *search;
  QsBotWorkspace *workspace;

  QsBotSearch *large_search;
  double too_few_seconds; /* For one evaluation of the large network, as last seen. */
  QsBotWorkspace *human_workspace;
  guint n_threads;

  GRand *random;
  HopelessRun hopeless_runs[QS_GO_N_COLORS];
};

QsBotPlayer *
qs_bot_player_new (QsBotNetworks networks, guint n_threads, guint32 seed)
{
  g_return_val_if_fail (networks.quick != NULL, NULL);
  g_return_val_if_fail (n_threads > 0, NULL);

  QsBotPlayer *self = g_new0 (QsBotPlayer, 1);

  self->network = networks.quick;
  self->search = qs_bot_search_new (networks.quick, n_threads, seed);
  self->workspace = qs_bot_workspace_new (networks.quick);
  if (networks.large != NULL)
    self->large_search = qs_bot_search_new (networks.large, n_threads, seed);
  if (networks.human != NULL)
    self->human_workspace = qs_bot_workspace_new (networks.human);
  self->n_threads = n_threads;
  self->random = g_rand_new_with_seed (seed);
  return self;
}

void
qs_bot_player_free (QsBotPlayer *self)
{
  qs_bot_search_free (self->search);
  qs_bot_workspace_free (self->workspace);
  g_clear_pointer (&self->large_search, qs_bot_search_free);
  g_clear_pointer (&self->human_workspace, qs_bot_workspace_free);
  g_rand_free (self->random);
  g_free (self);
}

QsBotSearch *
qs_bot_player_get_search (QsBotPlayer *self)
{
  return self->large_search != NULL ? self->large_search : self->search;
}

QsBotSearch *
qs_bot_player_get_quick_search (QsBotPlayer *self)
{
  return self->search;
}

/* The giver of a handicap must wait for mistakes, and between weak players much can still
 * change, so both hold out longer. */
static gboolean
is_hopeless (const QsBotGame *game, const Level *level, QsBotChoice choice)
{
  int area = qs_bot_game_get_area (game);
  gboolean is_weak = level->visits == 0;
  gboolean gives_handicap =
      qs_go_position_get_turn (game->position) == QS_GO_WHITE && game->setup.handicap > 0;
  int min_stones = gives_handicap || is_weak ? area / 2 : area / 4;
  double min_deficit = (is_weak ? 2 : 1) * (5 + area / 25.0);

  return qs_bot_game_count_stones (game) >= min_stones && choice.win_rate < HOPELESS_WIN_RATE &&
         -choice.score > min_deficit;
}

static gboolean
should_resign (QsBotPlayer *self, const QsBotGame *game, gboolean hopeless, int n_turns)
{
  HopelessRun *run = &self->hopeless_runs[qs_go_position_get_turn (game->position)];
  guint n_steps = qs_go_position_get_n_steps (game->position);

  if (!hopeless || n_steps <= run->n_steps)
    run->length = 0;
  if (hopeless)
    run->length++;
  run->n_steps = n_steps;
  return run->length >= n_turns;
}

static QsBotChoice
choose_weakly (QsBotPlayer *self, const QsBotGame *game, const QsBotEvaluation *evaluation,
               QsBotWeakPolicy weakness)
{
  gboolean is_white = qs_go_position_get_turn (game->position) == QS_GO_WHITE;

  return (QsBotChoice){
    .point = qs_bot_weak_policy_choose (game, evaluation, weakness, self->random),
    .win_rate = is_white ? evaluation->win : evaluation->loss,
    .score = is_white ? evaluation->lead : -evaluation->lead,
    .n_visits = 1,
  };
}

static QsBotChoice
search_with_large (QsBotPlayer *self, const QsBotGame *game, QsBotLimits limits,
                   GCancellable *cancellable)
{
  QsBotLimits strict = limits;

  /* The large network is tried again after some moves, since the computer may only have been busy.
   */
  if (limits.seconds <= self->too_few_seconds) {
    self->too_few_seconds *= TOO_FEW_SECONDS_DECAY;
    return qs_bot_search_run (self->search, game, limits, cancellable);
  }

  strict.seconds *= LARGE_SHARE_OF_TIME;
  strict.is_strict = TRUE;

  QsBotChoice choice = qs_bot_search_run (self->large_search, game, strict, cancellable);
  if (choice.n_visits > 0)
    return choice;

  self->too_few_seconds = 2 * limits.seconds;
  limits.seconds -= strict.seconds;
  return qs_bot_search_run (self->search, game, limits, cancellable);
}

static QsBotChoice
choose (QsBotPlayer *self, const QsBotGame *game, const QsBotEvaluation *evaluation,
        const Level *level, QsBotLimits limits, GCancellable *cancellable)
{
  /* So that games do not all begin alike. */
  if (level->attention > 0 && qs_bot_game_count_stones (game) < N_OPENING_STONES) {
    QsBotWeakPolicy weakness = {
      .attention = CLAMP (level->attention, MIN_OPENING_ATTENTION, MAX_OPENING_ATTENTION),
      .max_lead = INFINITY,
    };

    return choose_weakly (self, game, evaluation, weakness);
  }

  if (level->visits == 0) {
    QsBotWeakPolicy weakness = { .attention = level->attention, .max_lead = level->max_lead };

    return choose_weakly (self, game, evaluation, weakness);
  }

  limits.visits = MIN (limits.visits, level->visits);
  if (level->visits == G_MAXUINT && self->large_search != NULL)
    return search_with_large (self, game, limits, cancellable);
  return qs_bot_search_run (self->search, game, limits, cancellable);
}

static QsGoPoint
choose_for_capture_go (QsBotPlayer *self, const QsBotGame *game, QsBotEvaluation *evaluation,
                       int level)
{
  gboolean misses_atari = level == 1 && g_rand_double (self->random) < CHANCE_TO_MISS_ATARI;

  /* A search would play for territory, so the levels that have one trust the network instead. */
  Level without_search = levels[MIN (level, LAST_LEVEL_WITHOUT_SEARCH) - 1];

  qs_bot_capture_go_narrow (game, misses_atari ? 1 : capture_depths[level - 1], evaluation);

  QsGoPoint wanted =
      choose (self, game, evaluation, &without_search, (QsBotLimits){ 0 }, NULL).point;
  QsGoPoint point = qs_bot_ending_choose_move (self->workspace, game, evaluation, wanted, FALSE);
  return point != QS_GO_PASS ? point : qs_bot_capture_go_attack_dead (game, evaluation);
}

/* Under territory rules, each liberty that it fills in its own territory costs a point. */
static int
count_cost_of_capture (const QsBotGame *game, const QsGoDead *dead)
{
  const QsGoBoard *board = qs_go_position_get_board (game->position);
  QsGoColor opponent = qs_go_opponent (qs_go_position_get_turn (game->position));
  int cost = 0;

  if (!qs_go_rules_get (game->setup.rule_set)->counts_territory)
    return 0;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++) {
    if (qs_go_board_get (board, point) != QS_GO_EMPTY)
      continue;
    for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++) {
      QsGoPoint beside = qs_go_point_neighbour (point, direction);

      if (dead->at[beside] && qs_go_board_get (board, beside) == opponent) {
        cost++;
        break;
      }
    }
  }
  return cost;
}

/* A move toward capturing the opponent's dead stones, or a pass. It leaves them for the count if
 * taking them would give the game away. */
static QsGoPoint
show_dead_stones (QsBotPlayer *self, const QsBotGame *game)
{
  QsGoColor turn = qs_go_position_get_turn (game->position);
  g_autoptr (QsGoPosition) position = qs_go_position_copy (game->position);
  QsGoDead dead = { 0 };
  QsGoScore score;

  qs_bot_find_dead (self->network, qs_go_position_get_board (position), &dead);
  qs_go_score_count (&score, position, &game->setup, &dead);

  double lead = score.sides[turn].total - score.sides[qs_go_opponent (turn)].total;
  if (score.sides[turn].dead_stones == 0 ||
      (lead >= 0 && lead <= count_cost_of_capture (game, &dead)))
    return QS_GO_PASS;

  /* The opponent's pass must not make the game look finished. */
  if (qs_go_position_get_passes (position) > 0)
    qs_go_position_set_up (position, NULL, 0, turn);

  QsGoPoint point = qs_bot_ending_choose_capture (
      self->workspace, &(QsBotGame){ .setup = game->setup, .position = position }, &dead);
  return qs_go_position_check (game->position, qs_go_move (turn, point)) == QS_GO_LEGAL
             ? point
             : QS_GO_PASS;
}

/* For when the human network is missing, or has no time to answer. */
static const Level *
find_level_like (int rank)
{
  int n_weaker = QS_BOT_WEAKEST_RANK - rank;

  return &levels[MIN (2 + n_weaker / 4, LAST_LEVEL_WITHOUT_SEARCH - 1)];
}

/* People hold out long, since their opponents err too. */
static gboolean
would_person_resign (QsBotPlayer *self, const QsBotGame *game, QsBotChoice choice)
{
  double share = (double) qs_bot_game_get_area (game) / QS_BOT_MAX_AREA;
  gboolean hopeless = is_hopeless (game, &levels[QS_BOT_N_LEVELS - 1], choice) &&
                      -choice.score > PERSON_HOPELESS_POINTS * sqrt (share);

  return should_resign (self, game, hopeless,
                        MAX (HOPELESS_TURNS, (int) (PERSON_HOPELESS_TURNS * share)));
}

static QsBotDecision
imitate (QsBotPlayer *self, const QsBotGame *game, const QsBotEvaluation *evaluation,
         QsBotPlayOptions options, GCancellable *cancellable)
{
  gboolean is_black = qs_go_position_get_turn (game->position) == QS_GO_BLACK;
  const Level *level =
      find_level_like (is_black ? options.profile.black_rank : options.profile.white_rank);
  QsBotChoice choice = choose (self, game, evaluation, level, options.limits, cancellable);
  QsBotEffort effort = {
    .n_threads = self->n_threads,
    .deadline = options.is_on_clock ? qs_bot_get_time_in (options.limits.seconds) : 0,
    .cancellable = cancellable,
  };
  QsGoPoint wanted = QS_GO_NO_POINT;

  if (self->human_workspace != NULL) {
    qs_bot_workspace_set_effort (self->human_workspace, effort);
    wanted = qs_bot_imitation_choose (self->human_workspace, game, options.profile, evaluation,
                                      self->random);
  }
  return (QsBotDecision){
    .point = qs_bot_ending_choose_move (self->workspace, game, evaluation,
                                        wanted != QS_GO_NO_POINT ? wanted : choice.point,
                                        options.captures_dead),
    .resigns = would_person_resign (self, game, choice),
    .lead = choice.score,
  };
}

QsBotDecision
qs_bot_player_decide (QsBotPlayer *self, const QsBotGame *game, QsBotPlayOptions options,
                      GCancellable *cancellable)
{
  QsBotDecision decision = { .point = QS_GO_PASS };

  g_return_val_if_fail (self != NULL && game != NULL, decision);
  g_return_val_if_fail (options.level >= 1 && options.level <= QS_BOT_N_LEVELS, decision);

  const Level *level = &levels[options.level - 1];
  int symmetry = g_rand_int_range (self->random, 0, QS_BOT_N_SYMMETRIES);
  QsBotEvaluation evaluation;

  qs_bot_evaluate (self->workspace, game, symmetry, &evaluation);
  qs_bot_restrictions_apply (options.restrictions, game, 0, &evaluation);
  if (game->setup.capture_goal > 0)
    return (QsBotDecision){ .point =
                                choose_for_capture_go (self, game, &evaluation, options.level) };

  if (options.profile.kind != QS_BOT_PROFILE_NONE)
    return imitate (self, game, &evaluation, options, cancellable);

  qs_bot_search_set_restrictions (self->search, options.restrictions);
  if (self->large_search != NULL)
    qs_bot_search_set_restrictions (self->large_search, options.restrictions);

  QsBotChoice choice = choose (self, game, &evaluation, level, options.limits, cancellable);

  decision.point = qs_bot_ending_choose_move (self->workspace, game, &evaluation, choice.point,
                                              options.captures_dead);
  if (options.level > QS_BOT_LAST_BEGINNER_LEVEL)
    decision.resigns =
        should_resign (self, game, is_hopeless (game, level, choice), HOPELESS_TURNS);
  else if (decision.point == QS_GO_PASS &&
           (options.restrictions == NULL || options.restrictions->len == 0))
    decision.point = show_dead_stones (self, game);
  decision.lead = choice.score;
  return decision;
}

double
qs_bot_budget_seconds (const QsBotGame *game, const QsGoTiming *timing, QsGoClock clock)
{
  int n_empty = qs_bot_game_get_area (game) - qs_bot_game_count_stones (game);
  double share = clock.seconds / (FEWEST_MOVES_LEFT + n_empty / 3.0);
  int moves_per_period = timing->kind == QS_GO_TIMING_CANADIAN ? timing->count : 1;
  double extra = timing->extra_seconds / moves_per_period;

  if (clock.count > 0 && timing->kind == QS_GO_TIMING_BYO_YOMI)
    return SHARE_OF_PERIOD * clock.seconds - LAG_SECONDS;
  if (clock.count > 0)
    return SHARE_OF_PERIOD * clock.seconds / clock.count - LAG_SECONDS;

  /* Fischer's seconds come only after the move. */
  if (timing->kind == QS_GO_TIMING_FISCHER)
    extra = MIN (extra, clock.seconds / 2);
  return share + SHARE_OF_PERIOD * extra - LAG_SECONDS;
}

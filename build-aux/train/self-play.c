#include "self-play.h"

#include "qs-bot-weak-policy.h"
#include "qs-go-handicap.h"

#include <math.h>

#define HANDICAP_CHANCE 0.2
#define ODD_KOMI_CHANCE 0.4
#define CLOSE_GAME_CHANCE 0.5
#define KOMI_CHANGE_CHANCE 0.15 /* At each move of a close game. */
#define WEAK_GAME_CHANCE 0.45
#define STUBBORN_CHANCE 0.2
#define MOST_REFUSED_PASSES 10
#define STRAY_MOVE_CHANCE 0.012
#define STRAY_PASS_CHANCE 0.006
#define OPENING_SHARE 0.04 /* Of the area, in moves. */
#define OPENING_TEMPERATURE 1.5
#define MOST_MOVES_A_POINT 2

typedef struct {
  int width;
  int height;
  int n_games; /* Of every hundred. */
} Shape;

/* Training turns them, so a rectangle need only lie one way. */
static const Shape shapes[] = {
  { 9, 9, 36 },  { 13, 13, 19 }, { 19, 19, 15 }, { 3, 3, 1 },   { 4, 4, 2 },
  { 5, 5, 3 },   { 6, 6, 3 },    { 7, 7, 4 },    { 8, 8, 2 },   { 11, 11, 3 },
  { 15, 15, 1 }, { 17, 17, 1 },  { 7, 5, 2 },    { 9, 2, 1 },   { 10, 7, 2 },
  { 13, 9, 2 },  { 16, 12, 1 },  { 19, 5, 1 },   { 19, 13, 1 },
};

static Shape
draw_shape (GRand *random)
{
  const Shape *shape = shapes;

  for (int left = g_rand_int_range (random, 0, 100); left >= shape->n_games; shape++)
    left -= shape->n_games;
  return *shape;
}

/* Mostly a few points either way, and now and then many. */
static double
draw_komi_offset (GRand *random, const QsGoSetup *setup)
{
  double size = -log (1 - g_rand_double (random)) * sqrt (setup->width * setup->height) / 3;

  return g_rand_boolean (random) ? size : -size;
}

static double
round_komi (double komi)
{
  return round (2 * komi) / 2;
}

static QsGoSetup
draw_setup (GRand *random)
{
  Shape shape = draw_shape (random);
  QsGoSetup setup = { shape.width, shape.height, .rule_set = QS_GO_RULES_JAPANESE };
  int most_stones = qs_go_handicap_get_max (setup.width, setup.height, FALSE);

  if (g_rand_boolean (random))
    setup.rule_set = g_rand_int_range (random, QS_GO_RULES_CHINESE, QS_GO_N_RULES);
  if (happens (random, HANDICAP_CHANCE))
    setup.handicap = g_rand_int_range (random, 1, MIN (most_stones, setup.height / 2) + 1);
  setup.komi = qs_go_rules_suggest_komi (setup.rule_set, setup.handicap);
  if (happens (random, ODD_KOMI_CHANCE))
    setup.komi = round_komi (setup.komi + draw_komi_offset (random, &setup));
  return setup;
}

static Style
draw_style (GRand *random, gboolean is_weak)
{
  Style style = { .temperature = g_rand_double_range (random, 0.6, 1.1) };

  if (is_weak)
    style.attention = exp (g_rand_double_range (random, log (0.04), log (0.5)));
  if (happens (random, STUBBORN_CHANCE))
    style.n_passes_to_refuse = g_rand_int_range (random, 1, MOST_REFUSED_PASSES + 1);
  return style;
}

static void
place_handicap (const QsBotGame *game)
{
  QsGoMove stones[QS_BOT_MAX_AREA];
  QsGoPoints points;

  qs_go_handicap_find_points (game->setup.width, game->setup.height, game->setup.handicap, &points);
  for (int i = 0; i < points.length; i++)
    stones[i] = (QsGoMove){ QS_GO_BLACK, points.items[i] };
  qs_go_position_set_up (game->position, stones, points.length, QS_GO_WHITE);
}

void
self_play_init (SelfPlay *self, GRand *random)
{
  QsGoSetup setup = draw_setup (random);
  gboolean is_weak = happens (random, WEAK_GAME_CHANCE);

  *self = (SelfPlay){ { setup, qs_go_position_new (setup.width, setup.height, setup.rule_set) },
                      random,
                      .stays_close = happens (random, CLOSE_GAME_CHANCE) };
  self->styles[QS_GO_BLACK] = draw_style (random, is_weak);
  self->styles[QS_GO_WHITE] = draw_style (random, is_weak && happens (random, 0.7));
  if (setup.handicap > 1)
    place_handicap (&self->game);
}

void
self_play_clear (SelfPlay *self)
{
  g_clear_pointer (&self->game.position, qs_go_position_free);
}

/* An infinite @temperature makes all legal moves alike. */
static QsGoPoint
draw_move (const SelfPlay *self, const QsBotEvaluation *opinion, double temperature,
           gboolean may_pass)
{
  QsGoPoint point = QS_GO_PASS;
  double total = 0;

  for (int i = 0; i < qs_bot_game_get_area (&self->game) + may_pass; i++) {
    double weight = opinion->policy[i] > 0 ? pow (opinion->policy[i], 1 / temperature) : 0;

    total += weight;
    if (weight > 0 && happens (self->random, weight / total))
      point = qs_bot_point_at (&self->game.setup, i);
  }
  return point;
}

static QsGoPoint
choose_move (SelfPlay *self, const QsBotEvaluation *opinion)
{
  const QsBotGame *game = &self->game;
  Style *style = &self->styles[qs_go_position_get_turn (game->position)];

  if (qs_go_position_get_passes (game->position) == 0 && happens (self->random, STRAY_PASS_CHANCE))
    return QS_GO_PASS;
  if (happens (self->random, STRAY_MOVE_CHANCE))
    return draw_move (self, opinion, INFINITY, FALSE);
  if (qs_go_position_get_n_steps (game->position) < OPENING_SHARE * qs_bot_game_get_area (game))
    return draw_move (self, opinion, OPENING_TEMPERATURE, FALSE);

  QsGoPoint point =
      style->attention > 0
          ? qs_bot_weak_policy_choose (
                game, opinion, (QsBotWeakPolicy){ style->attention, INFINITY }, self->random)
          : draw_move (self, opinion, style->temperature, TRUE);
  if (point == QS_GO_PASS && style->n_passes_to_refuse-- > 0)
    return draw_move (self, opinion, style->temperature, FALSE);
  return point;
}

gboolean
self_play_advance (SelfPlay *self, const QsBotEvaluation *opinion)
{
  QsGoSetup *setup = &self->game.setup;
  QsGoPosition *position = self->game.position;
  int area = qs_bot_game_get_area (&self->game);

  if (qs_go_position_get_passes (position) >= 2 || qs_go_position_is_in_cycle (position) ||
      (int) qs_go_position_get_n_steps (position) > MOST_MOVES_A_POINT * area)
    return FALSE;

  qs_go_position_play (
      position, (QsGoMove){ qs_go_position_get_turn (position), choose_move (self, opinion) },
      NULL);
  if (self->stays_close && happens (self->random, KOMI_CHANGE_CHANCE)) {
    double komi = setup->komi - opinion->lead + draw_komi_offset (self->random, setup);

    setup->komi = round_komi (CLAMP (komi, -area / 3.0, area / 3.0));
  }
  return TRUE;
}

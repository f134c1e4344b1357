#include "qs-gtp-handicap.h"

#include "qs-bot-evaluator.h"
#include "qs-go-handicap.h"

static const char *
check_handicap (const QsGtp *self, int count, gboolean free_placement)
{
  if (qs_bot_game_count_stones (&self->game) > 0)
    return "board not empty";
  if (count < 2 || count > qs_go_handicap_get_max (self->game.setup.width, self->game.setup.height,
                                                   free_placement))
    return "invalid number of stones";
  return NULL;
}

static void
place_stones (QsGtp *self, const QsGoPoints *points, QsGoColor turn)
{
  QsGoMove stones[QS_BOT_MAX_AREA];

  for (int i = 0; i < points->length; i++)
    stones[i] = qs_go_move (QS_GO_BLACK, points->items[i]);
  qs_gtp_start_game (self, self->game.setup);
  qs_go_position_set_up (self->game.position, stones, points->length, turn);
  self->placed_handicap = points->length;
  qs_gtp_update_handicap (self);
}

static QsGoPoint
choose_handicap_point (const QsGtp *self, QsBotWorkspace *workspace)
{
  QsBotEvaluation evaluation;
  int best = 0;

  qs_bot_evaluate (workspace, &self->game, 0, &evaluation);
  for (int i = 1; i < self->game.setup.width * self->game.setup.height; i++)
    if (evaluation.policy[i] > evaluation.policy[best])
      best = i;
  return qs_bot_point_at (&self->game.setup, best);
}

/* With free placement the star points come first, and then the bot's own choices. */
static const char *
place_handicap (QsGtp *self, const char *argument, gboolean free_placement, GString *reply)
{
  QsGoSetup setup = self->game.setup;
  int n_fixed = qs_go_handicap_get_max (setup.width, setup.height, FALSE);
  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (self->networks.quick);
  QsGoPoints points = { 0 };
  int count = 0;
  if (!qs_gtp_parse_integer (argument, &count))
    return QS_GTP_SYNTAX_ERROR;

  const char *failure = check_handicap (self, count, free_placement);
  if (failure != NULL)
    return failure;
  if (n_fixed >= 2)
    qs_go_handicap_find_points (setup.width, setup.height, MIN (count, n_fixed), &points);
  while (points.length < count) {
    place_stones (self, &points, QS_GO_BLACK);
    qs_go_points_add (&points, choose_handicap_point (self, workspace));
  }

  place_stones (self, &points, QS_GO_WHITE);
  for (int i = 0; i < points.length; i++)
    qs_gtp_append_vertex (self, points.items[i], reply);
  return NULL;
}

const char *
qs_gtp_fixed_handicap (QsGtp *self, char **arguments, GString *reply)
{
  return place_handicap (self, arguments[0], FALSE, reply);
}

const char *
qs_gtp_place_free_handicap (QsGtp *self, char **arguments, GString *reply)
{
  return place_handicap (self, arguments[0], TRUE, reply);
}

const char *
qs_gtp_set_free_handicap (QsGtp *self, char **arguments, GString *reply)
{
  const char *failure = check_handicap (self, (int) g_strv_length (arguments), TRUE);
  QsGoPoints points = { 0 };

  if (failure != NULL)
    return failure;

  for (; *arguments != NULL; arguments++) {
    QsGoPoint point = qs_gtp_parse_vertex (self, *arguments);

    if (!qs_go_point_is_intersection (point) || qs_go_points_contain (&points, point))
      return "bad vertex list";
    qs_go_points_add (&points, point);
  }
  place_stones (self, &points, QS_GO_WHITE);
  return NULL;
}

/* The commands for the end of a game. */
#include "qs-bot-dead.h"
#include "qs-go-region.h"
#include "qs-gtp.h"

static QsGoDead
find_dead (const QsGtp *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->game.position);
  QsGoDead dead = { 0 };

  qs_go_dead_add_hopeless (&dead, board, self->game.setup.rule_set);
  qs_bot_find_dead (self->network, board, &dead);
  return dead;
}

const char *
qs_gtp_final_score (QsGtp *self, char **arguments, GString *reply)
{
  QsGoDead dead = find_dead (self);
  QsGoScore score;

  qs_go_score_count (&score, self->game.position, &self->game.setup, &dead);

  g_autofree char *result = qs_go_score_dup_result (&score);
  g_string_append (reply, result);
  return NULL;
}

/* A group to a line. Stones in seki are listed as alive, which the protocol allows. */
const char *
qs_gtp_final_status_list (QsGtp *self, char **arguments, GString *reply)
{
  gboolean wants_dead = g_str_equal (arguments[0], "dead");

  if (!wants_dead && !g_str_equal (arguments[0], "alive"))
    return g_str_equal (arguments[0], "seki") ? NULL : QS_GTP_SYNTAX_ERROR;

  QsGoDead dead = find_dead (self);
  QS_GO_FOREACH_PLAYER (color) {
    QsGoRegionWalk walk = { .board = qs_go_position_get_board (self->game.position),
                            .contents = QS_GO_BIT (color) };
    const QsGoPoints *stones = &walk.region.points;

    while (qs_go_region_walk_next (&walk))
      for (int i = 0; i < stones->length && dead.at[stones->items[0]] == wants_dead; i++)
        g_string_append_printf (reply, "%s%s",
                                i > 0            ? " "
                                : reply->len > 0 ? "\n"
                                                 : "",
                                qs_go_point_name (stones->items[i], self->game.setup.height).text);
  }
  return NULL;
}

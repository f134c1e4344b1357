#include "qs-gtp-score.h"

#include "qs-go-region.h"
#include "qs-life-count.h"

QsGoDead
qs_gtp_find_dead (const QsGtp *self)
{
  const QsGoBoard *board = qs_go_position_get_board (self->game.position);
  QsGoDead dead = { 0 };

  qs_go_dead_add_certain (&dead, board, self->game.setup.rule_set);
  qs_life_find_dead (self->networks.quick, board, &dead);
  return dead;
}

static QsGoResult
find_result (const QsGtp *self)
{
  if (qs_go_position_has_stopped_in_cycle (self->game.position))
    return (QsGoResult){ .kind = QS_GO_RESULT_VOID };

  QsGoDead dead = qs_gtp_find_dead (self);
  QsGoScore score;

  qs_go_score_count (&score, self->game.position, &self->game.setup, &dead);
  return qs_go_score_get_result (&score);
}

const char *
qs_gtp_final_score (QsGtp *self, char **arguments, GString *reply)
{
  g_autofree char *result = qs_go_result_format (find_result (self));

  g_string_append (reply, result);
  return NULL;
}

static void
append_group (const QsGtp *self, const QsGoPoints *stones, GString *reply)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < stones->length; i++)
    qs_gtp_append_vertex (self, stones->items[i], line);
  if (reply->len > 0)
    g_string_append_c (reply, '\n');
  g_string_append (reply, line->str);
}

/* A group to a line. Stones in seki are listed as alive, which the protocol allows. */
const char *
qs_gtp_final_status_list (QsGtp *self, char **arguments, GString *reply)
{
  gboolean wants_dead = g_str_equal (arguments[0], "dead");

  if (g_str_equal (arguments[0], "seki"))
    return NULL;
  if (!wants_dead && !g_str_equal (arguments[0], "alive"))
    return QS_GTP_SYNTAX_ERROR;

  QsGoDead dead = qs_gtp_find_dead (self);
  QS_GO_FOREACH_PLAYER (color) {
    QsGoRegionWalk walk = { .board = qs_go_position_get_board (self->game.position),
                            .contents = QS_GO_BIT (color) };
    const QsGoPoints *stones = &walk.region.points;

    while (qs_go_region_walk_next (&walk))
      if (dead.at[stones->items[0]] == wants_dead)
        append_group (self, stones, reply);
  }
  return NULL;
}

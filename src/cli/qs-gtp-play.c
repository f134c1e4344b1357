#include "qs-gtp-play.h"

#include "qs-bot-ending.h"
#include "qs-cli.h"
#include "qs-gtp-score.h"

#include <glib/gi18n.h>

/* The controller is the referee, and GTP has no way to tell us its rules. */
static gboolean
is_legal_under_any_rules (const QsGoPosition *position, QsGoMove move)
{
  QsGoVerdict verdict = qs_go_position_check (position, move);
  QsGoBoard board = *qs_go_position_get_board (position);
  QsGoCapture capture;

  if (verdict != QS_GO_ILLEGAL_SUICIDE)
    return verdict == QS_GO_LEGAL || verdict == QS_GO_ILLEGAL_SUPERKO;
  qs_go_board_play (&board, move, &capture);
  return capture.stones.length > 1;
}

const char *
qs_gtp_play (QsGtp *self, char **arguments, GString *reply)
{
  QsGoMove move =
      qs_go_move (qs_gtp_parse_color (arguments[0]), qs_gtp_parse_vertex (self, arguments[1]));

  /* A vertex of a larger board is well formed, and only illegal. */
  QsGoPoint vertex = qs_go_move_from_name (arguments[1], QS_GO_GTP_MAX_SIZE, QS_GO_GTP_MAX_SIZE);
  if (move.color == QS_GO_EMPTY || vertex == QS_GO_NO_POINT)
    return QS_GTP_SYNTAX_ERROR;
  if (!is_legal_under_any_rules (self->game.position, move))
    return "illegal move";
  qs_gtp_make_move (self, move, qs_go_position_get_n_steps (self->game.position));
  return NULL;
}

const char *
qs_gtp_undo (QsGtp *self, char **arguments, GString *reply)
{
  if (self->moves->len == 0)
    return "cannot undo";

  guint last = self->moves->len - 1;
  qs_go_position_rewind (self->game.position,
                         g_array_index (self->moves, QsGtpMove, last).steps_before);
  g_array_set_size (self->moves, last);
  qs_gtp_update_handicap (self);
  return NULL;
}

/* It runs its own clock too, for controllers that send no time_left. */
static QsBotDecision
decide (QsGtp *self, QsGtpTurn turn)
{
  QsBotPlayOptions options = self->options;
  QsGoClock *clock = &self->clocks[turn.color];
  g_autoptr (GTimer) timer = g_timer_new ();

  options.restrictions = turn.restrictions;
  options.is_on_clock = self->timing.kind != QS_GO_TIMING_NONE || clock->seconds > 0;
  if (options.is_on_clock)
    options.limits.seconds = qs_bot_budget_seconds (&self->game, &self->timing, *clock);

  QsBotDecision decision = qs_bot_player_decide (self->player, &self->game, options, NULL);
  if (turn.cleans_up && decision.point == QS_GO_PASS) {
    g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (self->networks.quick);
    QsGoDead dead = qs_gtp_find_dead (self);

    decision.point = qs_bot_ending_choose_capture (workspace, &self->game, &dead);
  }
  *clock = qs_go_clock_run (*clock, &self->timing, g_timer_elapsed (timer, NULL));
  *clock = qs_go_clock_press (*clock, &self->timing);
  return decision;
}

void
qs_gtp_take_turn (QsGtp *self, QsGtpTurn turn, GString *reply)
{
  QsGoPosition *position = self->game.position;
  guint steps_before = qs_go_position_get_n_steps (position);
  QsBotDecision decision = { .point = QS_GO_PASS };

  /* The passes that led to a dispute must not make the game look finished. */
  if (turn.color != qs_go_position_get_turn (position) ||
      (turn.cleans_up && qs_go_position_get_passes (position) > 0))
    qs_go_position_set_up (position, NULL, 0, turn.color);

  /* The protocol has no way to end a game with no result, so passing must do. */
  if (qs_go_position_has_stopped_in_cycle (position))
    qs_cli_warn (_ ("The same position has come back, and play could go on for ever. Under these "
                    "rules the game has no result, so Queenstone passes."));
  else
    decision = decide (self, turn);

  if (decision.resigns && turn.may_resign) {
    qs_go_position_rewind (position, steps_before);
    g_string_append (reply, "resign");
  } else {
    qs_gtp_make_move (self, qs_go_move (turn.color, decision.point), steps_before);
    qs_gtp_append_vertex (self, decision.point, reply);
  }
}

const char *
qs_gtp_genmove (QsGtp *self, char **arguments, GString *reply)
{
  QsGtpTurn turn = { .color = qs_gtp_parse_color (arguments[0]), .may_resign = TRUE };

  if (turn.color == QS_GO_EMPTY)
    return QS_GTP_SYNTAX_ERROR;
  qs_gtp_take_turn (self, turn, reply);
  return NULL;
}

const char *
qs_gtp_genmove_cleanup (QsGtp *self, char **arguments, GString *reply)
{
  QsGtpTurn turn = { .color = qs_gtp_parse_color (arguments[0]), .cleans_up = TRUE };

  if (turn.color == QS_GO_EMPTY)
    return QS_GTP_SYNTAX_ERROR;
  qs_gtp_take_turn (self, turn, reply);
  return NULL;
}

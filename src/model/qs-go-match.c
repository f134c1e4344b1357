#include "qs-go-game-private.h"
#include "qs-go-game-properties.h"
#include "qs-go-match-private.h"
#include "qs-go-value.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (QsGoMatch, qs_go_match, G_TYPE_OBJECT)

enum {
  CHANGED,
  SEATING_CHANGED,
  TROUBLED,
  CONCEDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_engines_turn (QsGoMatch *self)
{
  return !self->suspended &&
         !qs_go_player_is_person (qs_go_players_get (self->players, qs_go_match_get_turn (self)));
}

static const QsGoNode *
get_leaf (QsGoMatch *self)
{
  return qs_go_cursor_get_bookmark (qs_go_game_get_cursor (self->game)).leaf;
}

/* The clocks */

static double
count_seconds_spent (QsGoMatch *self)
{
  gint64 running = self->flag_source != 0 ? g_get_monotonic_time () - self->start_time : 0;

  return self->seconds_spent + (double) running / G_USEC_PER_SEC;
}

static void
stop_clock (QsGoMatch *self)
{
  self->seconds_spent = count_seconds_spent (self);
  g_clear_handle_id (&self->flag_source, g_source_remove);
}

static void
flag_fell_cb (gpointer user_data)
{
  QsGoMatch *self = user_data;

  self->seconds_spent = count_seconds_spent (self);
  self->flag_source = 0;
  qs_go_match_concede (self, qs_go_match_get_turn (self), QS_GO_CONCESSION_TIME);
}

void
qs_go_match_start_clock (QsGoMatch *self)
{
  QsGoTiming timing = qs_go_match_get_timing (self);

  if (timing.kind == QS_GO_TIMING_NONE || qs_go_game_get_phase (self->game) != QS_GO_PHASE_PLAY)
    return;
  if (self->spent_node != qs_go_game_get_node (self->game))
    self->seconds_spent = 0;
  self->spent_node = qs_go_game_get_node (self->game);

  double reserve =
      qs_go_clock_get_reserve (qs_go_match_get_clock (self, qs_go_match_get_turn (self)), &timing);
  self->start_time = g_get_monotonic_time ();
  self->flag_source =
      g_timeout_add_once ((guint) MIN (ceil (reserve * 1000), G_MAXINT), flag_fell_cb, self);
  g_signal_emit (self, signals[CHANGED], 0);
}

QsGoTiming
qs_go_match_get_timing (QsGoMatch *self)
{
  return self->timed ? qs_go_timing_from_root (qs_go_game_get_root (self->game))
                     : (QsGoTiming){ 0 };
}

QsGoClock
qs_go_match_get_clock (QsGoMatch *self, QsGoColor color)
{
  QsGoTiming timing = qs_go_match_get_timing (self);
  QsGoClock clock = qs_go_clock_start (&timing);
  gboolean is_due =
      color == qs_go_match_get_turn (self) && self->spent_node == qs_go_game_get_node (self->game);

  qs_go_clock_read (&clock, qs_go_game_get_cursor (self->game), color);
  return qs_go_clock_run (clock, &timing, is_due ? count_seconds_spent (self) : 0);
}

QsGoColor
qs_go_match_get_ticking (QsGoMatch *self)
{
  return self->flag_source != 0 ? qs_go_match_get_turn (self) : QS_GO_EMPTY;
}

/* Whose turn it is */

QsGoColor
qs_go_match_get_turn (QsGoMatch *self)
{
  return qs_go_game_get_phase (self->game) == QS_GO_PHASE_HANDICAP
             ? QS_GO_BLACK
             : qs_go_position_get_turn (qs_go_game_get_position (self->game));
}

QsGoMatchStatus
qs_go_match_get_status (QsGoMatch *self)
{
  const QsGoNode *node = qs_go_game_get_node (self->game);
  QsGoPhase phase = qs_go_game_get_phase (self->game);

  if (self->suspended)
    return QS_GO_MATCH_SUSPENDED;
  if (node != self->live_node && node->first_child != NULL)
    return QS_GO_MATCH_LOOKING_BACK;
  if (phase == QS_GO_PHASE_CONCEDED || phase == QS_GO_PHASE_BOTH_PASSED ||
      (node != self->live_node && qs_go_game_is_result_at (self->game, node)))
    return QS_GO_MATCH_OVER;
  if (self->paused)
    return QS_GO_MATCH_PAUSED;
  if (is_engines_turn (self))
    return self->has_failed ? QS_GO_MATCH_ENGINE_FAILED : QS_GO_MATCH_ENGINE_THINKS;
  return QS_GO_MATCH_PERSON_THINKS;
}

void
qs_go_match_update (QsGoMatch *self)
{
  stop_clock (self);
  qs_go_match_stop_asking (self);
  if (self->changing)
    return;

  QsGoMatchStatus status = qs_go_match_get_status (self);
  if (status == QS_GO_MATCH_ENGINE_THINKS)
    qs_go_match_ask_engine (self);
  else if (status == QS_GO_MATCH_PERSON_THINKS)
    qs_go_match_start_clock (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
begin_change (QsGoMatch *self)
{
  self->changing = TRUE;
  qs_go_match_update (self);
}

static void
end_change (QsGoMatch *self, gboolean goes_on_here)
{
  self->changing = FALSE;
  self->live_node = goes_on_here ? qs_go_game_get_node (self->game) : NULL;
  qs_go_match_update (self);
}

static void
position_changed_cb (QsGoMatch *self)
{
  if (self->live_node != qs_go_game_get_node (self->game))
    self->live_node = NULL;
  qs_go_match_update (self);
}

static gboolean
is_pass (const QsGoNode *node)
{
  return node != NULL && qs_go_node_get_move (node).point == QS_GO_PASS;
}

gboolean
qs_go_match_is_under_way (QsGoMatch *self)
{
  const QsGoNode *leaf = get_leaf (self);

  return (self->timed || qs_go_players_include_engine (self->players)) && leaf->parent != NULL &&
         !(is_pass (leaf) && is_pass (leaf->parent)) && !qs_go_game_is_result_at (self->game, leaf);
}

/* Moves */

gboolean
qs_go_match_make_move (QsGoMatch *self, QsGoPoint point, GError **error)
{
  QsGoTiming timing = qs_go_match_get_timing (self);
  QsGoClock clock =
      qs_go_clock_press (qs_go_match_get_clock (self, qs_go_match_get_turn (self)), &timing);

  if (!qs_go_game_can_play (self->game, point, error))
    return FALSE;

  begin_change (self);
  self->paused = FALSE;
  self->spent_node = NULL;
  qs_go_game_play_timed (self->game, point, timing.kind != QS_GO_TIMING_NONE ? &clock : NULL, NULL);
  end_change (self, TRUE);
  return TRUE;
}

void
qs_go_match_concede (QsGoMatch *self, QsGoColor loser, QsGoConcession how)
{
  begin_change (self);
  qs_go_match_forget_trouble (self);
  qs_go_game_concede (self->game, loser, how);
  end_change (self, FALSE);
  g_signal_emit (self, signals[CONCEDED], 0, loser);
}

gboolean
qs_go_match_can_play (QsGoMatch *self, QsGoPoint point, GError **error)
{
  if (!is_engines_turn (self))
    return qs_go_game_can_play (self->game, point, error);

  return qs_go_game_refuse (qs_go_match_get_status (self) == QS_GO_MATCH_OVER
                                ? QS_GO_GAME_ERROR_CONCEDED
                                : QS_GO_GAME_ERROR_NOT_YOUR_TURN,
                            error);
}

gboolean
qs_go_match_play (QsGoMatch *self, QsGoPoint point, GError **error)
{
  if (self->suspended)
    return qs_go_game_play (self->game, point, error);
  return qs_go_match_can_play (self, point, error) && qs_go_match_make_move (self, point, error);
}

gboolean
qs_go_match_can_resign (QsGoMatch *self)
{
  return qs_go_game_can_resign (self->game) && (qs_go_player_is_person (self->players.black) ||
                                                qs_go_player_is_person (self->players.white));
}

void
qs_go_match_resign (QsGoMatch *self)
{
  QsGoColor person = qs_go_players_find_lone_person (self->players);

  g_return_if_fail (qs_go_match_can_resign (self));

  qs_go_match_concede (self, person != QS_GO_EMPTY ? person : qs_go_match_get_turn (self),
                       QS_GO_CONCESSION_RESIGNATION);
}

static void
step_to_person (QsGoMatch *self, gboolean (*can_step) (QsGoGame *), void (*step) (QsGoGame *))
{
  gboolean has_person = qs_go_players_find_lone_person (self->players) != QS_GO_EMPTY;

  begin_change (self);
  do
    step (self->game);
  while (has_person && is_engines_turn (self) && can_step (self->game));

  /* Two engines would play on at once. */
  if (!has_person && is_engines_turn (self))
    self->paused = TRUE;
  self->spent_node = NULL;
  end_change (self, FALSE);
}

void
qs_go_match_undo (QsGoMatch *self)
{
  step_to_person (self, qs_go_game_can_undo, qs_go_game_undo);
}

void
qs_go_match_redo (QsGoMatch *self)
{
  step_to_person (self, qs_go_game_can_redo, qs_go_game_redo);
}

/* Who plays, and whether */

gboolean
qs_go_match_can_pause (QsGoMatch *self)
{
  return qs_go_match_get_status (self) >= QS_GO_MATCH_ENGINE_THINKS &&
         (self->timed || qs_go_players_include_engine (self->players));
}

void
qs_go_match_set_paused (QsGoMatch *self, gboolean paused)
{
  self->paused = paused;
  qs_go_match_update (self);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

void
qs_go_match_set_suspended (QsGoMatch *self, gboolean suspended)
{
  g_return_if_fail (suspended || self->settings != NULL);

  self->suspended = suspended;
  qs_go_match_update (self);
}

QsGoSeating
qs_go_match_get_seating (QsGoMatch *self)
{
  gboolean is_due = self->spent_node == get_leaf (self);

  return (QsGoSeating){ self->players, self->timed, is_due ? count_seconds_spent (self) : 0 };
}

/* The record follows a change of engine. It keeps a name that anyone else gave. */
static void
replace_player (QsGoMatch *self, QsGoColor color, QsGoPlayer player)
{
  QsGoPlayer old = qs_go_players_get (self->players, color);
  const char *id = color == QS_GO_BLACK ? "PB" : "PW";
  g_autofree char *recorded = qs_go_node_dup_text (qs_go_game_get_root (self->game), id);
  g_autofree char *old_name = qs_go_player_dup_name (old);
  g_autofree char *name = qs_go_player_dup_name (player);

  if (qs_go_player_equal (old, player))
    return;
  g_clear_object (&self->outside[color]);
  if (g_str_equal (recorded, old_name))
    qs_go_game_set_info (self->game, &(QsGoEntry){ id, name }, 1);
}

void
qs_go_match_set_seating (QsGoMatch *self, QsGoSeating seating)
{
  begin_change (self);
  qs_go_match_forget_trouble (self);
  if (!self->suspended) {
    replace_player (self, QS_GO_BLACK, seating.players.black);
    replace_player (self, QS_GO_WHITE, seating.players.white);
  }
  self->players = seating.players;
  self->timed = seating.timed;
  self->seconds_spent = seating.seconds_spent;
  self->spent_node = qs_go_game_get_node (self->game);
  self->paused = FALSE;
  end_change (self, TRUE);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

/* GObject */

static void
qs_go_match_dispose (GObject *object)
{
  QsGoMatch *self = QS_GO_MATCH (object);

  stop_clock (self);
  qs_go_match_stop_asking (self);
  g_clear_object (&self->outside[QS_GO_BLACK]);
  g_clear_object (&self->outside[QS_GO_WHITE]);
  g_clear_object (&self->bot);
  g_clear_object (&self->settings);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_go_match_parent_class)->dispose (object);
}

static void
qs_go_match_class_init (QsGoMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_match_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[SEATING_CHANGED] = g_signal_new ("seating-changed", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TROUBLED] = g_signal_new ("troubled", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[CONCEDED] = g_signal_new ("conceded", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
qs_go_match_init (QsGoMatch *self)
{
  self->suspended = TRUE;
}

QsGoMatch *
qs_go_match_new (QsGoGame *game)
{
  QsGoMatch *self = g_object_new (QS_TYPE_GO_MATCH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "position-changed", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsGoGame *
qs_go_match_get_game (QsGoMatch *self)
{
  return self->game;
}

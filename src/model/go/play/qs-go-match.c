#include "qs-go-match.h"

#include "qs-go-boxed.h"
#include "qs-go-game-branches.h"
#include "qs-go-game-properties.h"
#include "qs-go-lineup.h"
#include "qs-notifier.h"

#include <glib/gi18n.h>

struct _QsGoMatch {
  GObject parent_instance;

  QsGoGame *game;
  QsGoLineup *lineup;
  QsGoStopwatch *stopwatch;
  QsNotifier *notifier;
  gboolean timed;
  int teaching;

  const QsGoNode *node; /* Where it is being played. Kept only while it is a contest. */
  gboolean node_was_leaf;

  /* Only find_state() turns these into the state. Each outlasts the states that hide it. */
  QsGoMatchState state;
  gboolean suspended;
  gboolean paused;
  char *failure;

  gboolean has_ended; /* Unlike a record that came with its result. */

  QsGoParticipant *mover; /* During a turn. */
  GSignalGroup *mover_signals;
  char *stall_warning;
  gboolean engines_held;
  gboolean in_change; /* Several steps of the game that make one of the match are under way. */
};

G_DEFINE_FINAL_TYPE (QsGoMatch, qs_go_match, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (QsGoMatchState, qs_go_match_state,
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_SUSPENDED, "suspended"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_LOOKING_BACK, "looking-back"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_OVER, "over"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_ENGINE_FAILED, "engine-failed"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_ENGINE_THINKS, "engine-thinks"),
                    G_DEFINE_ENUM_VALUE (QS_GO_MATCH_PERSON_THINKS, "person-thinks"))

enum {
  PROP_STATE = 1,
  PROP_CONTEST,
  PROP_CONCLUDED,
  PROP_CAN_PAUSE,
  PROP_CAN_RESUME,
  PROP_CAN_PASS,
  PROP_CAN_RESIGN,
  PROP_CAN_UNDO,
  PROP_TICKING,
  PROP_TROUBLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  MOVE_MADE,
  SEATING_CHANGED,
  TIME_RUNNING_OUT,
  ENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The state */

static QsGoPlayer
get_player (QsGoMatch *self, QsGoColor color)
{
  return qs_go_players_get (qs_go_lineup_get_players (self->lineup), color);
}

static QsGoColor
find_lone_person (QsGoMatch *self)
{
  return qs_go_players_find_lone_person (qs_go_lineup_get_players (self->lineup));
}

static gboolean
is_engines_turn (QsGoMatch *self)
{
  return !self->suspended &&
         !qs_go_player_is_person (get_player (self, qs_go_match_get_turn (self)));
}

static gboolean
is_looking_back (QsGoMatch *self)
{
  return qs_go_match_get_node (self) != qs_go_game_get_node (self->game);
}

static gboolean
is_at_result (QsGoMatch *self)
{
  return qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game));
}

static QsGoMatchState
find_state (QsGoMatch *self)
{
  if (self->suspended)
    return QS_GO_MATCH_SUSPENDED;
  if (is_looking_back (self))
    return QS_GO_MATCH_LOOKING_BACK;
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED || is_at_result (self) ||
      qs_go_match_find_capture_winner (self) != QS_GO_EMPTY)
    return QS_GO_MATCH_OVER;
  if (self->paused)
    return QS_GO_MATCH_PAUSED;
  if (!is_engines_turn (self))
    return QS_GO_MATCH_PERSON_THINKS;
  return self->failure != NULL ? QS_GO_MATCH_ENGINE_FAILED : QS_GO_MATCH_ENGINE_THINKS;
}

/* Turns */

static void
end_turn (QsGoMatch *self)
{
  qs_go_stopwatch_stop (self->stopwatch);
  if (self->mover != NULL)
    qs_go_participant_end_turn (self->mover);
  g_signal_group_set_target (self->mover_signals, NULL);
  g_clear_object (&self->mover);
  g_clear_pointer (&self->stall_warning, g_free);
}

static void
begin_turn (QsGoMatch *self)
{
  QsGoColor color = qs_go_match_get_turn (self);
  QsGoTurn turn = {
    .game = qs_go_game_to_bot_game (self->game),
    .timing = qs_go_match_get_timing (self),
    .clock = qs_go_match_get_clock (self, color),
    .places_handicap = qs_go_game_get_phase (self->game) == QS_GO_PHASE_HANDICAP,
  };

  self->mover = g_object_ref (qs_go_lineup_get_participant (self->lineup, color));
  g_signal_group_set_target (self->mover_signals, self->mover);
  qs_go_participant_begin_turn (self->mover, &turn);
}

/* Ends the turn that was running, and begins the one that is due now, if any. */
static void
update (QsGoMatch *self)
{
  if (self->in_change)
    return;

  end_turn (self);
  self->state = find_state (self);
  if (self->state == QS_GO_MATCH_PERSON_THINKS ||
      (self->state == QS_GO_MATCH_ENGINE_THINKS && !self->engines_held))
    begin_turn (self);
  qs_notifier_update (self->notifier);
}

static void
begin_change (QsGoMatch *self)
{
  self->in_change = TRUE;
  end_turn (self);
  qs_notifier_update (self->notifier);
}

static void
end_change (QsGoMatch *self)
{
  self->in_change = FALSE;
  update (self);
}

/* The node of play */

static void
move_to (QsGoMatch *self, const QsGoNode *node)
{
  self->node = node;
  self->node_was_leaf = node->first_child == NULL;
  qs_go_stopwatch_set_seconds (self->stopwatch, 0);
}

/* A node that an edit has just taken away is still alive in the history. */
static gboolean
is_in_record (QsGoMatch *self, const QsGoNode *node)
{
  while (node->parent != NULL)
    node = node->parent;
  return node == qs_go_game_get_root (self->game);
}

/* An edit or an undo may take its node away, add moves after it, or give it a result. */
static void
record_edited_cb (QsGoMatch *self)
{
  if (qs_go_match_is_contest (self) && (!is_in_record (self, self->node) ||
                                        (self->node_was_leaf && self->node->first_child != NULL)))
    move_to (self, qs_go_cursor_get_bookmark (qs_go_game_get_cursor (self->game)).leaf);

  if (self->in_change)
    return;
  if (find_state (self) != self->state)
    update (self);
  else
    qs_notifier_update (self->notifier);
}

/* Moves and results */

/* A result no longer holds once a contest goes on from it. */
static void
remove_result (QsGoMatch *self)
{
  if (qs_go_match_is_contest (self) && is_at_result (self))
    qs_go_game_set_info (self->game, &(QsGoEntry){ .id = "RE", .value = "" }, 1);
}

/* The line that is played out is the game, unless the record tells of another that was finished. */
static gboolean
should_promote (QsGoMatch *self)
{
  return qs_go_match_is_contest (self) &&
         qs_go_game_get_result (self->game).kind == QS_GO_RESULT_NONE &&
         !qs_go_node_is_on_main_line (qs_go_game_get_node (self->game));
}

/* Returns whether the move that has just been added ends the game. People who try out moves in a
 * finished record are only studying it, and its result stays. */
static gboolean
declare_result_of_move (QsGoMatch *self)
{
  QsGoColor winner = qs_go_match_find_capture_winner (self);

  if (!qs_go_match_is_contest (self) &&
      qs_go_game_get_result (self->game).kind != QS_GO_RESULT_NONE)
    return FALSE;

  if (winner != QS_GO_EMPTY) {
    qs_go_game_end_with_move (self->game,
                              (QsGoResult){ .kind = QS_GO_RESULT_WIN, .winner = winner });
    return TRUE;
  }

  /* Nothing else would stop an engine from going round for ever. */
  if (qs_go_position_is_in_cycle (qs_go_game_get_position (self->game))) {
    qs_go_game_end_with_move (self->game, (QsGoResult){ .kind = QS_GO_RESULT_VOID });
    return TRUE;
  }
  return FALSE;
}

static void
emit_ended (QsGoMatch *self)
{
  QsGoResult result = qs_go_game_get_result (self->game);

  self->has_ended = TRUE;
  g_signal_emit (self, signals[ENDED], 0, &result);
  qs_notifier_update (self->notifier);
}

static gboolean
make_move (QsGoMatch *self, QsGoPoint point, GError **error)
{
  QsGoMove move = { .color = qs_go_match_get_turn (self), .point = point };
  QsGoTiming timing = qs_go_match_get_timing (self);
  QsGoClock clock = qs_go_clock_press (qs_go_match_get_clock (self, move.color), &timing);
  gboolean is_handicap_stone = qs_go_game_get_phase (self->game) == QS_GO_PHASE_HANDICAP;

  if (!qs_go_game_can_play (self->game, point, error))
    return FALSE;

  begin_change (self);
  self->paused = FALSE;
  remove_result (self);

  guint revision = qs_go_game_get_revision (self->game);
  qs_go_game_play_timed (self->game, point, timing.kind != QS_GO_TIMING_NONE ? &clock : NULL, NULL);

  gboolean is_new_move = qs_go_game_get_revision (self->game) != revision;
  gboolean ends_game = is_new_move && declare_result_of_move (self);
  if (!ends_game && should_promote (self))
    qs_go_game_promote (self->game, is_new_move);
  move_to (self, qs_go_game_get_node (self->game));
  end_change (self);

  if (!is_handicap_stone)
    g_signal_emit (self, signals[MOVE_MADE], 0, &move);
  if (ends_game)
    emit_ended (self);
  return TRUE;
}

/* Ends a change that has written a result. */
static void
end_match (QsGoMatch *self)
{
  g_clear_pointer (&self->failure, g_free);
  self->paused = FALSE;
  if (is_looking_back (self))
    move_to (self, qs_go_game_get_node (self->game));
  end_change (self);
  emit_ended (self);
}

static void
concede (QsGoMatch *self, QsGoColor loser, QsGoResultKind how)
{
  begin_change (self);
  qs_go_game_concede (self->game, loser, how);
  end_match (self);
}

/* From the mover and the stopwatch */

static void
thinking_began_cb (QsGoMatch *self)
{
  QsGoTiming timing = qs_go_match_get_timing (self);

  g_clear_pointer (&self->stall_warning, g_free);
  if (timing.kind != QS_GO_TIMING_NONE && qs_go_game_get_phase (self->game) == QS_GO_PHASE_PLAY) {
    QsGoClock clock = qs_go_match_get_clock (self, qs_go_match_get_turn (self));

    qs_go_stopwatch_start (self->stopwatch, qs_go_clock_get_time_limit (clock, &timing));
  }
  qs_notifier_update (self->notifier);
}

static void
stalled_cb (QsGoMatch *self)
{
  g_autofree char *name = qs_go_player_dup_name (get_player (self, qs_go_match_get_turn (self)));
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” is taking long to answer, and may be stuck."), name);

  g_free (self->stall_warning);
  self->stall_warning = qs_go_participant_explain (self->mover, message);
  qs_notifier_update (self->notifier);
}

static void
failed_cb (QsGoMatch *self, const char *cause)
{
  QsGoColor color = qs_go_match_get_turn (self);
  g_autofree char *name = qs_go_player_dup_name (get_player (self, color));
  /* Translators: a Go engine's name, and the cause. */
  g_autofree char *message = g_strdup_printf (_ ("“%s” cannot play on. %s."), name, cause);

  g_free (self->failure);
  self->failure = qs_go_participant_explain (self->mover, message);
  qs_go_lineup_dismiss (self->lineup, color);
  update (self);
}

static void
move_chosen_cb (QsGoMatch *self, guint point, gboolean resigns)
{
  g_autoptr (GError) error = NULL;

  if (resigns && qs_go_game_get_phase (self->game) == QS_GO_PHASE_PLAY)
    concede (self, qs_go_match_get_turn (self), QS_GO_RESULT_RESIGNATION);
  else if (!make_move (self, point, &error))
    failed_cb (self, error->message);
}

static void
time_running_out_cb (QsGoMatch *self)
{
  if (self->state == QS_GO_MATCH_PERSON_THINKS)
    g_signal_emit (self, signals[TIME_RUNNING_OUT], 0);
}

static void
time_ran_out_cb (QsGoMatch *self)
{
  concede (self, qs_go_match_get_turn (self), QS_GO_RESULT_TIME);
}

static void
engines_replaced_cb (QsGoMatch *self)
{
  g_clear_pointer (&self->failure, g_free);
  update (self);
}

/* GObject */

static void
qs_go_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoMatch *self = QS_GO_MATCH (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_enum (value, (int) self->state);
    break;
  case PROP_CONTEST:
    g_value_set_boolean (value, qs_go_match_is_contest (self));
    break;
  case PROP_CONCLUDED:
    g_value_set_boolean (value, qs_go_match_is_concluded (self));
    break;
  case PROP_CAN_PAUSE:
    g_value_set_boolean (value, qs_go_match_can_pause (self));
    break;
  case PROP_CAN_RESUME:
    g_value_set_boolean (value, qs_go_match_can_resume (self));
    break;
  case PROP_CAN_PASS:
    g_value_set_boolean (value, qs_go_match_can_play (self, QS_GO_PASS, NULL));
    break;
  case PROP_CAN_RESIGN:
    g_value_set_boolean (value, qs_go_match_can_resign (self));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, qs_go_match_can_undo (self));
    break;
  case PROP_TICKING:
    g_value_set_enum (value, (int) qs_go_match_get_ticking (self));
    break;
  case PROP_TROUBLE:
    g_value_set_string (value, qs_go_match_get_trouble (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_match_finalize (GObject *object)
{
  QsGoMatch *self = QS_GO_MATCH (object);

  end_turn (self);
  qs_notifier_free (self->notifier);
  g_object_unref (self->mover_signals);
  g_object_unref (self->stopwatch);
  g_object_unref (self->lineup);
  g_object_unref (self->game);
  g_free (self->failure);

  G_OBJECT_CLASS (qs_go_match_parent_class)->finalize (object);
}

static void
qs_go_match_class_init (QsGoMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_match_get_property;
  object_class->finalize = qs_go_match_finalize;

  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, QS_TYPE_GO_MATCH_STATE,
                                              QS_GO_MATCH_SUSPENDED, QS_PARAM_READABLE);
  properties[PROP_CONTEST] = g_param_spec_boolean ("contest", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CONCLUDED] =
      g_param_spec_boolean ("concluded", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_PAUSE] =
      g_param_spec_boolean ("can-pause", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_RESUME] =
      g_param_spec_boolean ("can-resume", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_PASS] =
      g_param_spec_boolean ("can-pass", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_RESIGN] =
      g_param_spec_boolean ("can-resign", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_TICKING] =
      g_param_spec_enum ("ticking", NULL, NULL, QS_TYPE_GO_COLOR, QS_GO_EMPTY, QS_PARAM_READABLE);
  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVE_MADE] = g_signal_new ("move-made", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, QS_TYPE_GO_MOVE);
  signals[SEATING_CHANGED] = g_signal_new ("seating-changed", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TIME_RUNNING_OUT] = g_signal_new ("time-running-out", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ENDED] = g_signal_new ("ended", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, QS_TYPE_GO_RESULT);
}

static void
qs_go_match_init (QsGoMatch *self)
{
  self->state = QS_GO_MATCH_SUSPENDED;
  self->suspended = TRUE;

  self->stopwatch = qs_go_stopwatch_new ();
  g_signal_connect_swapped (self->stopwatch, "time-running-out", G_CALLBACK (time_running_out_cb),
                            self);
  g_signal_connect_swapped (self->stopwatch, "time-ran-out", G_CALLBACK (time_ran_out_cb), self);

  self->mover_signals = g_signal_group_new (QS_TYPE_GO_PARTICIPANT);
  g_signal_group_connect_swapped (self->mover_signals, "thinking-began",
                                  G_CALLBACK (thinking_began_cb), self);
  g_signal_group_connect_swapped (self->mover_signals, "move-chosen", G_CALLBACK (move_chosen_cb),
                                  self);
  g_signal_group_connect_swapped (self->mover_signals, "stalled", G_CALLBACK (stalled_cb), self);
  g_signal_group_connect_swapped (self->mover_signals, "failed", G_CALLBACK (failed_cb), self);
}

QsGoMatch *
qs_go_match_new (QsGoGame *game, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoMatch *self = g_object_new (QS_TYPE_GO_MATCH, NULL);

  self->game = g_object_ref (game);
  self->lineup = qs_go_lineup_new (settings);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  g_signal_connect_swapped (self->lineup, "engines-replaced", G_CALLBACK (engines_replaced_cb),
                            self);
  g_signal_connect_object (game, "record-edited", G_CALLBACK (record_edited_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "position-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::phase", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}

/* Getters */

QsGoGame *
qs_go_match_get_game (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), NULL);

  return self->game;
}

QsGoEngine *
qs_go_match_get_bot (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), NULL);

  return qs_go_lineup_get_bot (self->lineup);
}

const char *
qs_go_match_get_trouble (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), NULL);

  return self->failure != NULL ? self->failure : self->stall_warning;
}

QsGoMatchState
qs_go_match_get_state (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), QS_GO_MATCH_SUSPENDED);

  return self->state;
}

QsGoColor
qs_go_match_get_turn (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), QS_GO_EMPTY);

  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_HANDICAP)
    return QS_GO_BLACK;
  return qs_go_game_get_turn (self->game);
}

const QsGoNode *
qs_go_match_get_node (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), NULL);

  return qs_go_match_is_contest (self) ? self->node : qs_go_game_get_node (self->game);
}

gboolean
qs_go_match_is_contest (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return self->timed || qs_go_players_include_engine (qs_go_lineup_get_players (self->lineup));
}

gboolean
qs_go_match_is_under_way (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  if (!qs_go_match_is_contest (self))
    return FALSE;

  gboolean has_begun = self->node->parent != NULL || qs_go_node_sets_up (self->node);
  return has_begun && !qs_go_game_is_result_at (self->game, self->node);
}

gboolean
qs_go_match_is_concluded (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return self->has_ended && !self->suspended && is_at_result (self);
}

gboolean
qs_go_match_is_for_beginner (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  int level = qs_go_players_find_opposing_level (qs_go_lineup_get_players (self->lineup));
  return level > 0 && level <= QS_BOT_LAST_BEGINNER_LEVEL;
}

QsGoColor
qs_go_match_find_capture_winner (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), QS_GO_EMPTY);

  return qs_go_setup_find_capture_winner (qs_go_game_get_setup (self->game),
                                          qs_go_game_get_position (self->game));
}

QsGoTerms
qs_go_match_get_terms (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), (QsGoTerms){ 0 });

  return (QsGoTerms){
    .setup = *qs_go_game_get_setup (self->game),
    .timing = qs_go_match_get_timing (self),
    .players = qs_go_lineup_get_players (self->lineup),
    .teaching = self->teaching,
  };
}

gboolean
qs_go_match_has_ended_in_cycle (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return is_at_result (self) && qs_go_game_get_result (self->game).kind == QS_GO_RESULT_VOID &&
         qs_go_position_is_in_cycle (qs_go_game_get_position (self->game));
}

/* Seating and pausing */

QsGoSeating
qs_go_match_get_seating (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), (QsGoSeating){ 0 });

  return (QsGoSeating){
    .players = qs_go_lineup_get_players (self->lineup),
    .timed = self->timed,
    .teaching = self->teaching,
    .seconds_spent = qs_go_stopwatch_get_seconds (self->stopwatch),
  };
}

void
qs_go_match_set_seating (QsGoMatch *self, QsGoSeating seating)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  begin_change (self);
  move_to (self, qs_go_game_get_node (self->game));
  qs_go_lineup_set_players (self->lineup, seating.players);
  qs_go_stopwatch_set_seconds (self->stopwatch, seating.seconds_spent);
  self->timed = seating.timed;
  self->teaching = seating.teaching;
  self->paused = FALSE;
  g_clear_pointer (&self->failure, g_free);
  if (qs_go_position_get_passes (qs_go_game_get_position (self->game)) < 2)
    remove_result (self);
  end_change (self);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

void
qs_go_match_set_suspended (QsGoMatch *self, gboolean suspended)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  self->suspended = suspended;
  update (self);
}

gboolean
qs_go_match_can_pause (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return qs_go_match_is_contest (self) &&
         (self->state == QS_GO_MATCH_PERSON_THINKS || self->state == QS_GO_MATCH_ENGINE_THINKS);
}

gboolean
qs_go_match_can_resume (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return self->state == QS_GO_MATCH_PAUSED ||
         (self->state == QS_GO_MATCH_LOOKING_BACK && qs_go_match_is_under_way (self));
}

void
qs_go_match_pause (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  self->paused = TRUE;
  update (self);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

void
qs_go_match_resume (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  begin_change (self);
  self->paused = FALSE;
  qs_go_game_go_to_node (self->game, qs_go_match_get_node (self));
  end_change (self);
}

void
qs_go_match_hold_engines (QsGoMatch *self, gboolean held)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  self->engines_held = held;
  update (self);
}

void
qs_go_match_restart_engine (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));

  qs_go_lineup_dismiss (self->lineup, qs_go_match_get_turn (self));
  engines_replaced_cb (self);
}

/* The clocks */

QsGoTiming
qs_go_match_get_timing (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), (QsGoTiming){ 0 });

  if (!self->timed)
    return (QsGoTiming){ .kind = QS_GO_TIMING_NONE };
  return qs_go_timing_from_root (qs_go_game_get_root (self->game));
}

QsGoClock
qs_go_match_get_clock (QsGoMatch *self, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), (QsGoClock){ 0 });

  QsGoTiming timing = qs_go_match_get_timing (self);
  QsGoClock clock = qs_go_clock_start (&timing);
  gboolean is_to_move = color == qs_go_match_get_turn (self) && !is_looking_back (self);
  double seconds_spent = is_to_move ? qs_go_stopwatch_get_seconds (self->stopwatch) : 0;

  if (self->timed)
    qs_go_clock_read (&clock, qs_go_game_get_cursor (self->game), color);
  return qs_go_clock_run (clock, &timing, seconds_spent);
}

QsGoColor
qs_go_match_get_ticking (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), QS_GO_EMPTY);

  return qs_go_stopwatch_is_running (self->stopwatch) ? qs_go_match_get_turn (self) : QS_GO_EMPTY;
}

/* A person's moves and results */

gboolean
qs_go_match_can_play (QsGoMatch *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  if (!self->suspended && qs_go_match_find_capture_winner (self) != QS_GO_EMPTY)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_CONCEDED, error);
  if (!is_engines_turn (self))
    return qs_go_game_can_play (self->game, point, error);
  if (self->state == QS_GO_MATCH_OVER)
    return qs_go_game_refuse (QS_GO_GAME_ERROR_CONCEDED, error);
  return qs_go_game_refuse (QS_GO_GAME_ERROR_NOT_YOUR_TURN, error);
}

gboolean
qs_go_match_play (QsGoMatch *self, QsGoPoint point, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  if (self->suspended)
    return qs_go_game_play (self->game, point, error);
  return qs_go_match_can_play (self, point, error) && make_move (self, point, error);
}

gboolean
qs_go_match_can_resign (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return qs_go_game_can_resign (self->game) &&
         (qs_go_player_is_person (get_player (self, QS_GO_BLACK)) ||
          qs_go_player_is_person (get_player (self, QS_GO_WHITE)));
}

void
qs_go_match_resign (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));
  g_return_if_fail (qs_go_match_can_resign (self));

  QsGoColor person = find_lone_person (self);
  concede (self, person != QS_GO_EMPTY ? person : qs_go_match_get_turn (self),
           QS_GO_RESULT_RESIGNATION);
}

void
qs_go_match_accept_score (QsGoMatch *self, const QsGoScore *score)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));
  g_return_if_fail (score != NULL);

  begin_change (self);
  qs_go_game_set_score (self->game, score);
  end_match (self);
}

/* Undo and redo */

/* Against an engine, one step for the user takes the engine's reply with it. An engine's
 * resignation is such a reply, and so is its move that ends the game in a cycle or by capture. No
 * other result is. */
static gboolean
steps_over_replies (QsGoMatch *self)
{
  if (find_lone_person (self) == QS_GO_EMPTY)
    return FALSE;
  if (!is_at_result (self) || qs_go_match_has_ended_in_cycle (self) ||
      qs_go_match_find_capture_winner (self) != QS_GO_EMPTY)
    return TRUE;
  return qs_go_game_get_phase (self->game) == QS_GO_PHASE_CONCEDED &&
         qs_go_game_get_result (self->game).winner == find_lone_person (self);
}

/* A move that was in the record already made no edit, so there is only a step back to take. */
static gboolean
has_only_browsed (QsGoMatch *self)
{
  return !self->suspended && qs_go_match_is_contest (self) && !is_looking_back (self) &&
         qs_go_game_get_depth (self->game) > 0 && !qs_go_game_is_at_last_edit (self->game);
}

static void
undo_once (QsGoMatch *self)
{
  const QsGoNode *old_node = self->node;
  gboolean browses = has_only_browsed (self);

  if (browses)
    qs_go_game_go_to_depth (self->game, qs_go_game_get_depth (self->game) - 1);
  else
    qs_go_game_undo (self->game);
  if (!self->suspended && (browses || self->node != old_node))
    move_to (self, qs_go_game_get_node (self->game));
}

static void
begin_undo_or_redo (QsGoMatch *self)
{
  begin_change (self);
  if (!self->suspended)
    qs_go_stopwatch_set_seconds (self->stopwatch, 0);
  g_clear_pointer (&self->failure, g_free);
}

static void
end_undo_or_redo (QsGoMatch *self)
{
  /* Two engines would play on at once. */
  if (find_lone_person (self) == QS_GO_EMPTY && is_engines_turn (self))
    self->paused = TRUE;
  end_change (self);
}

gboolean
qs_go_match_can_undo (QsGoMatch *self)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (self), FALSE);

  return has_only_browsed (self) || qs_go_game_can_undo (self->game);
}

void
qs_go_match_undo (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));
  g_return_if_fail (qs_go_match_can_undo (self));

  gboolean goes_on = steps_over_replies (self);

  begin_undo_or_redo (self);
  undo_once (self);
  while (goes_on && is_engines_turn (self) && qs_go_match_can_undo (self))
    undo_once (self);
  end_undo_or_redo (self);
}

void
qs_go_match_redo (QsGoMatch *self)
{
  g_return_if_fail (QS_IS_GO_MATCH (self));
  g_return_if_fail (qs_go_game_can_redo (self->game));

  gboolean goes_on = steps_over_replies (self);

  begin_undo_or_redo (self);
  qs_go_game_redo (self->game);
  while (goes_on && is_engines_turn (self) && qs_go_game_can_redo (self->game))
    qs_go_game_redo (self->game);
  end_undo_or_redo (self);
}

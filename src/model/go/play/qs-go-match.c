#include "qs-go-game-branches.h"
#include "qs-go-game-private.h"
#include "qs-go-game-properties.h"
#include "qs-go-match-private.h"

G_DEFINE_FINAL_TYPE (QsGoMatch, qs_go_match, G_TYPE_OBJECT)

enum {
  CHANGED,
  SEATING_CHANGED,
  TROUBLED,
  HURRIED,
  ENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

gboolean
qs_go_match_is_engines_turn (QsGoMatch *self)
{
  return !self->suspended &&
         !qs_go_player_is_person (qs_go_players_get (self->players, qs_go_match_get_turn (self)));
}

/* Where it stands */

const QsGoNode *
qs_go_match_get_node (QsGoMatch *self)
{
  return qs_go_match_is_contest (self) ? self->node : qs_go_game_get_node (self->game);
}

gboolean
qs_go_match_is_looking_back (QsGoMatch *self)
{
  return qs_go_match_get_node (self) != qs_go_game_get_node (self->game);
}

void
qs_go_match_stand_at (QsGoMatch *self, const QsGoNode *node)
{
  self->node = node;
  self->node_is_leaf = node->first_child == NULL;
  self->seconds_spent = 0;
}

static gboolean
is_in_tree (const QsGoNode *root, const QsGoNode *wanted)
{
  const QsGoNode *node = root;

  while (node != NULL && node != wanted)
    node = qs_go_node_get_following (node, root);
  return node != NULL;
}

/* An edit or an undo may take its node away, or add moves after it. */
static void
tree_changed_cb (QsGoMatch *self)
{
  if (qs_go_match_is_contest (self) &&
      (!is_in_tree (qs_go_game_get_root (self->game), self->node) ||
       (self->node_is_leaf && self->node->first_child != NULL)))
    qs_go_match_stand_at (self,
                          qs_go_cursor_get_bookmark (qs_go_game_get_cursor (self->game)).leaf);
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
  if (self->suspended)
    return QS_GO_MATCH_SUSPENDED;
  if (qs_go_match_is_looking_back (self))
    return QS_GO_MATCH_LOOKING_BACK;
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED ||
      qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game)))
    return QS_GO_MATCH_OVER;
  if (self->paused)
    return QS_GO_MATCH_PAUSED;
  if (qs_go_match_is_engines_turn (self))
    return self->has_failed ? QS_GO_MATCH_ENGINE_FAILED : QS_GO_MATCH_ENGINE_THINKS;
  return QS_GO_MATCH_PERSON_THINKS;
}

void
qs_go_match_update (QsGoMatch *self)
{
  qs_go_match_stop_clock (self);
  qs_go_match_stop_asking (self);
  if (self->changing)
    return;

  QsGoMatchStatus status = qs_go_match_get_status (self);
  if (status == QS_GO_MATCH_ENGINE_THINKS && !self->held)
    qs_go_match_ask_engine (self);
  else if (status == QS_GO_MATCH_PERSON_THINKS)
    qs_go_match_start_clock (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
qs_go_match_begin_change (QsGoMatch *self)
{
  self->changing = TRUE;
  qs_go_match_update (self);
}

void
qs_go_match_end_change (QsGoMatch *self)
{
  self->changing = FALSE;
  qs_go_match_update (self);
}

static gboolean
is_pass (const QsGoNode *node)
{
  return node != NULL && qs_go_node_get_move (node).point == QS_GO_PASS;
}

gboolean
qs_go_match_is_contest (QsGoMatch *self)
{
  return self->timed || qs_go_players_include_engine (self->players);
}

gboolean
qs_go_match_is_under_way (QsGoMatch *self)
{
  const QsGoNode *node = self->node;

  return qs_go_match_is_contest (self) && (node->parent != NULL || qs_go_node_sets_up (node)) &&
         !(is_pass (node) && is_pass (node->parent)) && !qs_go_game_is_result_at (self->game, node);
}

/* A result no longer holds once a contest goes on from it. */
static void
lift_result (QsGoMatch *self)
{
  if (qs_go_match_is_contest (self) &&
      qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game)))
    qs_go_game_set_info (self->game, &(QsGoEntry){ "RE", "" }, 1);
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

  qs_go_match_begin_change (self);
  self->paused = FALSE;
  lift_result (self);

  guint revision = qs_go_game_get_revision (self->game);
  qs_go_game_play_timed (self->game, point, timing.kind != QS_GO_TIMING_NONE ? &clock : NULL, NULL);

  /* The line that is played out is the game, unless the record tells of another that was finished.
   */
  if (qs_go_match_is_contest (self) &&
      qs_go_node_get (qs_go_game_get_root (self->game), "RE") == NULL &&
      !qs_go_node_is_on_main_line (qs_go_game_get_node (self->game)))
    qs_go_game_promote (self->game, qs_go_game_get_revision (self->game) != revision);
  qs_go_match_stand_at (self, qs_go_game_get_node (self->game));
  qs_go_match_end_change (self);
  return TRUE;
}

static void
end_with_result (QsGoMatch *self, QsGoColor loser)
{
  qs_go_match_forget_trouble (self);
  self->paused = FALSE;
  if (qs_go_match_is_looking_back (self))
    qs_go_match_stand_at (self, qs_go_game_get_node (self->game));
  qs_go_match_end_change (self);
  g_signal_emit (self, signals[ENDED], 0, loser);
}

void
qs_go_match_concede (QsGoMatch *self, QsGoColor loser, QsGoConcession how)
{
  qs_go_match_begin_change (self);
  qs_go_game_concede (self->game, loser, how);
  end_with_result (self, loser);
}

void
qs_go_match_accept_score (QsGoMatch *self, const QsGoScore *score)
{
  qs_go_match_begin_change (self);
  qs_go_game_set_score (self->game, score);
  end_with_result (self, qs_go_score_get_loser (score));
}

gboolean
qs_go_match_can_play (QsGoMatch *self, QsGoPoint point, GError **error)
{
  if (!qs_go_match_is_engines_turn (self))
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

/* Who plays, and whether */

gboolean
qs_go_match_can_pause (QsGoMatch *self)
{
  return qs_go_match_get_status (self) >= QS_GO_MATCH_ENGINE_THINKS &&
         qs_go_match_is_contest (self);
}

gboolean
qs_go_match_can_resume (QsGoMatch *self)
{
  QsGoMatchStatus status = qs_go_match_get_status (self);

  return status == QS_GO_MATCH_PAUSED ||
         (status == QS_GO_MATCH_LOOKING_BACK && qs_go_match_is_under_way (self));
}

void
qs_go_match_pause (QsGoMatch *self)
{
  self->paused = TRUE;
  qs_go_match_update (self);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

void
qs_go_match_resume (QsGoMatch *self)
{
  qs_go_match_begin_change (self);
  self->paused = FALSE;
  qs_go_game_go_to_node (self->game, qs_go_match_get_node (self));
  qs_go_match_end_change (self);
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
  return (QsGoSeating){ self->players, self->timed, qs_go_match_count_seconds_spent (self) };
}

void
qs_go_match_set_seating (QsGoMatch *self, QsGoSeating seating)
{
  qs_go_match_begin_change (self);
  qs_go_match_forget_trouble (self);
  for (QsGoColor color = QS_GO_BLACK; color <= QS_GO_WHITE; color++)
    if (!qs_go_player_equal (qs_go_players_get (self->players, color),
                             qs_go_players_get (seating.players, color)))
      g_clear_object (&self->outside[color]);

  qs_go_match_stand_at (self, qs_go_game_get_node (self->game));
  self->players = seating.players;
  self->timed = seating.timed;
  self->seconds_spent = seating.seconds_spent;
  self->paused = FALSE;
  if (qs_go_position_get_passes (qs_go_game_get_position (self->game)) < 2)
    lift_result (self);
  qs_go_match_end_change (self);
  g_signal_emit (self, signals[SEATING_CHANGED], 0);
}

/* GObject */

static void
qs_go_match_dispose (GObject *object)
{
  QsGoMatch *self = QS_GO_MATCH (object);

  qs_go_match_stop_clock (self);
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
  signals[HURRIED] = g_signal_new ("hurried", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ENDED] = g_signal_new ("ended", QS_TYPE_GO_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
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
  g_signal_connect_object (game, "tree-changed", G_CALLBACK (tree_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "position-changed", G_CALLBACK (qs_go_match_update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsGoGame *
qs_go_match_get_game (QsGoMatch *self)
{
  return self->game;
}

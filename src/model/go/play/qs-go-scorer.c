#include "qs-go-scorer.h"

#include "qs-cancellable.h"
#include "qs-go-bot.h"
#include "qs-notifier.h"

struct _QsGoScorer {
  GObject parent_instance;

  QsGoMatch *match;
  QsGoGame *game; /* The match's. */
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;
  QsNotifier *notifier;

  QsGoScorerState state;
  const QsGoNode *node; /* With the board's hash, it tells whether the stones are still the same. */
  guint64 hash;
  GCancellable *judging;
  QsGoDead dead;
  QsGoScore score;
  gboolean is_walled_off; /* It stays so, whichever groups the user then marks. */
};

G_DEFINE_FINAL_TYPE (QsGoScorer, qs_go_scorer, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (QsGoScorerState, qs_go_scorer_state,
                    G_DEFINE_ENUM_VALUE (QS_GO_SCORER_OFF, "off"),
                    G_DEFINE_ENUM_VALUE (QS_GO_SCORER_JUDGING, "judging"),
                    G_DEFINE_ENUM_VALUE (QS_GO_SCORER_MARKED, "marked"),
                    G_DEFINE_ENUM_VALUE (QS_GO_SCORER_UNAIDED, "unaided"))

enum {
  PROP_STATE = 1,
  PROP_COUNTING,
  PROP_CAN_ACCEPT,
  PROP_SCORE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
set_state (QsGoScorer *self, QsGoScorerState state)
{
  if (state != QS_GO_SCORER_JUDGING)
    qs_cancellable_clear (&self->judging);
  if (state != QS_GO_SCORER_OFF)
    qs_go_score_count (&self->score, qs_go_game_get_position (self->game),
                       qs_go_game_get_setup (self->game), &self->dead);
  if (state == QS_GO_SCORER_MARKED || state == QS_GO_SCORER_UNAIDED)
    self->is_walled_off =
        self->is_walled_off ||
        !qs_go_score_is_premature (&self->score, qs_go_game_get_board (self->game));
  else
    self->is_walled_off = FALSE;
  self->state = state;
  qs_notifier_update (self->notifier);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORE]);
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoScorer *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoDead *dead = qs_go_bot_find_dead_finish (QS_GO_BOT (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (dead != NULL)
    self->dead = *dead;
  set_state (self, dead != NULL ? QS_GO_SCORER_MARKED : QS_GO_SCORER_UNAIDED);
}

static QsGoMark
get_territory_mark (QsGoColor color)
{
  return color == QS_GO_BLACK ? QS_GO_MARK_BLACK_TERRITORY : QS_GO_MARK_WHITE_TERRITORY;
}

static gboolean
marks_territory (const QsGoNode *node)
{
  return qs_go_node_get (node, "TB") != NULL || qs_go_node_get (node, "TW") != NULL;
}

gboolean
qs_go_scorer_is_due (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), FALSE);

  const QsGoNode *node = qs_go_game_get_node (self->game);
  QsGoResultKind kind = qs_go_game_is_result_at (self->game, node)
                            ? qs_go_game_get_result (self->game).kind
                            : QS_GO_RESULT_NONE;

  return qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED || marks_territory (node) ||
         kind == QS_GO_RESULT_POINTS || kind == QS_GO_RESULT_DRAW;
}

/* Returns whether the record marks any territory here. */
static gboolean
read_dead (QsGoScorer *self)
{
  const QsGoNode *node = qs_go_game_get_node (self->game);
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  g_autoptr (QsGoMarkup) markup = qs_go_markup_new (node, board);

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    self->dead.at[point] = qs_go_markup_is_dead (markup, board, point);
  return marks_territory (node);
}

void
qs_go_scorer_begin (QsGoScorer *self)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));

  const QsGoSetup *setup = qs_go_game_get_setup (self->game);

  self->node = qs_go_game_get_node (self->game);
  self->hash = qs_go_game_get_board (self->game)->hash;
  if (qs_go_match_can_pause (self->match))
    qs_go_match_pause (self->match);
  if (read_dead (self)) {
    set_state (self, QS_GO_SCORER_MARKED);
    return;
  }

  qs_cancellable_renew (&self->judging);
  qs_go_dead_add_certain (&self->dead, qs_go_game_get_board (self->game), setup->rule_set);
  qs_go_bot_find_dead_async (QS_GO_BOT (qs_go_match_get_bot (self->match)),
                             qs_go_game_get_board (self->game), &self->dead, self->judging,
                             judged_cb, self);
  set_state (self, QS_GO_SCORER_JUDGING);
}

void
qs_go_scorer_end (QsGoScorer *self)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));

  if (self->state != QS_GO_SCORER_OFF)
    set_state (self, QS_GO_SCORER_OFF);
}

void
qs_go_scorer_toggle (QsGoScorer *self, QsGoPoint point)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));

  const QsGoBoard *board = qs_go_game_get_board (self->game);
  gboolean was_dead = self->dead.at[point];
  QsGoGroup group;

  if (!qs_go_board_has_stone (board, point))
    return;

  qs_go_board_find_group (board, point, &group);
  for (int i = 0; i < group.stones.length; i++)
    self->dead.at[group.stones.items[i]] = !was_dead;
  set_state (self, self->state == QS_GO_SCORER_JUDGING ? QS_GO_SCORER_UNAIDED : self->state);
}

gboolean
qs_go_scorer_has_verdict (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), FALSE);

  return self->is_walled_off && qs_go_scorer_is_due (self);
}

gboolean
qs_go_scorer_can_accept (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), FALSE);

  return qs_go_scorer_has_verdict (self) && qs_go_game_get_node (self->game)->first_child == NULL;
}

void
qs_go_scorer_accept (QsGoScorer *self)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));
  g_return_if_fail (qs_go_scorer_can_accept (self));

  qs_go_scorer_end (self);
  qs_go_match_accept_score (self->match, &self->score);
}

static gboolean
is_engine_to_pass_again (QsGoScorer *self)
{
  return qs_go_match_get_state (self->match) == QS_GO_MATCH_OVER &&
         qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED &&
         !qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game)) &&
         !qs_go_match_can_play (self->match, QS_GO_PASS, NULL);
}

void
qs_go_scorer_resume_game (QsGoScorer *self)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));

  qs_go_scorer_end (self);

  if (qs_go_match_get_state (self->match) == QS_GO_MATCH_PAUSED)
    qs_go_match_resume (self->match);
  else if (is_engine_to_pass_again (self) && qs_go_match_can_undo (self->match))
    qs_go_match_undo (self->match);
}

QsGoMarkup *
qs_go_scorer_dup_markup (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), NULL);

  g_autoptr (QsGoNode) bare = qs_go_node_new ();
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  QsGoMarkup *markup = qs_go_markup_new (bare, board);

  for (int i = 0; i < self->score.gaps.length; i++)
    markup->marks[self->score.gaps.items[i]] = QS_GO_MARK_TRIANGLE;
  for (int point = 0; point < QS_GO_N_CELLS; point++) {
    if (self->dead.at[point])
      markup->marks[point] = get_territory_mark (qs_go_opponent (qs_go_board_get (board, point)));
    else if (self->score.owners[point] != QS_GO_EMPTY)
      markup->marks[point] = get_territory_mark (self->score.owners[point]);
  }
  return markup;
}

/* If only the komi or the rules are different, the same dead stones are counted again. */
static void
position_changed_cb (QsGoScorer *self)
{
  if (qs_go_game_get_node (self->game) != self->node ||
      qs_go_game_get_board (self->game)->hash != self->hash)
    qs_go_scorer_end (self);
  else if (self->state != QS_GO_SCORER_OFF)
    set_state (self, self->state);
}

/* The count ends when the match goes on, as it does when new players are seated. */
static void
can_pause_changed_cb (QsGoScorer *self)
{
  if (qs_go_match_can_pause (self->match))
    qs_go_scorer_end (self);
}

static void
move_made_cb (QsGoScorer *self)
{
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED)
    qs_go_scorer_begin (self);
}

static void
record_edited_cb (QsGoScorer *self)
{
  qs_notifier_update (self->notifier);
}

static void
qs_go_scorer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoScorer *self = QS_GO_SCORER (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_enum (value, (int) self->state);
    break;
  case PROP_COUNTING:
    g_value_set_boolean (value, qs_go_scorer_is_counting (self));
    break;
  case PROP_CAN_ACCEPT:
    g_value_set_boolean (value, qs_go_scorer_can_accept (self));
    break;
  case PROP_SCORE:
    g_value_set_pointer (value, (gpointer) qs_go_scorer_get_score (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_scorer_dispose (GObject *object)
{
  QsGoScorer *self = QS_GO_SCORER (object);

  qs_cancellable_clear (&self->judging);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_scorer_parent_class)->dispose (object);
}

static void
qs_go_scorer_class_init (QsGoScorerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_scorer_get_property;
  object_class->dispose = qs_go_scorer_dispose;

  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, QS_TYPE_GO_SCORER_STATE,
                                              QS_GO_SCORER_OFF, QS_PARAM_READABLE);
  properties[PROP_COUNTING] =
      g_param_spec_boolean ("counting", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_ACCEPT] =
      g_param_spec_boolean ("can-accept", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_SCORE] = g_param_spec_pointer ("score", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_scorer_init (QsGoScorer *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::can-pause",
                                  G_CALLBACK (can_pause_changed_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "move-made", G_CALLBACK (move_made_cb),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (qs_go_scorer_end),
                                  self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (record_edited_cb), self);
}

QsGoScorer *
qs_go_scorer_new (void)
{
  QsGoScorer *self = g_object_new (QS_TYPE_GO_SCORER, NULL);

  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

void
qs_go_scorer_set_match (QsGoScorer *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_SCORER (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  qs_go_scorer_end (self);
  self->game = qs_go_match_get_game (match);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_group_set_target (self->match_signals, match);
  g_set_object (&self->match, match);
}

QsGoScorerState
qs_go_scorer_get_state (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), QS_GO_SCORER_OFF);

  return self->state;
}

gboolean
qs_go_scorer_is_counting (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), FALSE);

  return self->state != QS_GO_SCORER_OFF;
}

const QsGoScore *
qs_go_scorer_get_score (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), NULL);

  return qs_go_scorer_is_counting (self) ? &self->score : NULL;
}

const QsGoDead *
qs_go_scorer_get_dead (QsGoScorer *self)
{
  g_return_val_if_fail (QS_IS_GO_SCORER (self), NULL);

  return &self->dead;
}

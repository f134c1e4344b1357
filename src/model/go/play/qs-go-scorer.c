#include "qs-go-scorer.h"

#include "qs-go-bot.h"

struct _QsGoScorer {
  GObject parent_instance;

  QsGoMatch *match;
  QsGoGame *game; /* The match's. */
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;

  QsGoScorerState state;
  const QsGoNode *node; /* It is only compared, like the board's hash. */
  guint64 hash;
  GCancellable *judging;
  QsGoDead dead;
  QsGoScore score;
};

G_DEFINE_FINAL_TYPE (QsGoScorer, qs_go_scorer, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
stop_judging (QsGoScorer *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
}

static void
enter (QsGoScorer *self, QsGoScorerState state)
{
  if (state != QS_GO_SCORER_JUDGING)
    stop_judging (self);
  if (state != QS_GO_SCORER_OFF)
    qs_go_score_count (&self->score, qs_go_game_get_position (self->game),
                       qs_go_game_get_setup (self->game), &self->dead);
  self->state = state;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
judged_cb (GObject *bot, GAsyncResult *result, gpointer user_data)
{
  QsGoScorer *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree QsGoDead *dead = qs_go_bot_find_dead_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (dead != NULL)
    self->dead = *dead;
  enter (self, dead != NULL ? QS_GO_SCORER_MARKED : QS_GO_SCORER_UNAIDED);
}

static QsGoMark
get_territory_mark (QsGoColor color)
{
  return color == QS_GO_BLACK ? QS_GO_MARK_BLACK_TERRITORY : QS_GO_MARK_WHITE_TERRITORY;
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
  return qs_go_node_get (node, "TB") != NULL || qs_go_node_get (node, "TW") != NULL;
}

void
qs_go_scorer_begin (QsGoScorer *self)
{
  const QsGoSetup *setup = qs_go_game_get_setup (self->game);

  self->node = qs_go_game_get_node (self->game);
  self->hash = qs_go_game_get_board (self->game)->hash;
  if (qs_go_match_can_pause (self->match))
    qs_go_match_pause (self->match);
  if (read_dead (self)) {
    enter (self, QS_GO_SCORER_MARKED);
    return;
  }

  stop_judging (self);
  self->judging = g_cancellable_new ();
  qs_go_dead_add_hopeless (&self->dead, qs_go_game_get_board (self->game), setup->rule_set);
  qs_go_bot_find_dead_async (QS_GO_BOT (qs_go_match_get_bot (self->match)),
                             qs_go_game_get_board (self->game), &self->dead, self->judging,
                             judged_cb, self);
  enter (self, QS_GO_SCORER_JUDGING);
}

void
qs_go_scorer_end (QsGoScorer *self)
{
  if (self->state != QS_GO_SCORER_OFF)
    enter (self, QS_GO_SCORER_OFF);
}

void
qs_go_scorer_toggle (QsGoScorer *self, QsGoPoint point)
{
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  gboolean was_dead = self->dead.at[point];
  QsGoGroup group;

  if (!qs_go_board_has_stone (board, point))
    return;

  qs_go_board_find_group (board, point, &group);
  for (int i = 0; i < group.stones.length; i++)
    self->dead.at[group.stones.items[i]] = !was_dead;
  enter (self, self->state == QS_GO_SCORER_JUDGING ? QS_GO_SCORER_UNAIDED : self->state);
}

gboolean
qs_go_scorer_can_accept (QsGoScorer *self)
{
  return self->state > QS_GO_SCORER_JUDGING &&
         qs_go_game_get_node (self->game)->first_child == NULL;
}

void
qs_go_scorer_accept (QsGoScorer *self)
{
  g_return_if_fail (qs_go_scorer_can_accept (self));

  qs_go_scorer_end (self);
  qs_go_match_accept_score (self->match, &self->score);
}

void
qs_go_scorer_resume_game (QsGoScorer *self)
{
  gboolean both_passed = qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED;

  qs_go_scorer_end (self);

  /* An engine would only pass again, so the pass before is taken back. */
  if (qs_go_match_get_status (self->match) == QS_GO_MATCH_PAUSED)
    qs_go_match_resume (self->match);
  else if (both_passed && qs_go_match_get_status (self->match) == QS_GO_MATCH_OVER &&
           !qs_go_game_is_result_at (self->game, qs_go_game_get_node (self->game)) &&
           !qs_go_match_can_play (self->match, QS_GO_PASS, NULL) &&
           qs_go_match_can_undo (self->match))
    qs_go_match_undo (self->match);
}

QsGoMarkup *
qs_go_scorer_dup_markup (QsGoScorer *self)
{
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

/* An edit may only have changed the komi, or the order of variations. */
static void
position_changed_cb (QsGoScorer *self)
{
  if (qs_go_game_get_node (self->game) != self->node ||
      qs_go_game_get_board (self->game)->hash != self->hash)
    qs_go_scorer_end (self);
  else if (self->state != QS_GO_SCORER_OFF)
    enter (self, self->state);
}

/* New players, for one, set the game going again. */
static void
match_changed_cb (QsGoScorer *self)
{
  if (qs_go_match_can_pause (self->match))
    qs_go_scorer_end (self);
}

static void
move_played_cb (QsGoScorer *self)
{
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED &&
      qs_go_match_get_status (self->match) != QS_GO_MATCH_SUSPENDED)
    qs_go_scorer_begin (self);
}

static void
qs_go_scorer_dispose (GObject *object)
{
  QsGoScorer *self = QS_GO_SCORER (object);

  stop_judging (self);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (qs_go_scorer_parent_class)->dispose (object);
}

static void
qs_go_scorer_class_init (QsGoScorerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_scorer_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_SCORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
qs_go_scorer_init (QsGoScorer *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (match_changed_cb),
                                  self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
}

QsGoScorer *
qs_go_scorer_new (void)
{
  return g_object_new (QS_TYPE_GO_SCORER, NULL);
}

void
qs_go_scorer_set_match (QsGoScorer *self, QsGoMatch *match)
{
  qs_go_scorer_end (self);
  self->game = qs_go_match_get_game (match);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_group_set_target (self->match_signals, match);
  g_set_object (&self->match, match);
}

QsGoScorerState
qs_go_scorer_get_state (QsGoScorer *self)
{
  return self->state;
}

const QsGoScore *
qs_go_scorer_get_score (QsGoScorer *self)
{
  return &self->score;
}

const QsGoDead *
qs_go_scorer_get_dead (QsGoScorer *self)
{
  return &self->dead;
}

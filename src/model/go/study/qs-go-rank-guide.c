#include "qs-go-rank-guide.h"

#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-go-bot.h"
#include "qs-notifier.h"

#define RANKS_STRONGER 3
#define LEAST_SHOWN_CHANCE 0.03F
#define LEAST_FINDING_CHANCE 0.1F /* A better move that is rarer than this is no fair demand. */

typedef enum {
  VERDICT_UNKNOWN,
  VERDICT_SHARED,
  VERDICT_AVOIDED,
} Verdict;

struct _QsGoRankGuide {
  GObject parent_instance;

  QsGoReviewer *reviewer;
  GSettings *settings;
  QsGoGame *game;
  GSignalGroup *game_signals;
  gboolean active;

  gboolean has_looked;
  gboolean available;
  QsGoEngine *bot;
  GCancellable *asking;
  char *trouble;

  gboolean knows_moves;
  QsGoLikelyMoves moves;
  GHashTable *verdicts; /* By name_mistake(). */
  guint judged_index;
  char *judged_name;
};

G_DEFINE_FINAL_TYPE (QsGoRankGuide, qs_go_rank_guide, G_TYPE_OBJECT)

enum {
  PROP_AVAILABLE = 1,
  PROP_LIKELY_MOVES,
  PROP_TROUBLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  MISTAKE_JUDGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void ask (QsGoRankGuide *self);

static int
get_rank (QsGoRankGuide *self)
{
  return g_settings_get_int (self->settings, "study-rank");
}

static void
set_trouble (QsGoRankGuide *self, const char *trouble)
{
  if (g_strcmp0 (self->trouble, trouble) == 0)
    return;
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TROUBLE]);
}

/* After a cancellation, @self may be gone. */
static const QsBotPolicy *
finish_question (QsGoRankGuide *self, GObject *bot, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const QsBotPolicy *policy = qs_go_bot_predict_finish (QS_GO_BOT (bot), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return NULL;

  g_clear_object (&self->asking);
  if (policy == NULL) {
    g_clear_object (&self->bot); /* The next one tries to load the network again. */
    set_trouble (self, error->message);
  }
  return policy;
}

static void
put_question (QsGoRankGuide *self, const QsGoCursor *cursor, int rank, GAsyncReadyCallback callback)
{
  QsBotProfile profile = qs_bot_profile_of_rank (rank);
  QsBotGame game = {
    .setup = *qs_go_game_get_setup (self->game),
    .position = (QsGoPosition *) qs_go_cursor_get_position (cursor),
  };

  if (self->bot == NULL)
    self->bot = qs_engine_settings_new_bot (self->settings, QS_BOT_ROLE_HUMAN);
  self->asking = g_cancellable_new ();
  qs_go_bot_predict_async (QS_GO_BOT (self->bot), &game, &profile, 1, self->asking, callback, self);
}

/* Likely moves */

static void
predicted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoRankGuide *self = user_data;
  const QsBotPolicy *found = finish_question (self, source, result);

  if (found == NULL)
    return;

  const QsGoSetup *setup = qs_go_game_get_setup (self->game);
  QsBotPolicy policy = *found;
  for (self->moves.length = 0; self->moves.length < QS_GO_MAX_LIKELY_MOVES; self->moves.length++) {
    int best = 0;

    for (int i = 1; i <= setup->width * setup->height; i++)
      if (policy.chances[i] > policy.chances[best])
        best = i;
    if (policy.chances[best] < LEAST_SHOWN_CHANCE && self->moves.length > 0)
      break;
    self->moves.points[self->moves.length] = qs_bot_point_at (setup, best);
    self->moves.chances[self->moves.length] = policy.chances[best];
    policy.chances[best] = 0;
  }
  self->knows_moves = TRUE;
  ask (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIKELY_MOVES]);
}

static void
forget_moves (QsGoRankGuide *self)
{
  gboolean knew_moves = self->knows_moves;

  self->knows_moves = FALSE;
  ask (self);
  if (knew_moves)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIKELY_MOVES]);
}

/* Mistakes */

static const QsGoStep *
get_step (QsGoRankGuide *self, guint index)
{
  return &g_array_index (qs_go_reviewer_get_steps (self->reviewer), QsGoStep, index);
}

static QsGoPoint
get_played (QsGoRankGuide *self, guint index)
{
  return qs_go_node_get_move (get_step (self, index)->node).point;
}

static QsGoPoint
get_better (QsGoRankGuide *self, guint index)
{
  return get_step (self, index - 1)->rating.best.points[0];
}

/* A verdict holds for as long as the two moves stay the same. */
static char *
name_mistake (QsGoRankGuide *self, guint index)
{
  return g_strdup_printf ("%u %d %d", index, get_played (self, index), get_better (self, index));
}

static Verdict
get_verdict (QsGoRankGuide *self, guint index)
{
  g_autofree char *name = name_mistake (self, index);

  return GPOINTER_TO_INT (g_hash_table_lookup (self->verdicts, name));
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoRankGuide *self = user_data;
  const QsBotPolicy *policy = finish_question (self, source, result);

  if (policy == NULL)
    return;

  const QsGoSetup *setup = qs_go_game_get_setup (self->game);
  float played = qs_bot_policy_get (policy, setup, get_played (self, self->judged_index));
  float better = qs_bot_policy_get (policy, setup, get_better (self, self->judged_index));
  Verdict verdict =
      better > played && better >= LEAST_FINDING_CHANCE ? VERDICT_AVOIDED : VERDICT_SHARED;

  g_hash_table_insert (self->verdicts, name_mistake (self, self->judged_index),
                       GINT_TO_POINTER (verdict));
  ask (self);
  g_signal_emit (self, signals[MISTAKE_JUDGED], 0);
}

static void
judge_next_mistake (QsGoRankGuide *self)
{
  const GArray *steps = qs_go_reviewer_get_steps (self->reviewer);
  guint index = qs_go_steps_seek_mistake (steps, 0, FALSE);

  while (index > 0 && get_verdict (self, index) != VERDICT_UNKNOWN)
    index = qs_go_steps_seek_mistake (steps, index, FALSE);
  if (index == 0)
    return;

  g_autoptr (QsGoCursor) cursor =
      qs_go_cursor_new (get_step (self, 0)->node, qs_go_game_get_setup (self->game));
  qs_go_cursor_go_to_depth (cursor, index - 1);
  self->judged_index = index;
  g_free (self->judged_name);
  self->judged_name = name_mistake (self, index);
  put_question (self, cursor, qs_go_rank_guide_get_stronger_rank (self), judged_cb);
}

static void
ask (QsGoRankGuide *self)
{
  qs_cancellable_clear (&self->asking);
  if (!self->active || self->trouble != NULL || qs_go_rank_guide_get_stronger_rank (self) == 0)
    return;

  if (!self->knows_moves)
    put_question (self, qs_go_game_get_cursor (self->game), get_rank (self), predicted_cb);
  else if (!qs_go_reviewer_is_in_quick_pass (self->reviewer))
    judge_next_mistake (self);
}

static gboolean
is_judging_a_move_that_stands (QsGoRankGuide *self)
{
  if (self->asking == NULL || self->judged_index >= qs_go_reviewer_get_steps (self->reviewer)->len)
    return FALSE;

  g_autofree char *name = name_mistake (self, self->judged_index);
  return g_str_equal (name, self->judged_name);
}

/* The mistake that is being judged may be gone, and there may be new ones. */
static void
steps_changed_cb (QsGoRankGuide *self)
{
  if (self->knows_moves && !is_judging_a_move_that_stands (self))
    ask (self);
}

static void
start_afresh (QsGoRankGuide *self)
{
  g_hash_table_remove_all (self->verdicts);
  set_trouble (self, NULL);
  forget_moves (self);
  g_signal_emit (self, signals[MISTAKE_JUDGED], 0);
}

static void
networks_changed_cb (QsGoRankGuide *self)
{
  g_clear_object (&self->bot);
  self->has_looked = FALSE;
  start_afresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AVAILABLE]);
}

/* GObject */

static void
qs_go_rank_guide_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoRankGuide *self = QS_GO_RANK_GUIDE (object);

  switch (id) {
  case PROP_AVAILABLE:
    g_value_set_boolean (value, qs_go_rank_guide_is_available (self));
    break;
  case PROP_LIKELY_MOVES:
    g_value_set_pointer (value, (gpointer) qs_go_rank_guide_get_likely_moves (self));
    break;
  case PROP_TROUBLE:
    g_value_set_string (value, self->trouble);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_rank_guide_dispose (GObject *object)
{
  QsGoRankGuide *self = QS_GO_RANK_GUIDE (object);

  qs_cancellable_clear (&self->asking);
  g_clear_object (&self->bot);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->verdicts, g_hash_table_unref);
  g_clear_pointer (&self->judged_name, g_free);
  g_clear_pointer (&self->trouble, g_free);

  G_OBJECT_CLASS (qs_go_rank_guide_parent_class)->dispose (object);
}

static void
qs_go_rank_guide_class_init (QsGoRankGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_rank_guide_get_property;
  object_class->dispose = qs_go_rank_guide_dispose;

  properties[PROP_AVAILABLE] =
      g_param_spec_boolean ("available", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_LIKELY_MOVES] =
      g_param_spec_pointer ("likely-moves", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MISTAKE_JUDGED] = g_signal_new ("mistake-judged", QS_TYPE_GO_RANK_GUIDE,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_rank_guide_init (QsGoRankGuide *self)
{
  self->verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (forget_moves),
                                  self);
}

QsGoRankGuide *
qs_go_rank_guide_new (QsGoReviewer *reviewer, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (reviewer), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoRankGuide *self = g_object_new (QS_TYPE_GO_RANK_GUIDE, NULL);

  self->reviewer = g_object_ref (reviewer);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (reviewer, "notify::steps", G_CALLBACK (steps_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::study-rank", G_CALLBACK (start_afresh), self,
                           G_CONNECT_SWAPPED);
  qs_engine_settings_follow_networks (settings, G_CALLBACK (networks_changed_cb), self);
  return self;
}

void
qs_go_rank_guide_set_game (QsGoRankGuide *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_RANK_GUIDE (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  start_afresh (self);
}

void
qs_go_rank_guide_set_active (QsGoRankGuide *self, gboolean active)
{
  g_return_if_fail (QS_IS_GO_RANK_GUIDE (self));

  if (self->active == active)
    return;
  self->active = active;
  ask (self);
}

gboolean
qs_go_rank_guide_is_available (QsGoRankGuide *self)
{
  g_return_val_if_fail (QS_IS_GO_RANK_GUIDE (self), FALSE);

  if (!self->has_looked)
    self->available = qs_engine_settings_has_human_network (self->settings);
  self->has_looked = TRUE;
  return self->available;
}

const QsGoLikelyMoves *
qs_go_rank_guide_get_likely_moves (QsGoRankGuide *self)
{
  g_return_val_if_fail (QS_IS_GO_RANK_GUIDE (self), NULL);

  return self->knows_moves ? &self->moves : NULL;
}

const char *
qs_go_rank_guide_get_trouble (QsGoRankGuide *self)
{
  g_return_val_if_fail (QS_IS_GO_RANK_GUIDE (self), NULL);

  return self->trouble;
}

int
qs_go_rank_guide_get_stronger_rank (QsGoRankGuide *self)
{
  g_return_val_if_fail (QS_IS_GO_RANK_GUIDE (self), 0);

  if (get_rank (self) == 0 || !qs_go_rank_guide_is_available (self))
    return 0;
  return MAX (get_rank (self) - RANKS_STRONGER, QS_BOT_STRONGEST_RANK);
}

gboolean
qs_go_rank_guide_would_avoid (QsGoRankGuide *self, guint index)
{
  g_return_val_if_fail (QS_IS_GO_RANK_GUIDE (self), FALSE);
  g_return_val_if_fail (index > 0 && index < qs_go_reviewer_get_steps (self->reviewer)->len, FALSE);

  return get_verdict (self, index) == VERDICT_AVOIDED;
}

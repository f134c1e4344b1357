#include "qs-go-reviewer.h"

#include "qs-cancellable.h"
#include "qs-go-annotator.h"
#include "qs-go-bot.h"
#include "qs-notifier.h"

#include <math.h>

#define QUICK_VISITS 1
#define QUICK_SHARE 0.1 /* Of the progress. */

/* A slow engine gets this long for a position. */
#define LEAST_SECONDS 5.0
#define SECONDS_PER_VISIT 0.05

struct _QsGoReviewer {
  GObject parent_instance;

  QsGoAnalyst *analyst;
  GSettings *settings;
  QsGoGame *game;
  GSignalGroup *game_signals;
  QsNotifier *notifier;
  GArray *steps; /* Read when they are asked for. */

  /* While it runs. */
  QsGoCursor *cursor;
  QsGoSetup setup;
  guint stones_hash;
  GCancellable *asking;
  gboolean is_deep_pass;
  GArray *order; /* The indices of the steps, if this pass does not take them in turn. */
  guint n_asked; /* In this pass. */
  guint n_rated;
};

G_DEFINE_FINAL_TYPE (QsGoReviewer, qs_go_reviewer, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_CAN_START,
  PROP_PROGRESS,
  PROP_STEPS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

typedef struct {
  QsGoReviewer *reviewer;
  guint index; /* Of the step. */
} Question;

static void ask (QsGoReviewer *self, QsGoEngine *engine);

static void
notify_steps (QsGoReviewer *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEPS]);
  qs_notifier_update (self->notifier);
}

static void
reset (QsGoReviewer *self)
{
  qs_cancellable_clear (&self->asking);
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->steps, g_array_unref);
  g_clear_pointer (&self->order, g_array_unref);
}

static QsGoStep *
get_step (QsGoReviewer *self, guint index)
{
  return &g_array_index (self->steps, QsGoStep, index);
}

/* A large network is slow, so it goes first to where most is at stake. */
static void
deep_engine_started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  gboolean has_started = qs_go_engine_start_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoReviewer *self = user_data;
  if (has_started && qs_go_bot_get_large_path (QS_GO_BOT (source)) != NULL) {
    self->order = qs_go_steps_order_by_swing (self->steps);
    ask (self, QS_GO_ENGINE (source));
  } else {
    ask (self, qs_go_analyst_get_engine (self->analyst));
  }
}

static void
begin_deep_pass (QsGoReviewer *self)
{
  QsGoEngine *deep_engine = qs_go_analyst_get_deep_engine (self->analyst);

  self->is_deep_pass = TRUE;
  self->n_asked = 0;
  self->n_rated = 0;
  if (deep_engine != NULL)
    qs_go_engine_start_async (deep_engine, self->asking, deep_engine_started_cb, self);
  else
    ask (self, qs_go_analyst_get_engine (self->analyst));
}

static void
analysed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Question *question = user_data;
  QsGoReviewer *self = question->reviewer;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis =
      qs_go_engine_analyse_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis == NULL) {
    qs_go_reviewer_stop (self);
    qs_go_analyst_fail (self->analyst, error);
    return;
  }

  /* The quick pass does not replace what an earlier review found. */
  QsGoStep *step = get_step (self, question->index);
  if (self->is_deep_pass || step->rating.visits == 0) {
    QsGoRating rating = qs_go_rating_from_analysis (analysis);

    /* As the record rounds it, so that a loss is the same number wherever it is shown. */
    qs_go_game_rate_node (self->game, step->node, &rating);
    step->rating = qs_go_rating_from_node (step->node);
  }

  self->n_rated++;
  if (self->n_rated < self->steps->len)
    ask (self, QS_GO_ENGINE (source));
  else if (!self->is_deep_pass)
    begin_deep_pass (self);
  else
    reset (self);
  notify_steps (self);
}

/* About the next step, if one is left. */
static void
ask (QsGoReviewer *self, QsGoEngine *engine)
{
  if (self->n_asked == self->steps->len)
    return;

  Question *question = g_new (Question, 1);
  question->reviewer = self;
  question->index =
      self->order != NULL ? g_array_index (self->order, guint, self->n_asked) : self->n_asked;
  self->n_asked++;
  qs_go_cursor_go_to_depth (self->cursor, question->index);

  QsBotGame game = {
    .setup = self->setup,
    .position = (QsGoPosition *) qs_go_cursor_get_position (self->cursor),
  };
  guint n_visits =
      self->is_deep_pass ? g_settings_get_int (self->settings, "review-visits") : QUICK_VISITS;
  QsBotLimits limits = { .visits = n_visits,
                         .seconds = MAX (LEAST_SECONDS, n_visits * SECONDS_PER_VISIT) };

  qs_go_engine_analyse_async (engine, &game, limits, self->asking, analysed_cb, question);
}

/* A search of one visit has work for only one thread, so each core gets an engine of its own. A
 * request keeps its engine alive. */
static void
begin_quick_pass (QsGoReviewer *self)
{
  QsGoEngine *engine = qs_go_analyst_get_engine (self->analyst);

  ask (self, engine);
  for (guint i = 1; QS_IS_GO_BOT (engine) && i < g_get_num_processors (); i++) {
    g_autoptr (QsGoEngine) helper = qs_go_bot_new_helper (QS_GO_BOT (engine));

    ask (self, helper);
  }
}

/* Of all that the steps put on the board or take off it. */
static guint
hash_stones (const GArray *steps)
{
  static const char *const ids[] = { "B", "W", "AB", "AW", "AE", "PL" };
  guint hash = 0;

  for (guint i = 0; i < steps->len; i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (ids); j++) {
      const char *value = qs_go_node_get (g_array_index (steps, QsGoStep, i).node, ids[j]);

      for (; value != NULL; value = qs_go_node_get_next (ids[j], value))
        hash = 31 * hash + g_str_hash (ids[j]) * g_str_hash (value);
    }
  }
  return hash;
}

static gboolean
is_still_main_line (QsGoReviewer *self)
{
  const QsGoNode *node = qs_go_game_get_root (self->game);

  for (guint i = 0; i < self->steps->len; i++) {
    if (node != g_array_index (self->steps, QsGoStep, i).node)
      return FALSE;
    node = node->first_child;
  }
  return qs_go_setup_equal (&self->setup, qs_go_game_get_setup (self->game)) &&
         hash_stones (self->steps) == self->stones_hash;
}

/* Words, marks and variations do not disturb it. */
static void
record_edited_cb (QsGoReviewer *self)
{
  if (qs_go_reviewer_is_running (self) && is_still_main_line (self))
    return;
  reset (self);
  notify_steps (self);
}

static gboolean
has_moves (QsGoReviewer *self)
{
  return self->game != NULL && qs_go_game_get_root (self->game)->first_child != NULL;
}

/* GObject */

static void
qs_go_reviewer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoReviewer *self = QS_GO_REVIEWER (object);

  switch (id) {
  case PROP_RUNNING:
    g_value_set_boolean (value, qs_go_reviewer_is_running (self));
    break;
  case PROP_CAN_START:
    g_value_set_boolean (value, has_moves (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_go_reviewer_get_progress (self));
    break;
  case PROP_STEPS:
    g_value_set_pointer (value, (gpointer) qs_go_reviewer_get_steps (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_reviewer_dispose (GObject *object)
{
  QsGoReviewer *self = QS_GO_REVIEWER (object);

  reset (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->analyst);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_reviewer_parent_class)->dispose (object);
}

static void
qs_go_reviewer_class_init (QsGoReviewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_reviewer_get_property;
  object_class->dispose = qs_go_reviewer_dispose;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_START] =
      g_param_spec_boolean ("can-start", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_STEPS] = g_param_spec_pointer ("steps", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_reviewer_init (QsGoReviewer *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (record_edited_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "record-transformed",
                                  G_CALLBACK (qs_go_reviewer_stop), self);
}

QsGoReviewer *
qs_go_reviewer_new (QsGoAnalyst *analyst, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (analyst), NULL);

  QsGoReviewer *self = g_object_new (QS_TYPE_GO_REVIEWER, NULL);

  self->analyst = g_object_ref (analyst);
  self->settings = g_object_ref (settings);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

void
qs_go_reviewer_set_game (QsGoReviewer *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  qs_go_reviewer_stop (self);
  reset (self);
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  notify_steps (self);
}

const GArray *
qs_go_reviewer_get_steps (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), NULL);

  if (self->steps == NULL)
    self->steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (self->game));
  return self->steps;
}

QsGoRating
qs_go_reviewer_rate_position (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), (QsGoRating){ 0 });

  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (self->analyst);
  if (analysis != NULL)
    return qs_go_rating_from_analysis (analysis);

  return qs_go_rating_from_node (qs_go_game_get_node (self->game));
}

float
qs_go_reviewer_judge_move (QsGoReviewer *self, QsGoSequence *better)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), NAN);

  const QsGoNode *node = qs_go_game_get_node (self->game);
  float loss = qs_go_node_get_loss (node);

  if (!isnan (loss)) {
    *better = qs_go_rating_from_node (node->parent).best;
    return loss;
  }

  QsGoRating before = qs_go_analyst_get_rating_before (self->analyst);
  QsGoRating after = qs_go_reviewer_rate_position (self);
  *better = before.best;
  return qs_go_rating_get_loss (&before, &after, node);
}

guint
qs_go_reviewer_find_place (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), 0);

  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint depth = MIN (qs_go_cursor_get_depth (cursor), qs_go_cursor_find_departure (cursor));

  return MIN (depth, qs_go_reviewer_get_steps (self)->len - 1);
}

guint
qs_go_reviewer_annotate (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), 0);

  const GArray *steps = qs_go_reviewer_get_steps (self);
  QsGoEdit *edit = qs_go_game_begin_edit (self->game);
  guint n_marked = qs_go_annotator_mark_mistakes (edit->history, steps, edit->board->height, TRUE);

  edit->needs_replay = TRUE;
  qs_go_game_end_edit (self->game);
  return n_marked;
}

void
qs_go_reviewer_start (QsGoReviewer *self)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));

  reset (self);

  QsGoNode *root = g_array_index (qs_go_reviewer_get_steps (self), QsGoStep, 0).node;
  self->setup = *qs_go_game_get_setup (self->game);
  self->stones_hash = hash_stones (self->steps);
  self->cursor = qs_go_cursor_new (root, &self->setup);
  self->asking = g_cancellable_new ();
  self->is_deep_pass = FALSE;
  self->n_asked = 0;
  self->n_rated = 0;
  notify_steps (self);
  begin_quick_pass (self);
}

void
qs_go_reviewer_stop (QsGoReviewer *self)
{
  g_return_if_fail (QS_IS_GO_REVIEWER (self));

  if (!qs_go_reviewer_is_running (self))
    return;

  reset (self);
  notify_steps (self);
}

gboolean
qs_go_reviewer_is_in_quick_pass (QsGoReviewer *self)
{
  return qs_go_reviewer_is_running (self) && !self->is_deep_pass;
}

gboolean
qs_go_reviewer_is_running (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), FALSE);

  return self->cursor != NULL;
}

double
qs_go_reviewer_get_progress (QsGoReviewer *self)
{
  g_return_val_if_fail (QS_IS_GO_REVIEWER (self), 0);

  if (!qs_go_reviewer_is_running (self))
    return 0;

  double share_of_pass = (double) self->n_rated / self->steps->len;
  if (self->is_deep_pass)
    return QUICK_SHARE + share_of_pass * (1 - QUICK_SHARE);
  return share_of_pass * QUICK_SHARE;
}

#include "qs-go-analyst.h"

#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-go-bot.h"
#include "qs-notifier.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_VISITS 10000
#define FIRST_SECONDS 0.04 /* Each look is twice as long as the last, and builds on it. */
#define LONGEST_SECONDS 0.5

/* The look at the position before, by which the current move is judged. */
#define BEFORE_VISITS 64
#define BEFORE_SECONDS 0.4
#define LEAST_BEFORE_VISITS 16
#define LEAST_WHOLE_BOARD_VISITS 64

/* The large network takes over after the first looks, and is shown once it has seen this much. */
#define LEAST_DEEP_VISITS 12
#define DEEP_BEFORE_SECONDS 1.5

/* An engine with a limit of its own makes no more headway. One look without any does not show that:
 * the visits also fall when the engine has lost its tree, as it does to a review. */
#define MAX_LOOKS_WITHOUT_HEADWAY 3

struct _QsGoAnalyst {
  GObject parent_instance;

  GSettings *settings;
  QsGoGame *game;
  GSignalGroup *game_signals;
  QsNotifier *notifier;
  gboolean active;

  QsGoEngine *engine;
  QsGoEngine *deep_engine; /* The built-in one with its large network, if there is any. */
  GCancellable *starting_deep;
  const char *large_path; /* Once that has started. */
  gboolean asks_deep;
  gboolean is_analysis_deep;
  gboolean is_before_deep;

  GCancellable *asking;
  double seconds;
  int n_looks_without_headway;
  const QsGoNode *node; /* That the analysis is of. It may be gone. */
  QsGoAnalysis analysis;
  guint n_visits; /* In the last look, which may have kept to the region. */
  QsGoRating before;
  QsGoPreview *preview;

  QsGoRectangle region;
  gboolean choosing;
  QsGoPoint first_corner;

  char *failure;
  char *stall_warning;
};

G_DEFINE_FINAL_TYPE (QsGoAnalyst, qs_go_analyst, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_ANALYSIS,
  PROP_CHOOSING,
  PROP_REGION,
  PROP_TROUBLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void ask (QsGoAnalyst *self);

/* After a cancellation, @self may be gone. */
static const QsGoAnalysis *
finish_look (QsGoAnalyst *self, GObject *engine, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis =
      qs_go_engine_analyse_finish (QS_GO_ENGINE (engine), result, &error);

  if (analysis == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    qs_go_analyst_fail (self, error);
  return analysis;
}

/* A region needs a best move of the whole board first, and one that is worth comparing with. */
static gboolean
keeps_to_region (QsGoAnalyst *self)
{
  return self->region.top_left != QS_GO_NO_POINT && self->analysis.visits > 0 &&
         (self->analysis.visits >= LEAST_WHOLE_BOARD_VISITS || self->seconds >= LONGEST_SECONDS);
}

static void
take_candidates_in_region (QsGoAnalyst *self, const QsGoAnalysis *found)
{
  QsGoAnalysis *analysis = &self->analysis;

  analysis->n_candidates = 1;
  for (int i = 0; i < found->n_candidates && analysis->n_candidates < QS_GO_MAX_CANDIDATES; i++) {
    QsGoPoint point = found->candidates[i].line.points[0];

    if (point == analysis->candidates[0].line.points[0])
      analysis->candidates[0] = found->candidates[i];
    else if (qs_go_rectangle_contains (self->region, point))
      analysis->candidates[analysis->n_candidates++] = found->candidates[i];
  }
}

static QsGoEngine *
choose_engine (QsGoAnalyst *self, gboolean deep)
{
  return deep ? self->deep_engine : qs_go_analyst_get_engine (self);
}

static void
deep_started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* After a cancellation, the analyst may be gone. */
  if (!qs_go_engine_start_finish (QS_GO_ENGINE (source), result, NULL))
    return;

  QsGoAnalyst *self = user_data;
  self->large_path = qs_go_bot_get_large_path (QS_GO_BOT (source));
  if (self->large_path != NULL && self->n_visits >= MAX_VISITS)
    ask (self);
}

static void
start_deep_engine (QsGoAnalyst *self)
{
  if (self->starting_deep != NULL || qs_go_analyst_get_deep_engine (self) == NULL)
    return;
  self->starting_deep = g_cancellable_new ();
  qs_go_engine_start_async (self->deep_engine, self->starting_deep, deep_started_cb, self);
}

/* A region is compared with the best move of the whole board, so the network stays as it is. */
static void
consider_going_deep (QsGoAnalyst *self)
{
  gboolean has_had_first_looks = self->seconds >= LONGEST_SECONDS || self->n_visits >= MAX_VISITS;

  if (self->asks_deep || self->large_path == NULL || !has_had_first_looks || keeps_to_region (self))
    return;
  self->asks_deep = TRUE;
  self->seconds = LONGEST_SECONDS;
  self->n_visits = 0;
}

static void
analysed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoAnalyst *self = user_data;
  const QsGoAnalysis *analysis = finish_look (self, source, result);

  if (analysis == NULL)
    return;
  if (self->asks_deep && !self->is_analysis_deep && analysis->visits < LEAST_DEEP_VISITS) {
    ask (self);
    return;
  }

  /* Two networks never quite agree, and their difference would pass for the move's loss. */
  if (self->asks_deep != self->is_before_deep)
    self->before.visits = 0;
  self->is_analysis_deep = self->asks_deep;

  if (analysis->visits > self->n_visits)
    self->n_looks_without_headway = 0;
  else if (self->seconds >= LONGEST_SECONDS)
    self->n_looks_without_headway++;

  if (keeps_to_region (self))
    take_candidates_in_region (self, analysis);
  else
    self->analysis = *analysis;
  self->n_visits = analysis->visits;
  self->seconds = MIN (2 * self->seconds, LONGEST_SECONDS);
  if (self->n_looks_without_headway < MAX_LOOKS_WITHOUT_HEADWAY)
    ask (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANALYSIS]);
}

static void
analysed_before_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoAnalyst *self = user_data;
  const QsGoAnalysis *analysis = finish_look (self, source, result);

  if (analysis == NULL)
    return;

  self->before = qs_go_rating_from_analysis (analysis);
  self->is_before_deep = source == G_OBJECT (self->deep_engine);
  ask (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANALYSIS]);
}

/* The position before is rated only after the current one has had its first analysis. */
static gboolean
needs_rating_before (QsGoAnalyst *self)
{
  const QsGoNode *node = qs_go_game_get_node (self->game);

  return self->analysis.visits > 0 && self->before.visits == 0 && node->parent != NULL &&
         qs_go_node_has_move (node) && isnan (qs_go_node_get_loss (node));
}

static void
ask_about_position_before (QsGoAnalyst *self)
{
  g_autoptr (QsGoCursor) cursor =
      qs_go_game_dup_cursor_at (self->game, qs_go_game_get_depth (self->game) - 1);
  QsBotGame game = {
    .setup = *qs_go_game_get_setup (self->game),
    .position = (QsGoPosition *) qs_go_cursor_get_position (cursor),
  };
  QsBotLimits limits = { .visits = BEFORE_VISITS,
                         .seconds = self->is_analysis_deep ? DEEP_BEFORE_SECONDS : BEFORE_SECONDS };

  qs_go_engine_analyse_async (choose_engine (self, self->is_analysis_deep), &game, limits,
                              self->asking, analysed_before_cb, self);
}

static void
ask (QsGoAnalyst *self)
{
  qs_cancellable_clear (&self->asking);
  if (!self->active || self->failure != NULL)
    return;

  self->asking = g_cancellable_new ();
  if (needs_rating_before (self)) {
    ask_about_position_before (self);
    return;
  }
  if (self->analysis.visits > 0)
    start_deep_engine (self);
  consider_going_deep (self);
  if (self->n_visits >= MAX_VISITS)
    return;

  QsBotGame game = qs_go_game_to_bot_game (self->game);
  QsBotLimits limits = { .visits = MAX_VISITS, .seconds = self->seconds };

  if (keeps_to_region (self))
    limits.region = self->region;
  qs_go_engine_analyse_async (choose_engine (self, self->asks_deep), &game, limits, self->asking,
                              analysed_cb, self);
}

static void
restart (QsGoAnalyst *self)
{
  gboolean had_analysis = self->analysis.visits > 0;

  self->analysis.visits = 0;
  self->asks_deep = FALSE;
  self->is_analysis_deep = FALSE;
  qs_go_analyst_set_region (self, NULL);
  if (had_analysis)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ANALYSIS]);
}

/* After one step forward, the analysis so far serves as the rating of the position before. */
static void
position_changed_cb (QsGoAnalyst *self)
{
  const QsGoNode *node = qs_go_game_get_node (self->game);

  if (node->parent == self->node && self->analysis.visits >= LEAST_BEFORE_VISITS)
    self->before = qs_go_rating_from_analysis (&self->analysis);
  else
    self->before.visits = 0;
  self->is_before_deep = self->is_analysis_deep;
  self->node = node;
  restart (self);
}

/* The engine */

static void
stalled_changed_cb (QsGoAnalyst *self)
{
  g_clear_pointer (&self->stall_warning, g_free);
  if (qs_go_engine_is_stalled (self->engine))
    self->stall_warning =
        qs_go_engine_explain (self->engine, _ ("It has not answered yet, and may be stuck."));
  qs_notifier_update (self->notifier);
}

static void
drop_engine (QsGoAnalyst *self)
{
  qs_cancellable_clear (&self->asking);
  if (self->engine != NULL)
    g_signal_handlers_disconnect_by_data (self->engine, self);
  g_clear_object (&self->engine);

  qs_cancellable_clear (&self->starting_deep);
  g_clear_object (&self->deep_engine);
  self->large_path = NULL;
  self->asks_deep = FALSE;
  self->is_analysis_deep = FALSE;
  g_clear_pointer (&self->stall_warning, g_free);
}

static void
forget_failure (QsGoAnalyst *self)
{
  g_clear_pointer (&self->failure, g_free);
  qs_notifier_update (self->notifier);
}

static void
engines_changed_cb (QsGoAnalyst *self)
{
  drop_engine (self);
  forget_failure (self);
  self->before.visits = 0;
  restart (self);
}

/* GObject */

static void
qs_go_analyst_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoAnalyst *self = QS_GO_ANALYST (object);

  switch (id) {
  case PROP_ACTIVE:
    g_value_set_boolean (value, self->active);
    break;
  case PROP_ANALYSIS:
    g_value_set_pointer (value, (gpointer) qs_go_analyst_get_analysis (self));
    break;
  case PROP_CHOOSING:
    g_value_set_boolean (value, self->choosing);
    break;
  case PROP_REGION:
    g_value_set_pointer (value, (gpointer) qs_go_analyst_get_region (self));
    break;
  case PROP_TROUBLE:
    g_value_set_string (value, qs_go_analyst_get_trouble (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_analyst_dispose (GObject *object)
{
  QsGoAnalyst *self = QS_GO_ANALYST (object);

  drop_engine (self);
  g_clear_object (&self->preview);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->notifier, qs_notifier_free);

  G_OBJECT_CLASS (qs_go_analyst_parent_class)->dispose (object);
}

static void
qs_go_analyst_class_init (QsGoAnalystClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_analyst_get_property;
  object_class->dispose = qs_go_analyst_dispose;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_ANALYSIS] = g_param_spec_pointer ("analysis", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_CHOOSING] =
      g_param_spec_boolean ("choosing", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_REGION] = g_param_spec_pointer ("region", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_analyst_init (QsGoAnalyst *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  self->preview = qs_go_preview_new ();
}

QsGoAnalyst *
qs_go_analyst_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoAnalyst *self = g_object_new (QS_TYPE_GO_ANALYST, NULL);

  self->settings = g_object_ref (settings);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  g_signal_connect_object (settings, "changed::analysis-engine", G_CALLBACK (engines_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (engines_changed_cb), self,
                           G_CONNECT_SWAPPED);
  qs_engine_settings_follow_networks (settings, G_CALLBACK (engines_changed_cb), self);
  return self;
}

void
qs_go_analyst_set_game (QsGoAnalyst *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_ANALYST (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  g_clear_pointer (&self->failure, g_free);
  self->node = qs_go_game_get_node (game);
  self->before.visits = 0;
  restart (self);
  qs_go_preview_set_game (self->preview, game);
}

gboolean
qs_go_analyst_is_active (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), FALSE);

  return self->active;
}

void
qs_go_analyst_set_active (QsGoAnalyst *self, gboolean active)
{
  g_return_if_fail (QS_IS_GO_ANALYST (self));

  if (self->active == active)
    return;

  self->active = active;
  self->n_looks_without_headway = 0;
  if (!active)
    g_clear_pointer (&self->failure, g_free);
  ask (self);
  qs_notifier_update (self->notifier);
}

const QsGoAnalysis *
qs_go_analyst_get_analysis (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  return self->analysis.visits > 0 ? &self->analysis : NULL;
}

const char *
qs_go_analyst_get_trouble (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  return self->failure != NULL ? self->failure : self->stall_warning;
}

const char *
qs_go_analyst_get_large_path (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  return self->is_analysis_deep ? self->large_path : NULL;
}

QsGoRating
qs_go_analyst_get_rating_before (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), (QsGoRating){ 0 });

  return self->before;
}

QsGoPreview *
qs_go_analyst_get_preview (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  return self->preview;
}

/* The region */

void
qs_go_analyst_set_region (QsGoAnalyst *self, const QsGoRectangle *region)
{
  g_return_if_fail (QS_IS_GO_ANALYST (self));

  gboolean had_region = qs_go_analyst_get_region (self) != NULL;

  self->region = region != NULL ? *region : (QsGoRectangle){ .top_left = QS_GO_NO_POINT };
  self->choosing = FALSE;
  self->first_corner = QS_GO_NO_POINT;
  self->n_visits = 0;
  self->asks_deep = self->is_analysis_deep;
  self->seconds = self->asks_deep ? LONGEST_SECONDS : FIRST_SECONDS;
  self->n_looks_without_headway = 0;
  ask (self);

  if (had_region || region != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REGION]);
  qs_notifier_update (self->notifier);
}

const QsGoRectangle *
qs_go_analyst_get_region (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  return self->region.top_left != QS_GO_NO_POINT ? &self->region : NULL;
}

guint
qs_go_analyst_count_visits (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), 0);

  return self->n_visits > 0 ? self->n_visits : self->analysis.visits;
}

void
qs_go_analyst_choose_region (QsGoAnalyst *self)
{
  g_return_if_fail (QS_IS_GO_ANALYST (self));

  qs_go_preview_end (self->preview);
  qs_go_analyst_set_region (self, NULL);
  self->choosing = TRUE;
  qs_notifier_update (self->notifier);
}

gboolean
qs_go_analyst_is_choosing (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), FALSE);

  return self->choosing;
}

/* An outside engine that is left no move says nothing at all. */
static gboolean
has_legal_move (QsGoAnalyst *self, QsGoRectangle region)
{
  for (QsGoPoint point = region.top_left; point <= region.bottom_right; point++)
    if (qs_go_rectangle_contains (region, point) && qs_go_game_can_play (self->game, point, NULL))
      return TRUE;
  return FALSE;
}

void
qs_go_analyst_add_corner (QsGoAnalyst *self, QsGoPoint corner)
{
  g_return_if_fail (qs_go_analyst_is_choosing (self));

  if (self->first_corner == QS_GO_NO_POINT) {
    self->first_corner = corner;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REGION]);
    return;
  }

  QsGoRectangle region = qs_go_rectangle_between (self->first_corner, corner);
  if (has_legal_move (self, region))
    qs_go_analyst_set_region (self, &region);
  else
    qs_go_analyst_choose_region (self);
}

QsGoPoint
qs_go_analyst_get_first_corner (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), QS_GO_NO_POINT);

  return self->first_corner;
}

/* For others */

QsGoEngine *
qs_go_analyst_get_engine (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  if (self->engine != NULL)
    return self->engine;

  self->engine = qs_engine_settings_new_analyser (self->settings);
  g_signal_connect_swapped (self->engine, "notify::stalled", G_CALLBACK (stalled_changed_cb), self);
  return self->engine;
}

QsGoEngine *
qs_go_analyst_get_deep_engine (QsGoAnalyst *self)
{
  g_return_val_if_fail (QS_IS_GO_ANALYST (self), NULL);

  if (self->deep_engine == NULL && QS_IS_GO_BOT (qs_go_analyst_get_engine (self)))
    self->deep_engine = qs_engine_settings_new_bot (self->settings, QS_BOT_ROLE_STRONGEST);
  return self->deep_engine;
}

void
qs_go_analyst_fail (QsGoAnalyst *self, const GError *error)
{
  g_return_if_fail (QS_IS_GO_ANALYST (self));
  g_return_if_fail (error != NULL);

  g_autofree char *message = g_strdup_printf (_ ("The engine cannot analyse. %s."), error->message);

  g_free (self->failure);
  self->failure = qs_go_engine_explain (qs_go_analyst_get_engine (self), message);
  drop_engine (self);
  qs_notifier_update (self->notifier);
}

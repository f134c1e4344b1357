#include "qs-go-analyst.h"

#include "qs-engine-settings.h"

#include <glib/gi18n.h>

#define MAX_VISITS 10000
#define FIRST_SECONDS 0.04 /* Each look is twice as long as the last, and builds on it. */
#define LONGEST_SECONDS 0.5

struct _QsGoAnalyst {
  GObject parent_instance;

  GSettings *settings;
  QsGoGame *game;
  GSignalGroup *game_signals;
  gboolean active;

  QsGoEngine *engine;
  GCancellable *asking;
  double seconds;
  QsGoAnalysis analysis;
  char *failure;
};

G_DEFINE_FINAL_TYPE (QsGoAnalyst, qs_go_analyst, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
stop (QsGoAnalyst *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
}

static void ask (QsGoAnalyst *self);

static void
analysed_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoAnalyst *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis = qs_go_engine_analyse_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis == NULL) {
    qs_go_analyst_fail (self, error);
    return;
  }

  /* An engine with a limit of its own makes no more headway. */
  gboolean is_stuck = analysis->visits <= self->analysis.visits && self->seconds >= LONGEST_SECONDS;
  self->analysis = *analysis;
  self->seconds = MIN (2 * self->seconds, LONGEST_SECONDS);
  if (!is_stuck)
    ask (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
ask (QsGoAnalyst *self)
{
  stop (self);
  if (!self->active || self->failure != NULL || self->analysis.visits >= MAX_VISITS)
    return;

  QsBotGame game = { *qs_go_game_get_setup (self->game),
                     (QsGoPosition *) qs_go_game_get_position (self->game) };
  self->asking = g_cancellable_new ();
  qs_go_engine_analyse_async (qs_go_analyst_get_engine (self), &game,
                              (QsBotLimits){ MAX_VISITS, self->seconds }, self->asking, analysed_cb,
                              self);
}

static void
start_afresh (QsGoAnalyst *self)
{
  self->analysis.visits = 0;
  self->seconds = FIRST_SECONDS;
  ask (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
settings_changed_cb (QsGoAnalyst *self, const char *key)
{
  if (!g_strv_contains ((const char *[]){ "analysis-engine", "engines", "network", NULL }, key))
    return;
  g_clear_object (&self->engine);
  g_clear_pointer (&self->failure, g_free);
  start_afresh (self);
}

static void
qs_go_analyst_dispose (GObject *object)
{
  QsGoAnalyst *self = QS_GO_ANALYST (object);

  stop (self);
  g_clear_object (&self->engine);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->failure, g_free);

  G_OBJECT_CLASS (qs_go_analyst_parent_class)->dispose (object);
}

static void
qs_go_analyst_class_init (QsGoAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_analyst_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
qs_go_analyst_init (QsGoAnalyst *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (start_afresh),
                                  self);
}

QsGoAnalyst *
qs_go_analyst_new (GSettings *settings)
{
  QsGoAnalyst *self = g_object_new (QS_TYPE_GO_ANALYST, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
qs_go_analyst_set_game (QsGoAnalyst *self, QsGoGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  g_clear_pointer (&self->failure, g_free);
  start_afresh (self);
}

void
qs_go_analyst_set_active (QsGoAnalyst *self, gboolean active)
{
  if (self->active == active)
    return;
  self->active = active;
  if (!active)
    g_clear_pointer (&self->failure, g_free);
  ask (self);
}

const QsGoAnalysis *
qs_go_analyst_get_analysis (QsGoAnalyst *self)
{
  return self->analysis.visits > 0 ? &self->analysis : NULL;
}

const char *
qs_go_analyst_get_failure (QsGoAnalyst *self)
{
  return self->failure;
}

QsGoEngine *
qs_go_analyst_get_engine (QsGoAnalyst *self)
{
  if (self->engine == NULL)
    self->engine = qs_engine_settings_new_analyser (self->settings);
  return self->engine;
}

void
qs_go_analyst_fail (QsGoAnalyst *self, const GError *error)
{
  g_autofree char *message = g_strdup_printf (_ ("The engine cannot analyse. %s."), error->message);

  stop (self);
  g_free (self->failure);
  self->failure = qs_go_engine_explain (qs_go_analyst_get_engine (self), message);
  g_clear_object (&self->engine);
  g_signal_emit (self, signals[CHANGED], 0);
}

#include "qs-go-bot.h"

#include "qs-life-count.h"
#include "qs-network-choice.h"
#include "qs-network-monitor.h"
#include "qs-task.h"

#include <glib/gi18n.h>

#define MAX_THREADS 8
#define UNTIMED_SECONDS 2
#define MAX_SECONDS 10 /* Nobody likes to wait for more, whatever the clock allows. */

struct _QsGoBot {
  QsGoEngine parent_instance;

  QsBotRole role;
  char *network_path;
  char *human_path;
  guint n_threads;

  /* These never change once it has started. */
  QsCachedNetwork *quick;
  QsCachedNetwork *large;
  QsCachedNetwork *human;
  GError *human_error;

  gboolean has_warned;
  QsBotPlayer *player;
};

G_DEFINE_FINAL_TYPE (QsGoBot, qs_go_bot, QS_TYPE_GO_ENGINE)

static const QsBotNetwork *
get_network (QsCachedNetwork *cached)
{
  return cached != NULL ? qs_cached_network_get (cached) : NULL;
}

/* Loads the large or the human network, if the role has one. Only a cancellation is a failure:
 * without the human network it plays by the levels, and warns at its first move as a rank. */
static gboolean
acquire_for_role (QsGoBot *self, GCancellable *cancellable, GError **error)
{
  if (self->role == QS_BOT_ROLE_HUMAN) {
    g_clear_error (&self->human_error);
    self->human =
        qs_network_choice_acquire (self->human_path, self->role, cancellable, &self->human_error);
  }
  if (self->role == QS_BOT_ROLE_STRONGEST) {
    self->large = qs_network_choice_acquire (self->network_path, self->role, cancellable, NULL);
    if (self->large == self->quick)
      g_clear_pointer (&self->large, qs_cached_network_release);
  }
  return self->large != NULL || self->human != NULL ||
         !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static gboolean
qs_go_bot_start (QsGoEngine *engine, GCancellable *cancellable, GError **error)
{
  QsGoBot *self = QS_GO_BOT (engine);

  if (self->player != NULL)
    return TRUE;

  if (self->quick == NULL)
    self->quick =
        qs_network_choice_acquire (self->network_path, QS_BOT_ROLE_QUICK, cancellable, error);
  if (self->quick == NULL || !acquire_for_role (self, cancellable, error))
    return FALSE;

  QsBotNetworks networks = {
    .quick = get_network (self->quick),
    .large = get_network (self->large),
    .human = get_network (self->human),
  };
  self->player = qs_bot_player_new (networks, self->n_threads, g_random_int ());
  return TRUE;
}

static void
warn_of_missing_human (QsGoBot *self)
{
  if (self->human == NULL && !self->has_warned)
    qs_network_monitor_report_failure (
        _ ("The human network is not available, so one of the levels plays in place of the rank."));
  self->has_warned = TRUE;
}

static gboolean
qs_go_bot_think (QsGoEngine *engine, const QsGoRequest *request, QsBotDecision *decision,
                 GCancellable *cancellable, GError **error)
{
  const QsBotGame *game = &request->game;
  double seconds = request->timing.kind == QS_GO_TIMING_NONE
                       ? UNTIMED_SECONDS
                       : qs_bot_budget_seconds (game, &request->timing, request->clock);
  QsBotPlayOptions play_options = {
    .level = request->level,
    .profile = request->profile,
    .limits = { .visits = G_MAXUINT, .seconds = MIN (seconds, MAX_SECONDS) },
    .is_on_clock = request->timing.kind != QS_GO_TIMING_NONE,
    .captures_dead = game->setup.rule_set == QS_GO_RULES_TROMP_TAYLOR,
  };

  if (!qs_go_bot_check_board (&game->setup, error))
    return FALSE;

  if (request->profile.kind != QS_BOT_PROFILE_NONE)
    warn_of_missing_human (QS_GO_BOT (engine));
  *decision = qs_bot_player_decide (QS_GO_BOT (engine)->player, game, play_options, cancellable);
  return TRUE;
}

static GArray *
new_restrictions (const QsBotGame *game, QsGoRectangle region)
{
  if (region.top_left == QS_GO_NO_POINT)
    return NULL;

  GArray *restrictions = g_array_new (FALSE, FALSE, sizeof (QsBotRestriction));
  QsBotRestriction allowed = { .kind = QS_BOT_ALLOW,
                               .color = qs_go_position_get_turn (game->position),
                               .depth = 1 };

  for (int i = 0; i < qs_bot_game_get_area (game); i++)
    allowed.listed[i] = qs_go_rectangle_contains (region, qs_bot_point_at (&game->setup, i));
  return g_array_append_val (restrictions, allowed);
}

static gboolean
qs_go_bot_analyse (QsGoEngine *engine, const QsBotGame *game, QsBotLimits limits,
                   QsGoAnalysis *analysis, GCancellable *cancellable, GError **error)
{
  if (!qs_go_bot_check_board (&game->setup, error))
    return FALSE;

  QsBotSearch *search = qs_bot_player_get_search (QS_GO_BOT (engine)->player);
  g_autoptr (GArray) restrictions = new_restrictions (game, limits.region);

  qs_bot_search_set_restrictions (search, restrictions);
  qs_bot_search_analyse (search, game, limits, cancellable, analysis);

  return TRUE;
}

static void
qs_go_bot_finalize (GObject *object)
{
  QsGoBot *self = QS_GO_BOT (object);

  g_clear_pointer (&self->player, qs_bot_player_free);
  g_clear_pointer (&self->quick, qs_cached_network_release);
  g_clear_pointer (&self->large, qs_cached_network_release);
  g_clear_pointer (&self->human, qs_cached_network_release);
  g_clear_error (&self->human_error);
  g_free (self->network_path);
  g_free (self->human_path);

  G_OBJECT_CLASS (qs_go_bot_parent_class)->finalize (object);
}

static void
qs_go_bot_class_init (QsGoBotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_bot_finalize;
  QS_GO_ENGINE_CLASS (klass)->start = qs_go_bot_start;
  QS_GO_ENGINE_CLASS (klass)->think = qs_go_bot_think;
  QS_GO_ENGINE_CLASS (klass)->analyse = qs_go_bot_analyse;
}

static void
qs_go_bot_init (QsGoBot *self)
{
}

QsGoEngine *
qs_go_bot_new (QsBotRole role, const char *network_path, const char *human_path)
{
  QsGoBot *self = g_object_new (QS_TYPE_GO_BOT, NULL);

  self->role = role;
  self->network_path = g_strdup (network_path);
  self->human_path = g_strdup (human_path);
  self->n_threads = MIN (g_get_num_processors (), MAX_THREADS);
  return QS_GO_ENGINE (self);
}

const char *
qs_go_bot_get_large_path (QsGoBot *self)
{
  g_return_val_if_fail (QS_IS_GO_BOT (self), NULL);

  return self->large != NULL ? qs_cached_network_get_path (self->large) : NULL;
}

QsGoEngine *
qs_go_bot_new_helper (QsGoBot *self)
{
  g_return_val_if_fail (QS_IS_GO_BOT (self), NULL);

  QsGoEngine *helper = qs_go_bot_new (QS_BOT_ROLE_QUICK, self->network_path, "");

  QS_GO_BOT (helper)->n_threads = 1;
  return helper;
}

gboolean
qs_go_bot_check_board (const QsGoSetup *setup, GError **error)
{
  if (MAX (setup->width, setup->height) <= QS_BOT_MAX_SIZE)
    return TRUE;

  g_set_error_literal (error, QS_BOT_ERROR, QS_BOT_ERROR_UNSUPPORTED,
                       _ ("The built-in opponent plays on boards up to 19 × 19"));
  return FALSE;
}

/* Questions to a network alone. */

typedef struct {
  GTask *task;
  GTaskThreadFunc func;
} Question;

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Question *question = user_data;
  g_autoptr (GTask) task = question->task;
  GError *error = NULL;

  if (qs_go_engine_start_finish (QS_GO_ENGINE (source), result, &error))
    qs_task_run_in_background (task, question->func);
  else
    g_task_return_error (task, error);
}

static void
run_when_started (GTask *task, const QsGoSetup *setup, GTaskThreadFunc func)
{
  GError *error = NULL;

  if (!qs_go_bot_check_board (setup, &error)) {
    g_task_return_error (task, error);
    return;
  }

  Question question = { .task = g_object_ref (task), .func = func };
  qs_go_engine_start_async (g_task_get_source_object (task), g_task_get_cancellable (task),
                            started_cb, g_memdup2 (&question, sizeof question));
}

/* Dead stones */

typedef struct {
  QsGoBoard board;
  QsGoDead dead;
} Judgement;

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsGoBot *self = source;
  Judgement *judgement = data;

  qs_life_find_dead (qs_cached_network_get (self->quick), &judgement->board, &judgement->dead);
  g_task_return_pointer (task, &judgement->dead, NULL);
}

void
qs_go_bot_find_dead_async (QsGoBot *self, const QsGoBoard *board, const QsGoDead *known,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_BOT (self));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Judgement *judgement = g_new (Judgement, 1);
  QsGoSetup setup = { .width = board->width, .height = board->height };

  judgement->board = *board;
  judgement->dead = *known;
  g_task_set_source_tag (task, qs_go_bot_find_dead_async);
  g_task_set_task_data (task, judgement, g_free);
  run_when_started (task, &setup, judge_in_thread);
}

const QsGoDead *
qs_go_bot_find_dead_finish (QsGoBot *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_bot_find_dead_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* What people would play */

typedef struct {
  QsBotGame game;
  int count;
  QsBotProfile *profiles;
  QsBotPolicy *policies;
} Prediction;

static void
prediction_free (Prediction *prediction)
{
  qs_go_position_free (prediction->game.position);
  g_free (prediction->profiles);
  g_free (prediction->policies);
  g_free (prediction);
}

static void
predict_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsGoBot *self = source;
  Prediction *prediction = data;

  if (self->human == NULL) {
    g_task_return_error (task, g_error_copy (self->human_error));
    return;
  }

  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (get_network (self->human));
  qs_bot_workspace_set_effort (
      workspace, (QsBotEffort){ .n_threads = self->n_threads, .cancellable = cancellable });
  qs_bot_imitation_predict (workspace, &prediction->game, prediction->profiles, prediction->count,
                            prediction->policies);
  g_task_return_pointer (task, prediction->policies, NULL);
}

void
qs_go_bot_predict_async (QsGoBot *self, const QsBotGame *game, const QsBotProfile *profiles,
                         int count, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (QS_IS_GO_BOT (self));
  g_return_if_fail (self->role == QS_BOT_ROLE_HUMAN);

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Prediction prediction = {
    .game = { .setup = game->setup, .position = qs_go_position_copy (game->position) },
    .count = count,
    .profiles = g_memdup2 (profiles, count * sizeof (QsBotProfile)),
    .policies = g_new0 (QsBotPolicy, count),
  };

  g_task_set_source_tag (task, qs_go_bot_predict_async);
  g_task_set_task_data (task, g_memdup2 (&prediction, sizeof prediction),
                        (GDestroyNotify) prediction_free);
  run_when_started (task, &game->setup, predict_in_thread);
}

const QsBotPolicy *
qs_go_bot_predict_finish (QsGoBot *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_bot_predict_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

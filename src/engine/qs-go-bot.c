#include "qs-go-bot.h"

#include "qs-bot-dead.h"
#include "qs-bot-network-loader.h"
#include "qs-network-cache.h"

#include <glib/gi18n.h>

#define MAX_THREADS 8
#define UNTIMED_SECONDS 2
#define MAX_SECONDS 10 /* Nobody likes to wait for more, whatever the clock allows. */

struct _QsGoBot {
  QsGoEngine parent_instance;

  char *network_path;
  guint n_threads;
  QsCachedNetwork *network;
  QsBotPlayer *player;
};

G_DEFINE_FINAL_TYPE (QsGoBot, qs_go_bot, QS_TYPE_GO_ENGINE)

static gboolean
qs_go_bot_start (QsGoEngine *engine, GCancellable *cancellable, GError **error)
{
  QsGoBot *self = QS_GO_BOT (engine);

  if (self->player != NULL)
    return TRUE;

  g_autofree char *path =
      self->network_path[0] != '\0' ? g_strdup (self->network_path) : qs_bot_network_find ();

  self->network = qs_network_cache_acquire (path, cancellable, error);
  if (self->network == NULL) {
    g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

    if (name != NULL && (*error)->domain == QS_BOT_ERROR)
      g_prefix_error (error, "%s: ", name);
    return FALSE;
  }

  self->player =
      qs_bot_player_new (qs_cached_network_get (self->network), self->n_threads, g_random_int ());
  return TRUE;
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
    .limits = { .visits = G_MAXUINT, .seconds = MIN (seconds, MAX_SECONDS) },
    .captures_dead = game->setup.rule_set == QS_GO_RULES_TROMP_TAYLOR,
  };

  if (!qs_go_bot_check_board (&game->setup, error))
    return FALSE;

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
  g_clear_pointer (&self->network, qs_cached_network_release);
  g_free (self->network_path);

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
qs_go_bot_new (const char *network_path)
{
  QsGoBot *self = g_object_new (QS_TYPE_GO_BOT, NULL);

  self->network_path = g_strdup (network_path);
  self->n_threads = MIN (g_get_num_processors (), MAX_THREADS);
  return QS_GO_ENGINE (self);
}

QsGoEngine *
qs_go_bot_new_helper (QsGoBot *self)
{
  g_return_val_if_fail (QS_IS_GO_BOT (self), NULL);

  QsGoEngine *helper = qs_go_bot_new (self->network_path);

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

  qs_bot_find_dead (qs_cached_network_get (self->network), &judgement->board, &judgement->dead);
  g_task_return_pointer (task, &judgement->dead, NULL);
}

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;

  if (qs_go_engine_start_finish (QS_GO_ENGINE (source), result, &error))
    g_task_run_in_thread (task, judge_in_thread);
  else
    g_task_return_error (task, error);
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
  GError *error = NULL;

  judgement->board = *board;
  judgement->dead = *known;
  g_task_set_source_tag (task, qs_go_bot_find_dead_async);
  g_task_set_task_data (task, judgement, g_free);

  if (qs_go_bot_check_board (&setup, &error))
    qs_go_engine_start_async (QS_GO_ENGINE (self), cancellable, started_cb,
                              g_steal_pointer (&task));
  else
    g_task_return_error (task, error);
}

const QsGoDead *
qs_go_bot_find_dead_finish (QsGoBot *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_bot_find_dead_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

#include "qs-gtp-engine.h"

#include "qs-gtp-child.h"
#include "qs-gtp-info.h"
#include "qs-gtp-script.h"

#include <glib/gi18n.h>

#define MAX_SIZE 25

struct _QsGtpEngine {
  QsGoEngine parent_instance;

  QsGtpChild *child;
  char *name;
  GStrv known_commands;
  GPtrArray *told;  /* The commands that brought it to its position; none if that is unsure. */
  guint first_step; /* Of the position. It is not told of the moves before. */
};

G_DEFINE_FINAL_TYPE (QsGtpEngine, qs_gtp_engine, QS_TYPE_GO_ENGINE)

static gboolean
knows (QsGtpEngine *self, const char *command)
{
  return g_strv_contains ((const char *const *) self->known_commands, command);
}

static gboolean
tell (QsGtpEngine *self, const char *command, GCancellable *cancellable, GError **error)
{
  g_autofree char *reply = qs_gtp_child_ask (self->child, command, cancellable, error);

  return reply != NULL;
}

static gboolean
qs_gtp_engine_start (QsGoEngine *engine, GCancellable *cancellable, GError **error)
{
  QsGtpEngine *self = QS_GTP_ENGINE (engine);

  if (self->name != NULL)
    return qs_gtp_child_wait (self->child, cancellable, error);

  g_autofree char *name = qs_gtp_child_ask (self->child, "name", cancellable, error);
  g_autofree char *commands =
      name != NULL ? qs_gtp_child_ask (self->child, "list_commands", cancellable, error) : NULL;

  if (commands == NULL)
    return FALSE;

  self->name = qs_gtp_make_printable (name);
  self->known_commands = g_strsplit_set (commands, " \t\n", -1);
  return TRUE;
}

static gboolean
starts_with (const GPtrArray *script, const GPtrArray *start)
{
  for (guint i = 0; i < start->len; i++)
    if (i >= script->len || !g_str_equal (script->pdata[i], start->pdata[i]))
      return FALSE;
  return TRUE;
}

/* Most often the last move is all that is new to it. */
static gboolean
tell_position (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GPtrArray) script =
      qs_gtp_script_new (request, self->first_step, (const char *const *) self->known_commands);
  guint n_known = starts_with (script, self->told) ? self->told->len : 0;

  g_ptr_array_set_size (self->told, 0);
  for (guint i = n_known; i < script->len; i++)
    if (!tell (self, script->pdata[i], cancellable, error))
      return FALSE;
  g_ptr_array_extend_and_steal (self->told, g_steal_pointer (&script));
  return TRUE;
}

/* Its own rules may forbid a move that ours allow. Then it gets the board without the past. */
static gboolean
catch_up (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable, GError **error)
{
  guint n_steps = qs_go_position_get_n_steps (request->game.position);

  if (self->first_step > n_steps)
    self->first_step = 0;
  if (tell_position (self, request, cancellable, error))
    return TRUE;
  if (!g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    return FALSE;

  g_clear_error (error);
  self->first_step = n_steps;
  return tell_position (self, request, cancellable, error);
}

static gboolean
tell_time (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable, GError **error)
{
  g_autofree char *command = qs_gtp_script_format_time_left (request);

  return request->timing.kind == QS_GO_TIMING_NONE || !knows (self, "time_left") ||
         tell (self, command, cancellable, error);
}

static gboolean
parse_move (const char *reply, const QsGoSetup *setup, QsBotDecision *decision, GError **error)
{
  decision->resigns = g_ascii_strcasecmp (reply, "resign") == 0;
  decision->point =
      decision->resigns ? QS_GO_PASS : qs_go_move_from_name (reply, setup->width, setup->height);
  if (decision->point != QS_GO_NO_POINT)
    return TRUE;

  g_autofree char *printable = qs_gtp_make_printable (reply);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("It answered “%s”, which is no move on this board"), printable);
  return FALSE;
}

static gboolean
qs_gtp_engine_think (QsGoEngine *engine, const QsGoRequest *request, QsBotDecision *decision,
                     GCancellable *cancellable, GError **error)
{
  QsGtpEngine *self = QS_GTP_ENGINE (engine);
  const QsGoSetup *setup = &request->game.setup;
  QsGoColor turn = qs_go_position_get_turn (request->game.position);

  if (!qs_gtp_engine_check_board (setup, error) || !catch_up (self, request, cancellable, error) ||
      !tell_time (self, request, cancellable, error))
    return FALSE;

  g_autofree char *reply = qs_gtp_child_ask (
      self->child, turn == QS_GO_BLACK ? "genmove B" : "genmove W", cancellable, error);
  gboolean has_moved = reply != NULL && parse_move (reply, setup, decision, error);

  if (has_moved && !decision->resigns)
    g_ptr_array_add (self->told,
                     qs_gtp_script_format_play ((QsGoMove){ turn, decision->point }, setup));
  else
    g_ptr_array_set_size (self->told, 0);
  return has_moved;
}

typedef struct {
  const QsGoSetup *setup;
  gboolean is_katago;
  QsBotLimits limits;
  GTimer *timer;
  QsGoAnalysis *analysis;
} Listener;

static gboolean
heard_cb (const char *line, gpointer user_data)
{
  Listener *listener = user_data;

  return !qs_gtp_info_parse (line, listener->setup, listener->is_katago, listener->analysis) ||
         (listener->analysis->visits < listener->limits.visits &&
          g_timer_elapsed (listener->timer, NULL) < listener->limits.seconds);
}

static gboolean
qs_gtp_engine_analyse (QsGoEngine *engine, const QsBotGame *game, QsBotLimits limits,
                       QsGoAnalysis *analysis, GCancellable *cancellable, GError **error)
{
  QsGtpEngine *self = QS_GTP_ENGINE (engine);
  g_autoptr (GTimer) timer = g_timer_new ();
  Listener listener = { &game->setup, knows (self, "kata-analyze"), limits, timer, analysis };
  QsGoColor turn = qs_go_position_get_turn (game->position);
  g_autofree char *command =
      g_strdup_printf (listener.is_katago ? "kata-analyze %c 2 ownership true" : "lz-analyze %c 2",
                       turn == QS_GO_BLACK ? 'B' : 'W');

  *analysis = (QsGoAnalysis){ .turn = turn };
  if (listener.is_katago || knows (self, "lz-analyze")) {
    if (!qs_gtp_engine_check_board (&game->setup, error) ||
        !catch_up (self, &(QsGoRequest){ .game = *game }, cancellable, error) ||
        !qs_gtp_child_listen (self->child, command, heard_cb, &listener, cancellable, error))
      return FALSE;
  }

  if (analysis->n_candidates == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It gives no moves for kata-analyze or lz-analyze"));
  return analysis->n_candidates > 0;
}

static char *
qs_gtp_engine_dup_last_words (QsGoEngine *engine)
{
  return qs_gtp_child_dup_last_words (QS_GTP_ENGINE (engine)->child);
}

static void
qs_gtp_engine_finalize (GObject *object)
{
  QsGtpEngine *self = QS_GTP_ENGINE (object);

  qs_gtp_child_free (self->child);
  g_free (self->name);
  g_strfreev (self->known_commands);
  g_ptr_array_unref (self->told);

  G_OBJECT_CLASS (qs_gtp_engine_parent_class)->finalize (object);
}

static void
qs_gtp_engine_class_init (QsGtpEngineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_gtp_engine_finalize;
  QS_GO_ENGINE_CLASS (klass)->start = qs_gtp_engine_start;
  QS_GO_ENGINE_CLASS (klass)->think = qs_gtp_engine_think;
  QS_GO_ENGINE_CLASS (klass)->analyse = qs_gtp_engine_analyse;
  QS_GO_ENGINE_CLASS (klass)->dup_last_words = qs_gtp_engine_dup_last_words;
}

static void
qs_gtp_engine_init (QsGtpEngine *self)
{
  self->told = g_ptr_array_new_with_free_func (g_free);
}

QsGoEngine *
qs_gtp_engine_new (const char *const *arguments)
{
  QsGtpEngine *self = g_object_new (QS_TYPE_GTP_ENGINE, NULL);

  self->child = qs_gtp_child_new (arguments);
  return QS_GO_ENGINE (self);
}

gboolean
qs_gtp_engine_check_board (const QsGoSetup *setup, GError **error)
{
  if (MAX (setup->width, setup->height) <= MAX_SIZE)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Outside engines play on boards up to 25 × 25"));
  return FALSE;
}

const char *
qs_gtp_engine_get_name (QsGtpEngine *self)
{
  return self->name;
}

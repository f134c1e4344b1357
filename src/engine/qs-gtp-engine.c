#include "qs-gtp-engine.h"

#include "qs-gtp-child.h"
#include "qs-gtp-info.h"
#include "qs-gtp-script.h"

#include <glib/gi18n.h>
#include <math.h>

#define REPORT_CENTISECONDS 2 /* Between the lines of an analysis. */
#define DEFAULT_PATIENCE_SECONDS 20

/* The deadlines, as multiples of the patience. The long one is for loading and thinking: KataGo can
 * take many minutes to tune itself to a graphics card, and may do so again for another board. */
#define SHORT_DEADLINE 3
#define LONG_DEADLINE 90

struct _QsGtpEngine {
  QsGoEngine parent_instance;

  QsGtpChild *child;
  char *name;
  GStrv known_commands;
  /* The commands that brought the engine to its position. Empty if that position is uncertain. */
  GPtrArray *sent_script;

  /* The engine gets the board as it was after this many steps, and only the moves since. */
  guint first_step;
};

G_DEFINE_FINAL_TYPE (QsGtpEngine, qs_gtp_engine, QS_TYPE_GO_ENGINE)

static gboolean
supports (QsGtpEngine *self, const char *command)
{
  return g_strv_contains ((const char *const *) self->known_commands, command);
}

static double
get_seconds_for (QsGtpEngine *self, const char *command)
{
  static const char *const slow_commands[] = {
    "name", "list_commands", "boardsize", "rectangular_boardsize", "clear_board", "genmove",
  };
  double patience = qs_go_engine_get_patience (QS_GO_ENGINE (self));

  for (gsize i = 0; i < G_N_ELEMENTS (slow_commands); i++)
    if (g_str_has_prefix (command, slow_commands[i]))
      return LONG_DEADLINE * patience;
  return SHORT_DEADLINE * patience;
}

static char *
ask (QsGtpEngine *self, const char *command, GCancellable *cancellable, GError **error)
{
  return qs_gtp_child_ask (self->child, command, get_seconds_for (self, command), cancellable,
                           error);
}

static gboolean
run_command (QsGtpEngine *self, const char *command, GCancellable *cancellable, GError **error)
{
  g_autofree char *reply = ask (self, command, cancellable, error);

  return reply != NULL;
}

static gboolean
qs_gtp_engine_start (QsGoEngine *engine, GCancellable *cancellable, GError **error)
{
  QsGtpEngine *self = QS_GTP_ENGINE (engine);

  if (self->name != NULL)
    return qs_gtp_child_wait (self->child, cancellable, error);

  g_autofree char *name = ask (self, "name", cancellable, error);
  if (name == NULL)
    return FALSE;

  g_autofree char *commands = ask (self, "list_commands", cancellable, error);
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

/* Sends only the commands that the engine has not had yet, which is most often one move. */
static gboolean
send_position (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GPtrArray) script =
      qs_gtp_script_new (request, self->first_step, (const char *const *) self->known_commands);
  guint n_sent = starts_with (script, self->sent_script) ? self->sent_script->len : 0;

  g_ptr_array_set_size (self->sent_script, 0);
  for (guint i = n_sent; i < script->len; i++)
    if (!run_command (self, script->pdata[i], cancellable, error))
      return FALSE;
  g_ptr_array_extend_and_steal (self->sent_script, g_steal_pointer (&script));
  return TRUE;
}

/* Brings the engine to the position of @request. Its own rules may forbid a move that ours allow;
 * if it refuses one, it gets the stones without the moves that led to them. */
static gboolean
synchronize (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable,
             GError **error)
{
  guint n_steps = qs_go_position_get_n_steps (request->game.position);
  g_autoptr (GError) failure = NULL;

  if (self->first_step > n_steps)
    self->first_step = 0;
  if (send_position (self, request, cancellable, &failure))
    return TRUE;
  if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  self->first_step = n_steps;
  return send_position (self, request, cancellable, error);
}

static gboolean
send_time_left (QsGtpEngine *self, const QsGoRequest *request, GCancellable *cancellable,
                GError **error)
{
  if (request->timing.kind == QS_GO_TIMING_NONE || !supports (self, "time_left"))
    return TRUE;

  g_autofree char *command = qs_gtp_script_format_time_left (request);
  return run_command (self, command, cancellable, error);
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

  if (!qs_gtp_engine_check_board (setup, error) ||
      !synchronize (self, request, cancellable, error) ||
      !send_time_left (self, request, cancellable, error))
    return FALSE;

  g_autofree char *command = g_strdup_printf ("genmove %s", qs_go_color_letter (turn));
  g_autofree char *reply = ask (self, command, cancellable, error);
  gboolean has_decided = reply != NULL && parse_move (reply, setup, decision, error);

  if (has_decided && !decision->resigns) {
    QsGoMove move = { .color = turn, .point = decision->point };

    g_ptr_array_add (self->sent_script, qs_gtp_script_format_play (move, setup));
  } else {
    g_ptr_array_set_size (self->sent_script, 0);
  }
  return has_decided;
}

/* Analysis */

/* Leaves out the passes that the game ends with. After two, Leela Zero prints nothing; after one,
 * an engine may pass too and count the dead stones as alive. The command for analysis says whose
 * turn it is. */
static gboolean
synchronize_without_passes (QsGtpEngine *self, const QsBotGame *game, GCancellable *cancellable,
                            GError **error)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (game->position);
  QsGoRequest request = { .game = { .setup = game->setup, .position = position } };

  qs_go_position_rewind (position, qs_go_position_get_n_steps (position) -
                                       qs_go_position_get_passes (position));
  return synchronize (self, &request, cancellable, error);
}

static QsGtpDialect
get_dialect (QsGtpEngine *self)
{
  return supports (self, "kata-analyze") ? QS_GTP_DIALECT_KATAGO : QS_GTP_DIALECT_LEELA;
}

static char *
format_analysis_command (QsGtpDialect dialect, QsGoColor turn, const QsGoSetup *setup,
                         QsGoRectangle region)
{
  const char *color = qs_go_color_letter (turn);
  GString *command = g_string_new (NULL);

  if (dialect == QS_GTP_DIALECT_KATAGO)
    g_string_printf (command, "kata-analyze %s %d ownership true", color, REPORT_CENTISECONDS);
  else
    g_string_printf (command, "lz-analyze %s %d", color, REPORT_CENTISECONDS);

  if (region.top_left != QS_GO_NO_POINT) {
    g_string_append_printf (command, " allow %s ", color);
    for (QsGoPoint point = region.top_left; point <= region.bottom_right; point++)
      if (qs_go_rectangle_contains (region, point))
        g_string_append_printf (command, "%s%s", point > region.top_left ? "," : "",
                                qs_go_point_name (point, setup->height).text);
    g_string_append (command, " 1");
  }
  return g_string_free (command, FALSE);
}

/* Reads reports until one of @limits is reached or the stream ends. The first report may take
 * longer than the limit: this returns FALSE if it has not come within @first_seconds. */
static gboolean
read_reports (QsGtpEngine *self, const QsGoSetup *setup, QsBotLimits limits, double first_seconds,
              QsGoAnalysis *analysis, GCancellable *cancellable)
{
  gint64 time_limit = qs_gtp_deadline_after (limits.seconds);
  gint64 deadline = qs_gtp_deadline_after (first_seconds);

  for (;;) {
    g_autofree char *line = qs_gtp_child_read_line (self->child, deadline, cancellable);

    if (line == NULL)
      return analysis->n_candidates > 0 || g_get_monotonic_time () < deadline;
    if (!qs_gtp_info_parse (line, setup, get_dialect (self), analysis))
      continue;
    if (analysis->visits >= limits.visits)
      return TRUE;
    deadline = time_limit;
  }
}

static gboolean
run_analysis (QsGtpEngine *self, const QsGoSetup *setup, QsBotLimits limits, QsGoAnalysis *analysis,
              GCancellable *cancellable, GError **error)
{
  g_autofree char *command =
      format_analysis_command (get_dialect (self), analysis->turn, setup, limits.region);
  double seconds = get_seconds_for (self, command);

  if (!qs_gtp_child_begin_stream (self->child, command, seconds, cancellable, error))
    return FALSE;

  gboolean is_in_time = read_reports (self, setup, limits, seconds, analysis, cancellable);
  qs_gtp_child_stop_stream (self->child);
  if (is_in_time)
    return qs_gtp_child_finish_stream (self->child, cancellable, error);

  int whole_seconds = (int) ceil (seconds);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
               ngettext ("It reported no move within %d second",
                         "It reported no move within %d seconds", whole_seconds),
               whole_seconds);
  return FALSE;
}

static gboolean
qs_gtp_engine_analyse (QsGoEngine *engine, const QsBotGame *game, QsBotLimits limits,
                       QsGoAnalysis *analysis, GCancellable *cancellable, GError **error)
{
  QsGtpEngine *self = QS_GTP_ENGINE (engine);

  *analysis = (QsGoAnalysis){ .turn = qs_go_position_get_turn (game->position) };
  if (!qs_gtp_engine_can_analyse (self)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It knows neither kata-analyze nor lz-analyze"));
    return FALSE;
  }
  if (!qs_gtp_engine_check_board (&game->setup, error) ||
      !synchronize_without_passes (self, game, cancellable, error) ||
      !run_analysis (self, &game->setup, limits, analysis, cancellable, error))
    return FALSE;

  if (analysis->n_candidates == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It gives no moves for kata-analyze or lz-analyze"));
    return FALSE;
  }
  return TRUE;
}

static char *
qs_gtp_engine_dup_messages (QsGoEngine *engine)
{
  return qs_gtp_child_dup_messages (QS_GTP_ENGINE (engine)->child);
}

static void
qs_gtp_engine_finalize (GObject *object)
{
  QsGtpEngine *self = QS_GTP_ENGINE (object);

  qs_gtp_child_free (self->child);
  g_free (self->name);
  g_strfreev (self->known_commands);
  g_ptr_array_unref (self->sent_script);

  G_OBJECT_CLASS (qs_gtp_engine_parent_class)->finalize (object);
}

static void
qs_gtp_engine_class_init (QsGtpEngineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsGoEngineClass *engine_class = QS_GO_ENGINE_CLASS (klass);

  object_class->finalize = qs_gtp_engine_finalize;
  engine_class->start = qs_gtp_engine_start;
  engine_class->think = qs_gtp_engine_think;
  engine_class->analyse = qs_gtp_engine_analyse;
  engine_class->dup_messages = qs_gtp_engine_dup_messages;
}

static void
qs_gtp_engine_init (QsGtpEngine *self)
{
  self->sent_script = g_ptr_array_new_with_free_func (g_free);
  qs_go_engine_set_patience (QS_GO_ENGINE (self), DEFAULT_PATIENCE_SECONDS);
}

QsGoEngine *
qs_gtp_engine_new (const char *const *arguments)
{
  g_return_val_if_fail (arguments != NULL && arguments[0] != NULL, NULL);

  QsGtpEngine *self = g_object_new (QS_TYPE_GTP_ENGINE, NULL);

  self->child = qs_gtp_child_new (arguments);
  return QS_GO_ENGINE (self);
}

gboolean
qs_gtp_engine_check_board (const QsGoSetup *setup, GError **error)
{
  g_return_val_if_fail (setup != NULL, FALSE);

  if (MAX (setup->width, setup->height) <= QS_GO_GTP_MAX_SIZE)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Outside engines play on boards up to 25 × 25"));
  return FALSE;
}

gboolean
qs_gtp_engine_can_analyse (QsGtpEngine *self)
{
  g_return_val_if_fail (QS_IS_GTP_ENGINE (self), FALSE);
  g_return_val_if_fail (self->known_commands != NULL, FALSE);

  return supports (self, "kata-analyze") || supports (self, "lz-analyze");
}

const char *
qs_gtp_engine_get_name (QsGtpEngine *self)
{
  g_return_val_if_fail (QS_IS_GTP_ENGINE (self), NULL);

  return self->name;
}

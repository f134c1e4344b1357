/* Asking a match's engines for their moves, and what to say when they give none. */
#include "qs-engine-settings.h"
#include "qs-go-match-private.h"
#include "qs-gtp-engine.h"

#include <glib/gi18n.h>

#define LEAST_SECONDS 0.4
#define HANDICAP_LEVEL 7  /* A weak level should not waste its stones. */
#define LONGEST_THOUGHT 3 /* In even shares of the time on its clock. */

static QsGoPlayer
get_mover (QsGoMatch *self)
{
  return qs_go_players_get (self->players, qs_go_match_get_turn (self));
}

static QsGoEngine **
locate_engine (QsGoMatch *self)
{
  return get_mover (self).engine != NULL ? &self->outside[qs_go_match_get_turn (self)] : &self->bot;
}

/* Trouble */

static void
set_trouble (QsGoMatch *self, const char *message)
{
  if (message == NULL && !self->is_troubled)
    return;
  self->is_troubled = message != NULL;
  g_signal_emit_by_name (self, "troubled", message);
}

static void
report (QsGoMatch *self, const char *message)
{
  QsGoEngine *engine = *locate_engine (self);
  g_autofree char *whole =
      engine != NULL ? qs_go_engine_explain (engine, message) : g_strdup (message);

  set_trouble (self, whole);
}

static void
fail (QsGoMatch *self, const char *cause)
{
  g_autofree char *name = qs_go_player_dup_name (get_mover (self));
  /* Translators: a Go engine's name, and the cause. */
  g_autofree char *message = g_strdup_printf (_ ("“%s” cannot play on. %s."), name, cause);

  self->has_failed = TRUE;
  report (self, message);
  g_clear_object (locate_engine (self));
  qs_go_match_update (self);
}

static void
patience_ended_cb (gpointer user_data)
{
  QsGoMatch *self = user_data;
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” is taking long to answer, and may be stuck."), get_mover (self).engine);

  self->patience_source = 0;
  report (self, message);
}

static void
be_patient (QsGoMatch *self, double fair_seconds)
{
  double seconds = g_settings_get_int (self->settings, "engine-patience") + fair_seconds;

  g_clear_handle_id (&self->patience_source, g_source_remove);
  if (get_mover (self).engine != NULL)
    self->patience_source =
        g_timeout_add_once ((guint) MIN (seconds * 1000, G_MAXINT), patience_ended_cb, self);
}

void
qs_go_match_forget_trouble (QsGoMatch *self)
{
  self->has_failed = FALSE;
  set_trouble (self, NULL);
}

/* Asking */

/* Returns FALSE if there is nothing more to do. After a cancellation, @self may be gone. */
static gboolean
finish (QsGoMatch *self, GAsyncResult *result, QsBotDecision *decision)
{
  g_autoptr (GError) error = NULL;

  if (qs_go_engine_finish (result, decision, &error))
    return TRUE;
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail (self, error->message);
  return FALSE;
}

static void
decided_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoMatch *self = user_data;
  g_autoptr (GError) error = NULL;
  QsBotDecision decision;

  if (!finish (self, result, &decision))
    return;
  if (decision.resigns && qs_go_game_get_phase (self->game) == QS_GO_PHASE_PLAY)
    qs_go_match_concede (self, qs_go_match_get_turn (self), QS_GO_CONCESSION_RESIGNATION);
  else if (!qs_go_match_make_move (self, decision.point, &error))
    fail (self, error->message);
}

static void
started_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoMatch *self = user_data;

  if (!finish (self, result, NULL))
    return;

  QsGoColor turn = qs_go_match_get_turn (self);
  g_autoptr (QsGoPosition) position = qs_go_position_copy (qs_go_game_get_position (self->game));
  QsGoRequest request = {
    { *qs_go_game_get_setup (self->game), position },
    qs_go_match_get_timing (self),
    qs_go_match_get_clock (self, turn),
    get_mover (self).level,
    LEAST_SECONDS,
  };
  double share = 0;

  /* Free handicap stones are asked for one by one. */
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_HANDICAP) {
    qs_go_position_set_up (position, NULL, 0, turn);
    request.level = HANDICAP_LEVEL;
  }
  if (request.timing.kind != QS_GO_TIMING_NONE) {
    share = MAX (qs_bot_budget_seconds (&request.game, &request.timing, request.clock), 0);
    request.least_seconds = MIN (LEAST_SECONDS, share / 2);
  }

  set_trouble (self, NULL);
  be_patient (self, LONGEST_THOUGHT * share);
  qs_go_match_start_clock (self);
  qs_go_engine_think_async (QS_GO_ENGINE (engine), &request, self->asking, decided_cb, self);
}

static QsGoEngine *
hire_outside_engine (QsGoMatch *self)
{
  QsGoEngine **engine = locate_engine (self);
  g_auto (GStrv) command =
      *engine == NULL ? qs_engine_settings_dup_command (self->settings, get_mover (self).engine)
                      : NULL;

  if (command != NULL)
    *engine = qs_gtp_engine_new ((const char *const *) command);
  return *engine;
}

void
qs_go_match_ask_engine (QsGoMatch *self)
{
  QsGoEngine *engine =
      get_mover (self).engine != NULL ? hire_outside_engine (self) : qs_go_match_get_bot (self);

  if (engine == NULL) {
    fail (self, _ ("Preferences has no engine of that name"));
    return;
  }
  self->asking = g_cancellable_new ();
  be_patient (self, 0);
  qs_go_engine_start_async (engine, self->asking, started_cb, self);
}

void
qs_go_match_stop_asking (QsGoMatch *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_handle_id (&self->patience_source, g_source_remove);
  if (!self->has_failed)
    set_trouble (self, NULL);
}

void
qs_go_match_hold_engines (QsGoMatch *self, gboolean held)
{
  self->held = held;
  qs_go_match_update (self);
}

void
qs_go_match_restart_engines (QsGoMatch *self)
{
  g_clear_object (&self->outside[qs_go_match_get_turn (self)]);
  qs_go_match_forget_trouble (self);
  qs_go_match_update (self);
}

QsGoEngine *
qs_go_match_get_bot (QsGoMatch *self)
{
  if (self->bot == NULL)
    self->bot = qs_engine_settings_new_bot (self->settings);
  return self->bot;
}

/* The settings */

static void
network_changed_cb (QsGoMatch *self)
{
  g_clear_object (&self->bot);
  qs_go_match_forget_trouble (self);
  qs_go_match_update (self);
}

static void
engines_changed_cb (QsGoMatch *self)
{
  g_clear_object (&self->outside[qs_go_opponent (qs_go_match_get_turn (self))]);
  qs_go_match_restart_engines (self);
}

void
qs_go_match_set_settings (QsGoMatch *self, GSettings *settings)
{
  g_return_if_fail (self->settings == NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::network", G_CALLBACK (network_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (engines_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

/* A match's clocks. The record holds them as of each move; this adds the time since. */
#include "qs-go-match-private.h"

#include <math.h>

double
qs_go_match_count_seconds_spent (QsGoMatch *self)
{
  gint64 running = self->flag_source != 0 ? g_get_monotonic_time () - self->start_time : 0;

  return self->seconds_spent + (double) running / G_USEC_PER_SEC;
}

void
qs_go_match_stop_clock (QsGoMatch *self)
{
  self->seconds_spent = qs_go_match_count_seconds_spent (self);
  g_clear_handle_id (&self->flag_source, g_source_remove);
  g_clear_handle_id (&self->hurry_source, g_source_remove);
}

static guint
wait_for (double seconds, GSourceOnceFunc callback, QsGoMatch *self)
{
  return g_timeout_add_once ((guint) MIN (ceil (seconds * 1000), G_MAXINT), callback, self);
}

static void
hurry_cb (gpointer self)
{
  QS_GO_MATCH (self)->hurry_source = 0;
  g_signal_emit_by_name (self, "hurried");
}

static void
flag_fell_cb (gpointer user_data)
{
  QsGoMatch *self = user_data;

  self->seconds_spent = qs_go_match_count_seconds_spent (self);
  self->flag_source = 0;
  qs_go_match_concede (self, qs_go_match_get_turn (self), QS_GO_CONCESSION_TIME);
}

void
qs_go_match_start_clock (QsGoMatch *self)
{
  QsGoTiming timing = qs_go_match_get_timing (self);

  if (timing.kind == QS_GO_TIMING_NONE || qs_go_game_get_phase (self->game) != QS_GO_PHASE_PLAY)
    return;

  double reserve =
      qs_go_clock_get_reserve (qs_go_match_get_clock (self, qs_go_match_get_turn (self)), &timing);
  self->start_time = g_get_monotonic_time ();
  self->flag_source = wait_for (reserve, flag_fell_cb, self);
  if (reserve > QS_GO_MATCH_LAST_SECONDS &&
      qs_go_match_get_status (self) == QS_GO_MATCH_PERSON_THINKS)
    self->hurry_source = wait_for (reserve - QS_GO_MATCH_LAST_SECONDS, hurry_cb, self);
  g_signal_emit_by_name (self, "changed");
}

QsGoTiming
qs_go_match_get_timing (QsGoMatch *self)
{
  return self->timed ? qs_go_timing_from_root (qs_go_game_get_root (self->game))
                     : (QsGoTiming){ 0 };
}

QsGoClock
qs_go_match_get_clock (QsGoMatch *self, QsGoColor color)
{
  QsGoTiming timing = qs_go_match_get_timing (self);
  QsGoClock clock = qs_go_clock_start (&timing);
  gboolean is_due = color == qs_go_match_get_turn (self) && !qs_go_match_is_looking_back (self);

  qs_go_clock_read (&clock, qs_go_game_get_cursor (self->game), color);
  return qs_go_clock_run (clock, &timing, is_due ? qs_go_match_count_seconds_spent (self) : 0);
}

QsGoColor
qs_go_match_get_ticking (QsGoMatch *self)
{
  return self->flag_source != 0 ? qs_go_match_get_turn (self) : QS_GO_EMPTY;
}

#include "qs-go-adviser.h"

#include "qs-engine-settings.h"

#include <glib/gi18n.h>

#define THINKING_SECONDS 1.2

struct _QsGoAdviser {
  GObject parent_instance;

  GSettings *settings;
  QsGoMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;
  gboolean has_counted_game; /* Undo should not make one game into a run. */

  GCancellable *asking;
  gboolean seeks_hint;
  QsGoMove hint;
};

G_DEFINE_FINAL_TYPE (QsGoAdviser, qs_go_adviser, G_TYPE_OBJECT)

enum {
  CHANGED,
  REMARKED,
  LEVEL_OFFERED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static QsGoGame *
get_game (QsGoAdviser *self)
{
  return qs_go_match_get_game (self->match);
}

static void
forget (QsGoAdviser *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  self->seeks_hint = FALSE;
  self->hint = (QsGoMove){ 0 };
}

static void
position_changed_cb (QsGoAdviser *self)
{
  gboolean had_asked = self->asking != NULL;

  forget (self);
  if (had_asked)
    g_signal_emit (self, signals[CHANGED], 0);
}

/* Hints */

static char *
describe_hint (QsGoAdviser *self, const GError *error)
{
  if (error != NULL)
    return g_strdup (error->message);
  if (self->hint.point == QS_GO_PASS)
    return g_strdup (_ ("Nothing is left to play: pass"));

  QsGoName name =
      qs_go_point_name (self->hint.point, qs_go_game_get_setup (get_game (self))->height);
  return g_strdup_printf (_ ("Try %s"), name.text);
}

static void
hint_found_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoAdviser *self = user_data;
  g_autoptr (GError) error = NULL;
  QsBotDecision decision;

  if (qs_go_engine_finish (result, &decision, &error))
    self->hint = (QsGoMove){ qs_go_match_get_turn (self->match), decision.point };
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autofree char *remark = describe_hint (self, error);
  self->seeks_hint = FALSE;
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[REMARKED], 0, remark);
}

gboolean
qs_go_adviser_can_hint (QsGoAdviser *self)
{
  return !self->seeks_hint && qs_go_game_get_phase (get_game (self)) == QS_GO_PHASE_PLAY &&
         qs_go_match_can_play (self->match, QS_GO_PASS, NULL);
}

void
qs_go_adviser_ask_for_hint (QsGoAdviser *self)
{
  QsGoGame *game = get_game (self);
  QsGoRequest request = {
    { *qs_go_game_get_setup (game), (QsGoPosition *) qs_go_game_get_position (game) },
    { 0, THINKING_SECONDS, 1, QS_GO_TIMING_BYO_YOMI },
    { THINKING_SECONDS, 1 },
    .level = QS_BOT_N_LEVELS,
  };

  forget (self);
  self->asking = g_cancellable_new ();
  qs_go_engine_think_async (qs_go_match_get_bot (self->match), &request, self->asking,
                            hint_found_cb, self);
  self->seeks_hint = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The end of a game */

static void
count_game (QsGoAdviser *self, QsGoColor loser)
{
  QsGoPlayers players = qs_go_match_get_seating (self->match).players;
  QsGoColor person = qs_go_players_find_lone_person (players);
  int level = qs_go_players_get (players, qs_go_opponent (person)).level;

  if (person == QS_GO_EMPTY || loser == QS_GO_EMPTY || level == 0 || self->has_counted_game)
    return;
  self->has_counted_game = TRUE;

  int offer = qs_engine_settings_count_game (self->settings, level, loser != person);
  if (offer > 0)
    g_signal_emit (self, signals[LEVEL_OFFERED], 0, offer, offer > level);
}

/* GObject */

static void
qs_go_adviser_dispose (GObject *object)
{
  QsGoAdviser *self = QS_GO_ADVISER (object);

  forget (self);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_adviser_parent_class)->dispose (object);
}

static void
qs_go_adviser_class_init (QsGoAdviserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_adviser_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REMARKED] = g_signal_new ("remarked", QS_TYPE_GO_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[LEVEL_OFFERED] =
      g_signal_new ("level-offered", QS_TYPE_GO_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
qs_go_adviser_init (QsGoAdviser *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (count_game), self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
}

QsGoAdviser *
qs_go_adviser_new (GSettings *settings)
{
  QsGoAdviser *self = g_object_new (QS_TYPE_GO_ADVISER, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
qs_go_adviser_set_match (QsGoAdviser *self, QsGoMatch *match)
{
  forget (self);
  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  g_set_object (&self->match, match);
  self->has_counted_game = FALSE;
}

QsGoMove
qs_go_adviser_get_hint (QsGoAdviser *self)
{
  return self->hint;
}

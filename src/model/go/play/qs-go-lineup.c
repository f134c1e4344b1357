#include "qs-go-lineup.h"

#include "qs-engine-settings.h"
#include "qs-go-bot.h"
#include "qs-go-built-in-opponent.h"
#include "qs-go-outside-opponent.h"
#include "qs-go-person.h"
#include "qs-gtp-engine.h"

#include <glib/gi18n.h>

struct _QsGoLineup {
  GObject parent_instance;

  GSettings *settings;
  QsGoPlayers players;

  /* Each is made when it is first asked for. */
  QsGoParticipant *participants[QS_GO_WHITE + 1];
  QsGoEngine *bot;
};

G_DEFINE_FINAL_TYPE (QsGoLineup, qs_go_lineup, G_TYPE_OBJECT)

enum {
  ENGINES_REPLACED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Only those who need a large network wait for one. */
static QsGoParticipant *
new_built_in (QsGoLineup *self, QsGoPlayer player)
{
  if (player.kind == QS_GO_PLAYER_BUILT_IN && player.level < QS_BOT_N_LEVELS)
    return qs_go_built_in_opponent_new (qs_go_lineup_get_bot (self), player);

  QsBotRole role = player.kind == QS_GO_PLAYER_IMITATOR ? QS_BOT_ROLE_HUMAN : QS_BOT_ROLE_STRONGEST;
  g_autoptr (QsGoEngine) bot = qs_engine_settings_new_bot (self->settings, role);
  return qs_go_built_in_opponent_new (bot, player);
}

static QsGoParticipant *
new_participant (QsGoLineup *self, QsGoPlayer player)
{
  switch (player.kind) {
  case QS_GO_PLAYER_BUILT_IN:
  case QS_GO_PLAYER_IMITATOR:
    return new_built_in (self, player);
  case QS_GO_PLAYER_OUTSIDE:
    return qs_go_outside_opponent_new (self->settings, player.engine);
  default:
    return qs_go_person_new ();
  }
}

static void
dismiss_kind (QsGoLineup *self, QsGoPlayerKind kind)
{
  if (self->players.black.kind == kind)
    qs_go_lineup_dismiss (self, QS_GO_BLACK);
  if (self->players.white.kind == kind)
    qs_go_lineup_dismiss (self, QS_GO_WHITE);
}

static void
network_changed_cb (QsGoLineup *self)
{
  g_clear_object (&self->bot);
  dismiss_kind (self, QS_GO_PLAYER_BUILT_IN);
  dismiss_kind (self, QS_GO_PLAYER_IMITATOR);
  g_signal_emit (self, signals[ENGINES_REPLACED], 0);
}

static void
engines_changed_cb (QsGoLineup *self)
{
  dismiss_kind (self, QS_GO_PLAYER_OUTSIDE);
  g_signal_emit (self, signals[ENGINES_REPLACED], 0);
}

static void
qs_go_lineup_dispose (GObject *object)
{
  QsGoLineup *self = QS_GO_LINEUP (object);

  qs_go_lineup_dismiss (self, QS_GO_BLACK);
  qs_go_lineup_dismiss (self, QS_GO_WHITE);
  g_clear_object (&self->bot);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_lineup_parent_class)->dispose (object);
}

static void
qs_go_lineup_class_init (QsGoLineupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_lineup_dispose;

  signals[ENGINES_REPLACED] = g_signal_new ("engines-replaced", QS_TYPE_GO_LINEUP,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_lineup_init (QsGoLineup *self)
{
}

QsGoLineup *
qs_go_lineup_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoLineup *self = g_object_new (QS_TYPE_GO_LINEUP, NULL);

  self->settings = g_object_ref (settings);
  qs_engine_settings_follow_networks (settings, G_CALLBACK (network_changed_cb), self);
  g_signal_connect_object (settings, "changed::engines", G_CALLBACK (engines_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsGoPlayers
qs_go_lineup_get_players (QsGoLineup *self)
{
  g_return_val_if_fail (QS_IS_GO_LINEUP (self), (QsGoPlayers){ 0 });

  return self->players;
}

void
qs_go_lineup_set_players (QsGoLineup *self, QsGoPlayers players)
{
  g_return_if_fail (QS_IS_GO_LINEUP (self));

  if (!qs_go_player_equal (self->players.black, players.black))
    qs_go_lineup_dismiss (self, QS_GO_BLACK);
  if (!qs_go_player_equal (self->players.white, players.white))
    qs_go_lineup_dismiss (self, QS_GO_WHITE);
  self->players = players;
}

QsGoParticipant *
qs_go_lineup_get_participant (QsGoLineup *self, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_LINEUP (self), NULL);
  g_return_val_if_fail (color == QS_GO_BLACK || color == QS_GO_WHITE, NULL);

  if (self->participants[color] == NULL)
    self->participants[color] = new_participant (self, qs_go_players_get (self->players, color));
  return self->participants[color];
}

QsGoEngine *
qs_go_lineup_get_bot (QsGoLineup *self)
{
  g_return_val_if_fail (QS_IS_GO_LINEUP (self), NULL);

  if (self->bot == NULL)
    self->bot = qs_engine_settings_new_bot (self->settings, QS_BOT_ROLE_QUICK);
  return self->bot;
}

void
qs_go_lineup_dismiss (QsGoLineup *self, QsGoColor color)
{
  g_return_if_fail (QS_IS_GO_LINEUP (self));
  g_return_if_fail (color == QS_GO_BLACK || color == QS_GO_WHITE);

  g_clear_object (&self->participants[color]);
}

gboolean
qs_go_lineup_check_player (QsGoPlayer player, const QsGoSetup *setup, GError **error)
{
  if (qs_go_player_is_person (player))
    return TRUE;
  if (player.kind == QS_GO_PLAYER_IMITATOR && setup->capture_goal > 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Only the levels play Capture Go"));
    return FALSE;
  }
  if (player.kind != QS_GO_PLAYER_OUTSIDE)
    return qs_go_bot_check_board (setup, error);

  if (setup->capture_goal > 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Outside engines do not play Capture Go"));
    return FALSE;
  }
  return qs_gtp_engine_check_board (setup, error);
}

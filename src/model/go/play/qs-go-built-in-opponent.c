#include "qs-go-built-in-opponent.h"

#define HANDICAP_LEVEL 7 /* A weak level should not waste its stones. */

struct _QsGoBuiltInOpponent {
  QsGoComputer parent_instance;

  QsGoEngine *bot;
  QsGoPlayer player;
};

G_DEFINE_FINAL_TYPE (QsGoBuiltInOpponent, qs_go_built_in_opponent, QS_TYPE_GO_COMPUTER)

static QsGoEngine *
qs_go_built_in_opponent_dup_engine (QsGoComputer *computer, GError **error)
{
  return g_object_ref (QS_GO_BUILT_IN_OPPONENT (computer)->bot);
}

static void
qs_go_built_in_opponent_set_strength (QsGoComputer *computer, const QsGoTurn *turn,
                                      QsGoRequest *request)
{
  QsGoPlayer player = QS_GO_BUILT_IN_OPPONENT (computer)->player;

  if (turn->places_handicap) {
    request->level = HANDICAP_LEVEL;
  } else if (player.kind == QS_GO_PLAYER_IMITATOR) {
    request->level = QS_BOT_N_LEVELS; /* The profile overrides it. */
    request->profile = player.profile;
  } else {
    request->level = player.level;
  }
}

static void
qs_go_built_in_opponent_finalize (GObject *object)
{
  g_object_unref (QS_GO_BUILT_IN_OPPONENT (object)->bot);

  G_OBJECT_CLASS (qs_go_built_in_opponent_parent_class)->finalize (object);
}

static void
qs_go_built_in_opponent_class_init (QsGoBuiltInOpponentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_built_in_opponent_finalize;
  QS_GO_COMPUTER_CLASS (klass)->dup_engine = qs_go_built_in_opponent_dup_engine;
  QS_GO_COMPUTER_CLASS (klass)->set_strength = qs_go_built_in_opponent_set_strength;
}

static void
qs_go_built_in_opponent_init (QsGoBuiltInOpponent *self)
{
}

QsGoParticipant *
qs_go_built_in_opponent_new (QsGoEngine *bot, QsGoPlayer player)
{
  g_return_val_if_fail (QS_IS_GO_ENGINE (bot), NULL);
  g_return_val_if_fail (
      player.kind == QS_GO_PLAYER_BUILT_IN || player.kind == QS_GO_PLAYER_IMITATOR, NULL);

  QsGoBuiltInOpponent *self = g_object_new (QS_TYPE_GO_BUILT_IN_OPPONENT, NULL);

  self->bot = g_object_ref (bot);
  self->player = player;
  return QS_GO_PARTICIPANT (self);
}

#include "qs-go-outside-opponent.h"

#include "qs-engine-settings.h"
#include "qs-gtp-engine.h"

#include <glib/gi18n.h>

struct _QsGoOutsideOpponent {
  QsGoComputer parent_instance;

  GSettings *settings;
  char *name;
};

G_DEFINE_FINAL_TYPE (QsGoOutsideOpponent, qs_go_outside_opponent, QS_TYPE_GO_COMPUTER)

static QsGoEngine *
qs_go_outside_opponent_dup_engine (QsGoComputer *computer, GError **error)
{
  QsGoOutsideOpponent *self = QS_GO_OUTSIDE_OPPONENT (computer);
  g_auto (GStrv) command = qs_engine_settings_dup_command (self->settings, self->name);

  if (command == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("Preferences has no engine of that name"));
    return NULL;
  }
  return qs_gtp_engine_new ((const char *const *) command);
}

static double
qs_go_outside_opponent_get_patience (QsGoComputer *computer)
{
  return qs_engine_settings_get_patience (QS_GO_OUTSIDE_OPPONENT (computer)->settings);
}

static void
qs_go_outside_opponent_finalize (GObject *object)
{
  QsGoOutsideOpponent *self = QS_GO_OUTSIDE_OPPONENT (object);

  g_object_unref (self->settings);
  g_free (self->name);

  G_OBJECT_CLASS (qs_go_outside_opponent_parent_class)->finalize (object);
}

static void
qs_go_outside_opponent_class_init (QsGoOutsideOpponentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_outside_opponent_finalize;
  QS_GO_COMPUTER_CLASS (klass)->dup_engine = qs_go_outside_opponent_dup_engine;
  QS_GO_COMPUTER_CLASS (klass)->get_patience = qs_go_outside_opponent_get_patience;
}

static void
qs_go_outside_opponent_init (QsGoOutsideOpponent *self)
{
}

QsGoParticipant *
qs_go_outside_opponent_new (GSettings *settings, const char *name)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (name != NULL, NULL);

  QsGoOutsideOpponent *self = g_object_new (QS_TYPE_GO_OUTSIDE_OPPONENT, NULL);

  self->settings = g_object_ref (settings);
  self->name = g_strdup (name);
  return QS_GO_PARTICIPANT (self);
}

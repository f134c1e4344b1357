#include "qs-go-participant.h"

G_DEFINE_INTERFACE (QsGoParticipant, qs_go_participant, G_TYPE_OBJECT)

enum {
  THINKING_BEGAN,
  MOVE_CHOSEN,
  STALLED,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
qs_go_participant_default_init (QsGoParticipantInterface *iface)
{
  GType type = G_TYPE_FROM_INTERFACE (iface);

  signals[THINKING_BEGAN] =
      g_signal_new ("thinking-began", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVE_CHOSEN] = g_signal_new ("move-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
  signals[STALLED] =
      g_signal_new ("stalled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

void
qs_go_participant_begin_turn (QsGoParticipant *self, const QsGoTurn *turn)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));
  g_return_if_fail (turn != NULL);

  QS_GO_PARTICIPANT_GET_IFACE (self)->begin_turn (self, turn);
}

void
qs_go_participant_end_turn (QsGoParticipant *self)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));

  QsGoParticipantInterface *iface = QS_GO_PARTICIPANT_GET_IFACE (self);

  if (iface->end_turn != NULL)
    iface->end_turn (self);
}

char *
qs_go_participant_explain (QsGoParticipant *self, const char *message)
{
  g_return_val_if_fail (QS_IS_GO_PARTICIPANT (self), NULL);

  QsGoParticipantInterface *iface = QS_GO_PARTICIPANT_GET_IFACE (self);

  return iface->explain != NULL ? iface->explain (self, message) : g_strdup (message);
}

void
qs_go_participant_emit_thinking_began (QsGoParticipant *self)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));

  g_signal_emit (self, signals[THINKING_BEGAN], 0);
}

void
qs_go_participant_emit_move_chosen (QsGoParticipant *self, QsGoPoint point, gboolean resigns)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));

  g_signal_emit (self, signals[MOVE_CHOSEN], 0, (guint) point, resigns);
}

void
qs_go_participant_emit_stalled (QsGoParticipant *self)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));

  g_signal_emit (self, signals[STALLED], 0);
}

void
qs_go_participant_emit_failed (QsGoParticipant *self, const char *cause)
{
  g_return_if_fail (QS_IS_GO_PARTICIPANT (self));

  g_signal_emit (self, signals[FAILED], 0, cause);
}

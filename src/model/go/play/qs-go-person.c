#include "qs-go-person.h"

struct _QsGoPerson {
  GObject parent_instance;
};

static void
qs_go_person_begin_turn (QsGoParticipant *participant, const QsGoTurn *turn)
{
  qs_go_participant_emit_thinking_began (participant);
}

static void
participant_init (QsGoParticipantInterface *iface)
{
  iface->begin_turn = qs_go_person_begin_turn;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (QsGoPerson, qs_go_person, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QS_TYPE_GO_PARTICIPANT, participant_init))

static void
qs_go_person_class_init (QsGoPersonClass *klass)
{
}

static void
qs_go_person_init (QsGoPerson *self)
{
}

QsGoParticipant *
qs_go_person_new (void)
{
  return g_object_new (QS_TYPE_GO_PERSON, NULL);
}

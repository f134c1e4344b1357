/* A person in a match, who is ready as soon as a turn begins. Their moves come through
 * qs_go_match_play(), since a person may also move in a pause or from an earlier position. */
#pragma once

#include "qs-go-participant.h"

#define QS_TYPE_GO_PERSON (qs_go_person_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPerson, qs_go_person, QS, GO_PERSON, GObject)

/* Returns: (transfer full). */
QsGoParticipant *qs_go_person_new (void);

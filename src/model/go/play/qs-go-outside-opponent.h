/* Another program as one side of a match. The program is started in its first turn, and ends with
 * this object. */
#pragma once

#include "qs-go-computer.h"

#define QS_TYPE_GO_OUTSIDE_OPPONENT (qs_go_outside_opponent_get_type ())
G_DECLARE_FINAL_TYPE (QsGoOutsideOpponent, qs_go_outside_opponent, QS, GO_OUTSIDE_OPPONENT,
                      QsGoComputer)

/* It finds the engine @name in @settings, which it shares. Returns: (transfer full). */
QsGoParticipant *qs_go_outside_opponent_new (GSettings *settings, const char *name);

/* The built-in engine as one side of a match, at one of its levels or like a person. */
#pragma once

#include "qs-go-computer.h"
#include "qs-go-player.h"

#define QS_TYPE_GO_BUILT_IN_OPPONENT (qs_go_built_in_opponent_get_type ())
G_DECLARE_FINAL_TYPE (QsGoBuiltInOpponent, qs_go_built_in_opponent, QS, GO_BUILT_IN_OPPONENT,
                      QsGoComputer)

/* It shares @bot. Returns: (transfer full). */
QsGoParticipant *qs_go_built_in_opponent_new (QsGoEngine *bot, QsGoPlayer player);

/* Problems about a group that is shut in: living, killing and capturing races. */
#pragma once

#include "bank.h"
#include "qs-bot-network.h"

/* Offers @bank the problem of the group on @target, if there is one. Returns whether it took it. */
gboolean find_life_and_death (Bank *bank, const QsBotNetwork *network,
                              const QsLifePosition *position, QsGoPoint target);

/* Problems about one chain: capturing it, by a ladder, a net or a snapback, and escaping. */
#pragma once

#include "bank.h"
#include "qs-bot-workspace.h"

/* Offers @bank the problem of the chain on @target, if there is one. Where the board
 * @is_crowded, only the rare themes are worth it. Returns whether it took one. */
gboolean find_tactics (Bank *bank, QsBotWorkspace *workspace, const QsLifePosition *position,
                       QsGoPoint target, gboolean is_crowded);

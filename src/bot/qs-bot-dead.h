/* Which stones are dead at the end of a game. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-score.h"

/* Blocks for about sixteen evaluations. @board is at most 19×19. Adds to @dead. */
void qs_bot_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead);

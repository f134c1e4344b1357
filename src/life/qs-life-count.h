/* The dead stones of a finished game: a network's estimate, checked by reading. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-score.h"

/* Marks the dead stones in @dead, and leaves those that are marked already. @board is at most
 * 19×19. It blocks for under a second, and its answer does not depend on the machine's speed. */
void qs_life_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead);

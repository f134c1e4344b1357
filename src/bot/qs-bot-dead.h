/* Which stones are dead at the end of a game. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-network.h"
#include "qs-go-score.h"

/* The game in which a network is asked who owns what on @board. The caller frees its position. */
QsBotGame qs_bot_pose_for_counting (QsBotWorkspace *workspace, const QsGoBoard *board);

/* Blocks for about sixteen evaluations. @board is at most 19×19. Adds to @dead. */
void qs_bot_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead);

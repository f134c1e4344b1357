/* Judges which stones are dead at the end of a game, by a network's estimate of ownership. */
#pragma once

#include "qs-bot-game.h"
#include "qs-bot-workspace.h"
#include "qs-go-score.h"

/* The game in which a network is best asked who owns what on @board: area rules, no past moves,
 * and a komi that makes it even.
 * Returns: a game whose position is (transfer full) */
QsBotGame qs_bot_game_for_scoring (QsBotWorkspace *workspace, const QsGoBoard *board);

/* Marks the dead stones in @dead, and leaves those that are marked already. @board is at most
 * 19×19. It blocks for about sixteen evaluations. */
void qs_bot_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead);

/* Finds the group that a position asks about. */
#pragma once

#include "qs-bot-network.h"
#include "qs-go-board.h"

/* It is a large one that is shut in, and whose fate depends on who moves first. It blocks for a few
 * evaluations. Returns a stone of it in @within, or QS_GO_NO_POINT if there is no stone there. */
QsGoPoint qs_life_find_subject (const QsBotNetwork *network, const QsGoBoard *board,
                                QsGoRectangle within);

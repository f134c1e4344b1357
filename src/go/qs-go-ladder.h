/* Reading ladders: whether a group dies to one atari after another. */
#pragma once

#include "qs-go-board.h"

/* A group in atari moves first, and one with two liberties is attacked first; @attacks then gets
 * the moves that work, or QS_GO_NO_POINT. @ko is where nobody may play now, if anywhere. The
 * defender wins any single ko, and any ladder that takes too long to read. */
gboolean qs_go_ladder_captures (const QsGoBoard *board, const QsGoGroup *group, QsGoPoint ko,
                                QsGoPoint attacks[2]);

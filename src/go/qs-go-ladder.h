/* Reading ladders: whether a group dies to one atari after another. */
#pragma once

#include "qs-go-board.h"

/* Whether a ladder captures @group. A group in atari moves first, and one with two liberties is
 * attacked first. The defender wins any single ko, and any ladder that takes too long to read.
 * @ko: where the attacker may not play now, or QS_GO_NO_POINT
 * @attacks: (out): each of two liberties if an attack there works, and otherwise QS_GO_NO_POINT */
gboolean qs_go_ladder_captures (const QsGoBoard *board, const QsGoGroup *group, QsGoPoint ko,
                                QsGoPoint attacks[2]);

/* Points that look like territory, but that their owner must fill once the neutral points are. */
#pragma once

#include "qs-go-board.h"

/* @board has no dead stones, and @owners a QsGoColor for each empty point. */
void qs_go_false_eyes_remove_territory (const QsGoBoard *board, guint8 owners[QS_GO_N_CELLS]);

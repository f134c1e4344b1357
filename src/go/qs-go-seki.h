/* Telling a seki from neutral points that the players did not trouble to fill. */
#pragma once

#include "qs-go-board.h"

/* Sets the eyes of groups in seki to QS_GO_EMPTY in @owners, since they are no territory. @board
 * holds only living stones, and @owners gives the colour of each empty point that is surrounded. */
void qs_go_seki_remove_territory (const QsGoBoard *board, guint8 owners[QS_GO_N_CELLS]);

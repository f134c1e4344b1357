/* Groups as games leave them in a corner or on a side: some room, with flaws, inside a wall. */
#pragma once

#include "qs-go-board.h"

/* The group is White's. Returns a stone of it, or QS_GO_NO_POINT if this one came out badly. */
QsGoPoint make_shape (QsGoBoard *board, GRand *random);

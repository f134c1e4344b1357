/* Small pictures, each in one piece, that a region of a puzzle can be. */
#pragma once

#include "qs-queens-set.h"

/* One that suits a board of @size, from 7 to 14, in the middle of it. */
QsQueensSet qs_queens_pick_figure (int size, GRand *random);

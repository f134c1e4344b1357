/* The star points, and the handicap stones that go on them. */
#pragma once

#include "qs-go-point.h"

/* The largest handicap on a board: 9, 4 or 1 on the star points, and all points but one if Black
 * places freely. A handicap of 1 puts no stone down; Black just plays first with little komi. */
int qs_go_handicap_get_max (int width, int height, gboolean free_placement);

/* Fills @points with the customary points for a fixed @handicap, as GTP defines them for square
 * boards. The board must have room for it. */
void qs_go_handicap_find_points (int width, int height, int handicap, QsGoPoints *points);

/* Fills @points with the star points, which are drawn as dots. */
void qs_go_handicap_find_stars (int width, int height, QsGoPoints *points);

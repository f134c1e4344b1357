/* What a search of the library adds to a Go board: wildcards, and the moves that were played next.
 */
#pragma once

#include "qs-go-scene.h"
#include "qs-paint.h"

/* A continuation is a small stone with its share of the games, in a ring that is coloured as far as
 * its player went on to win. */
void qs_go_pattern_marks_draw (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                               const QsBoardStyle *style);

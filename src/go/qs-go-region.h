/* The connected regions of a board. A walk lives on the stack, and borrows its board. */
#pragma once

#include "qs-go-board.h"

#define QS_GO_BIT(color) (1U << (color))

typedef struct {
  QsGoPoints points;
  guint borders; /* A QS_GO_BIT for each colour of stone beside it. */
} QsGoRegion;

/* Walks the regions of a board in reading order. Set the first two fields, and leave the rest zero.
 */
typedef struct {
  const QsGoBoard *board;
  guint contents; /* A QS_GO_BIT for each colour, or emptiness, that a region is made of. */

  QsGoRegion region;
  int next;
  guint8 seen[QS_GO_N_CELLS];
} QsGoRegionWalk;

/* Finds the next region and puts it in the walk's region. Returns FALSE after the last. */
gboolean qs_go_region_walk_next (QsGoRegionWalk *self);

/* Where each node lies in a picture of the variations: its depth is its column, and each
 * variation runs along the highest lane that is free. It is made in linear time, and any part is
 * found by binary search, so that a record of any size scrolls alike.
 * A map owns its spots and borrows their nodes. Make a new one whenever the tree changes shape. */
#pragma once

#include "qs-go-node.h"

typedef struct {
  const QsGoNode *node;
  guint lane;
  guint parent_lane;
  guint move_number; /* Of the last move when this node is reached. */
} QsGoTreeSpot;

typedef struct {
  guint n_columns;
  guint n_lanes;
  QsGoTreeSpot *spots;  /* Column by column, each from the top. */
  guint *column_starts; /* Indices into the spots, and then their number. */
} QsGoTreeMap;

/* Returns: (transfer full) */
QsGoTreeMap *qs_go_tree_map_new (const QsGoNode *root);

void qs_go_tree_map_free (QsGoTreeMap *self);

/* Returns: (transfer none): the first spot of @column in @lane or below it, or the column's end */
const QsGoTreeSpot *qs_go_tree_map_seek (const QsGoTreeMap *self, guint column, guint lane);

/* Points just past the last spot of @column. */
static inline const QsGoTreeSpot *
qs_go_tree_map_get_end (const QsGoTreeMap *self, guint column)
{
  return self->spots + self->column_starts[column + 1];
}

/* Returns: (transfer none): the spot of @node, which must be in @column */
const QsGoTreeSpot *qs_go_tree_map_find (const QsGoTreeMap *self, guint column,
                                         const QsGoNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoTreeMap, qs_go_tree_map_free)

/* Draws as much of a tree of calls as has happened. A node stands over the part of its leaves that
 * is in sight, so the calls under way never scroll away. What has no room is left out, which bounds
 * the cost by the pixels and not by the tree. */
#pragma once

#include "qs-call-tree.h"
#include "qs-export.h"

/* The room for a leaf and for a level at which everything has its label, in text heights. */
#define QS_TREE_ROOMY_PITCH 1.8
#define QS_TREE_ROOMY_LEVEL 2.2

/* Lengths are in the units of the canvas. */
typedef struct {
  const QsCallTree *tree;
  guint position;
  double width;
  double height;
  double text_height;
  double pitch; /* From leaf to leaf. */
  double level; /* From a call to those that it makes. */
  QsSpot scroll;
} QsCallTreeScene;

void qs_call_tree_scene_draw (const QsCallTreeScene *self, cairo_t *cr, const QsBoardStyle *style);

/* The size of all that has happened. */
QsSpot qs_call_tree_scene_measure (const QsCallTreeScene *self);

/* Finds the node that is drawn at @spot. Returns FALSE if there is none. */
gboolean qs_call_tree_scene_pick (const QsCallTreeScene *self, QsSpot spot, guint *index);

/* Returns: (transfer full): the whole of it up to @position, on one page */
GBytes *qs_call_tree_export (const QsCallTree *tree, guint position, QsExportFormat format,
                             GError **error);

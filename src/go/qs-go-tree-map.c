#include "qs-go-tree-map.h"

/* Returns the next node in pre-order, and updates @depth to be that node's. */
static const QsGoNode *
advance (const QsGoNode *node, guint *depth)
{
  if (node->first_child != NULL) {
    ++*depth;
    return node->first_child;
  }
  for (; node->parent != NULL && node->next_sibling == NULL; node = node->parent)
    --*depth;
  return node->next_sibling;
}

static void
measure_columns (QsGoTreeMap *self, const QsGoNode *root)
{
  GArray *starts = g_array_new (FALSE, TRUE, sizeof (guint));
  guint depth = 0;

  for (const QsGoNode *node = root; node != NULL; node = advance (node, &depth)) {
    if (depth + 1 >= starts->len)
      g_array_set_size (starts, depth + 2);
    g_array_index (starts, guint, depth + 1)++;
  }

  self->n_columns = starts->len - 1;
  self->column_starts = (guint *) g_array_free (starts, FALSE);
  for (guint column = 0; column < self->n_columns; column++)
    self->column_starts[column + 1] += self->column_starts[column];
}

static guint
find_free_lane (const guint *free_lanes, const QsGoNode *node, guint depth)
{
  guint lane = 0;

  for (; node != NULL; node = node->first_child, depth++)
    lane = MAX (lane, free_lanes[depth]);
  return lane;
}

/* Later forks are placed first, so an earlier one passes below them and no lines cross. */
QsGoTreeMap *
qs_go_tree_map_new (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  QsGoTreeMap *self = g_new0 (QsGoTreeMap, 1);

  measure_columns (self, root);
  self->spots = g_new (QsGoTreeSpot, self->column_starts[self->n_columns]);

  /* For each column, its highest free lane, and the index after its last spot so far. */
  g_autofree guint *free_lanes = g_new0 (guint, self->n_columns);
  g_autofree guint *ends = g_memdup2 (self->column_starts, self->n_columns * sizeof (guint));
  guint depth = 0;

  for (const QsGoNode *node = root; node != NULL; node = advance (node, &depth)) {
    QsGoTreeSpot parent = depth > 0 ? self->spots[ends[depth - 1] - 1] : (QsGoTreeSpot){ 0 };
    guint lane = parent.lane;

    if (depth > 0 && node->parent->first_child != node) {
      lane = find_free_lane (free_lanes, node, depth);
      free_lanes[depth - 1] = MAX (free_lanes[depth - 1], lane); /* For the line that leads here. */
    }
    free_lanes[depth] = lane + 1;
    self->n_lanes = MAX (self->n_lanes, lane + 1);
    self->spots[ends[depth]++] = (QsGoTreeSpot){
      .node = node,
      .lane = lane,
      .parent_lane = parent.lane,
      .move_number = qs_go_node_number_move (node, parent.move_number),
    };
  }
  return self;
}

void
qs_go_tree_map_free (QsGoTreeMap *self)
{
  g_free (self->spots);
  g_free (self->column_starts);
  g_free (self);
}

const QsGoTreeSpot *
qs_go_tree_map_seek (const QsGoTreeMap *self, guint column, guint lane)
{
  guint low = self->column_starts[column];
  guint high = self->column_starts[column + 1];

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (self->spots[middle].lane < lane)
      low = middle + 1;
    else
      high = middle;
  }
  return self->spots + low;
}

const QsGoTreeSpot *
qs_go_tree_map_find (const QsGoTreeMap *self, guint column, const QsGoNode *node)
{
  const QsGoTreeSpot *spot = qs_go_tree_map_seek (self, column, 0);

  while (spot->node != node)
    spot++;
  return spot;
}

#include "qs-go-tree-map.h"

#include <stdlib.h>

/* Variations are packed if there are no more than this, and each is low. */
#define MAX_PACKED_VARIATIONS 1000
#define MAX_PACKED_LANES 6
#define NO_VARIATION G_MAXUINT

/* All that hangs from one branch off the main line. */
typedef struct {
  guint first_column;
  guint last_column;
  guint top_lane;
  guint n_lanes;
  guint packed_lane;
} Variation;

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

/* Packing. Where each variation reaches past the next fork, as in an annotated game, lines that
 * never cross make a staircase. It is then better that they cross, and stay near the main line. */

/* Gives each spot the index of its variation in @owners. The result is in the order of the columns.
 */
static GArray *
find_variations (const QsGoTreeMap *self, guint *owners)
{
  GArray *variations = g_array_new (FALSE, FALSE, sizeof (Variation));

  for (guint column = 0; column < self->n_columns; column++) {
    for (guint i = self->column_starts[column]; i < self->column_starts[column + 1]; i++) {
      const QsGoTreeSpot *spot = &self->spots[i];

      if (spot->lane == 0) {
        owners[i] = NO_VARIATION;
        continue;
      }
      if (spot->parent_lane == 0) {
        owners[i] = variations->len;
        g_array_append_vals (variations,
                             &(Variation){ .first_column = column, .top_lane = spot->lane }, 1);
      } else {
        owners[i] = owners[qs_go_tree_map_seek (self, column - 1, spot->parent_lane) - self->spots];
      }

      Variation *variation = &g_array_index (variations, Variation, owners[i]);
      variation->last_column = column;
      variation->n_lanes = MAX (variation->n_lanes, spot->lane - variation->top_lane + 1);
    }
  }
  return variations;
}

/* Gives each the highest lanes that are free. Returns how many lanes that takes, or G_MAXUINT. */
static guint
choose_packed_lanes (GArray *variations)
{
  if (variations->len > MAX_PACKED_VARIATIONS)
    return G_MAXUINT;

  g_autofree guint *free_columns = g_new0 (guint, variations->len * MAX_PACKED_LANES + 1);
  guint n_lanes = 1;

  for (guint i = 0; i < variations->len; i++) {
    Variation *variation = &g_array_index (variations, Variation, i);
    guint top = 1;

    if (variation->n_lanes > MAX_PACKED_LANES)
      return G_MAXUINT;
    for (guint lane = top; lane < top + variation->n_lanes; lane++)
      if (free_columns[lane] > variation->first_column)
        top = lane + 1;

    /* A column is left between two that share a lane. */
    for (guint lane = top; lane < top + variation->n_lanes; lane++)
      free_columns[lane] = variation->last_column + 2;
    variation->packed_lane = top;
    n_lanes = MAX (n_lanes, top + variation->n_lanes);
  }
  return n_lanes;
}

static int
compare_lanes (const void *a, const void *b)
{
  return (int) ((const QsGoTreeSpot *) a)->lane - (int) ((const QsGoTreeSpot *) b)->lane;
}

static void
pack (QsGoTreeMap *self)
{
  guint n_spots = self->column_starts[self->n_columns];
  g_autofree guint *owners = g_new0 (guint, n_spots);
  g_autoptr (GArray) variations = find_variations (self, owners);
  guint n_lanes = choose_packed_lanes (variations);

  if (n_lanes >= self->n_lanes)
    return;

  for (guint i = 0; i < n_spots; i++) {
    if (owners[i] == NO_VARIATION)
      continue;

    const Variation *variation = &g_array_index (variations, Variation, owners[i]);
    guint rise = variation->top_lane - variation->packed_lane;

    self->spots[i].lane -= rise;
    if (self->spots[i].parent_lane > 0)
      self->spots[i].parent_lane -= rise;
  }
  for (guint column = 0; column < self->n_columns; column++)
    qsort (self->spots + self->column_starts[column],
           self->column_starts[column + 1] - self->column_starts[column], sizeof *self->spots,
           compare_lanes);
  self->n_lanes = n_lanes;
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
  if (self->n_lanes > MAX_PACKED_LANES)
    pack (self);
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

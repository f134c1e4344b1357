#include "qs-queens-tree-painter.h"

#define MIN_LEAVES 10
#define MAX_DEPTH (QS_QUEENS_MAX_WATCHED_SIZE * QS_QUEENS_MAX_WATCHED_SIZE)

/* In logical pixels. */
#define PADDING 9
#define MIN_GAP 2.5
#define ROOMY_GAP 7

typedef struct {
  const QsQueensNode *nodes;
  guint n_nodes;
  guint last_leaf;
  QsSpot origin;
  QsSpot step;
  double scale;
} Tree;

/* Above the middle of those of its leaves that exist by now. */
static QsSpot
locate (const Tree *tree, guint index)
{
  const QsQueensNode *node = &tree->nodes[index];
  double leaf = (node->first_leaf + MIN (node->last_leaf, tree->last_leaf)) / 2.0;

  return (QsSpot){ .x = tree->origin.x + leaf * tree->step.x,
                   .y = tree->origin.y + node->depth * tree->step.y };
}

static void
add_branch (cairo_t *cr, const Tree *tree, guint index)
{
  QsSpot from = locate (tree, tree->nodes[index].parent);
  QsSpot to = locate (tree, index);

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
draw_dot (cairo_t *cr, const Tree *tree, guint index, double radius)
{
  qs_paint_circle (cr, locate (tree, index), radius * tree->scale);
  cairo_fill (cr);
}

/* Whether a node is far enough from the last that was drawn at its depth. Leaving out the others
 * bounds the cost by the pixels, and not by the tree. @next_x has an element for each depth. */
static gboolean
claim_room (const Tree *tree, guint index, double *next_x)
{
  int depth = tree->nodes[index].depth;
  double x = locate (tree, index).x;

  if (x < next_x[depth])
    return FALSE;
  next_x[depth] = x + MIN_GAP * tree->scale;
  return TRUE;
}

static void
draw_branches (cairo_t *cr, const Tree *tree)
{
  double next_x[MAX_DEPTH] = { 0 };

  for (guint i = 0; i < tree->n_nodes; i++) {
    if (!claim_room (tree, i, next_x))
      continue;
    add_branch (cr, tree, i);
    cairo_stroke (cr);
    if (tree->step.x >= ROOMY_GAP * tree->scale)
      draw_dot (cr, tree, i, 2);
  }
}

static void
draw_solutions (cairo_t *cr, const Tree *tree)
{
  double next_x[MAX_DEPTH] = { 0 };

  for (guint i = 0; i < tree->n_nodes; i++)
    if (tree->nodes[i].is_solution && claim_room (tree, i, next_x))
      draw_dot (cr, tree, i, 2.5);
}

void
qs_queens_tree_draw (cairo_t *cr, const QsQueensTrace *trace, const QsQueensReplay *replay,
                     int width, int height, double scale, gboolean dark)
{
  Tree tree = { .nodes = (const QsQueensNode *) trace->nodes->data,
                .n_nodes = qs_queens_trace_count_nodes (trace, replay),
                .scale = scale };
  gboolean is_chain = trace->method == QS_QUEENS_METHOD_MIN_CONFLICTS;
  guint current = qs_queens_trace_get_current_node (trace, replay);
  double padding = PADDING * scale;

  if (tree.n_nodes == 0)
    return;

  tree.last_leaf = tree.nodes[tree.n_nodes - 1].first_leaf;
  tree.step = (QsSpot){ .x = (width - 2 * padding) / MAX (tree.last_leaf, MIN_LEAVES),
                        .y = (height - 2 * padding) / trace->height };
  tree.origin = (QsSpot){ .x = is_chain ? padding : (width - tree.last_leaf * tree.step.x) / 2,
                          .y = padding };

  cairo_set_line_width (cr, scale);
  qs_paint_set_color (cr, dark ? 0x9a9aa6 : 0x85858f, 1);
  draw_branches (cr, &tree);
  qs_paint_set_color (cr, dark ? 0x57e389 : 0x1a9256, 1);
  draw_solutions (cr, &tree);

  cairo_set_line_width (cr, 2 * scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  qs_paint_set_color (cr, dark ? 0x78aeed : 0x1c71d8, 1);
  for (guint i = current; i > 0 && !is_chain; i = tree.nodes[i].parent)
    add_branch (cr, &tree, i);
  cairo_stroke (cr);
  if (!tree.nodes[current].is_solution)
    draw_dot (cr, &tree, current, 3.5);
}

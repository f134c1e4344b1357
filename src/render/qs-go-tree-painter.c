#include "qs-go-tree-painter.h"

#include "qs-go-overlay.h"
#include "qs-go-review.h"
#include "qs-go-search.h"
#include "qs-stone.h"

#define PITCH QS_GO_TREE_PITCH
#define RADIUS 10.5
#define BLUE 0x3584e4

typedef struct {
  cairo_t *cr;
  const QsGoCursor *cursor;
  cairo_rectangle_t view;
  gboolean dark;
  PangoLayout *text;
} Drawing;

typedef void (*DrawFunc) (const Drawing *drawing, guint column, const QsGoTreeSpot *spot);

/* What lies far out of view is brought near, since cairo's coordinates have a limit. */
static QsSpot
locate (const Drawing *drawing, guint column, guint lane)
{
  return (QsSpot){ (column + 0.5) * PITCH - drawing->view.x,
                   CLAMP ((lane + 0.5) * PITCH - drawing->view.y, -3 * PITCH,
                          drawing->view.height + 3 * PITCH) };
}

static gboolean
is_on_line (const Drawing *drawing, guint column, const QsGoNode *node)
{
  return column <= qs_go_cursor_get_last_depth (drawing->cursor) &&
         qs_go_cursor_get_node_at (drawing->cursor, column) == node;
}

static void
draw_link (const Drawing *drawing, guint column, const QsGoTreeSpot *spot)
{
  if (column == 0)
    return;

  QsSpot parent = locate (drawing, column - 1, spot->parent_lane);
  QsSpot child = locate (drawing, column, spot->lane);
  gboolean on_line = is_on_line (drawing, column, spot->node);
  guint32 grey = drawing->dark ? 0x77767b : 0xb0afb3;

  cairo_move_to (drawing->cr, parent.x, parent.y);
  if (spot->lane > spot->parent_lane) {
    /* Between two columns, since it may pass the nodes of other variations. */
    cairo_line_to (drawing->cr, parent.x + PITCH / 2.0, parent.y + PITCH / 2.0);
    cairo_line_to (drawing->cr, parent.x + PITCH / 2.0, child.y - PITCH / 2.0);
  }
  cairo_line_to (drawing->cr, child.x, child.y);
  qs_paint_set_color (drawing->cr, on_line ? BLUE : grey, 1);
  cairo_set_line_width (drawing->cr, 2);
  cairo_stroke (drawing->cr);
}

static guint32
choose_badge_color (const QsGoNode *node)
{
  if (qs_go_node_get (node, "BM") != NULL || qs_go_node_get (node, "DO") != NULL)
    return 0xe01b24;
  if (qs_go_node_get (node, "TE") != NULL || qs_go_node_get (node, "IT") != NULL)
    return 0x26a269;
  return 0xf5a211;
}

static void
draw_diamond (cairo_t *cr, QsSpot centre)
{
  cairo_move_to (cr, centre.x, centre.y - 8);
  cairo_rel_line_to (cr, 8, 8);
  cairo_rel_line_to (cr, -8, 8);
  cairo_rel_line_to (cr, -8, -8);
  qs_paint_set_color (cr, 0xcf9f52, 1);
  cairo_fill (cr);
}

/* A bar under the node, where the ring of the current one does not hide it. */
static void
draw_mistake (cairo_t *cr, QsSpot centre, float loss)
{
  cairo_move_to (cr, centre.x - 7, centre.y + RADIUS + 3.5);
  cairo_rel_line_to (cr, 14, 0);
  qs_paint_set_color (cr, qs_go_overlay_get_loss_color (loss), 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke (cr);
}

static void
draw_node (const Drawing *drawing, guint column, const QsGoTreeSpot *spot)
{
  QsSpot centre = locate (drawing, column, spot->lane);
  QsGoMove move = qs_go_node_get_move (spot->node);
  char number[16] = "–";

  if (spot->node == qs_go_cursor_get_node (drawing->cursor)) {
    qs_paint_circle (drawing->cr, centre, RADIUS + 3.5);
    qs_paint_set_color (drawing->cr, BLUE, 1);
    cairo_fill (drawing->cr);
  }

  if (move.color == QS_GO_EMPTY) {
    draw_diamond (drawing->cr, centre);
  } else {
    qs_stone_draw_outlined (drawing->cr, move.color, centre, RADIUS);
    if (move.point != QS_GO_PASS)
      g_snprintf (number, sizeof number, "%u", spot->move_number);
    qs_paint_set_color (drawing->cr, move.color == QS_GO_BLACK ? 0xffffff : 0x1a1a1c, 1);
    qs_paint_text_within (drawing->cr, drawing->text, number, centre, 1.7 * RADIUS);
  }

  float loss = qs_go_node_get_loss (spot->node);
  if (loss >= QS_GO_MIN_MISTAKE_LOSS)
    draw_mistake (drawing->cr, centre, loss);

  if (qs_go_node_has_comment (spot->node)) {
    qs_paint_circle (drawing->cr, (QsSpot){ centre.x + 9, centre.y - 9 }, 3.5);
    qs_paint_set_color (drawing->cr, choose_badge_color (spot->node), 1);
    cairo_fill (drawing->cr);
  }
}

static void
draw_visible (const Drawing *drawing, const QsGoTreeMap *map, DrawFunc draw)
{
  guint first_column = (guint) (MAX (drawing->view.x, 0) / PITCH);
  guint first_lane = (guint) (MAX (drawing->view.y, 0) / PITCH);
  guint last_column =
      MIN ((guint) ((drawing->view.x + drawing->view.width) / PITCH) + 1, map->n_columns - 1);
  guint last_lane = (guint) ((drawing->view.y + drawing->view.height) / PITCH) + 1;

  for (guint column = first_column; column <= last_column; column++) {
    /* Of the links that pass through the view to nodes below it, the first hides the others. */
    for (const QsGoTreeSpot *spot = qs_go_tree_map_seek (map, column, first_lane);
         spot < qs_go_tree_map_get_end (map, column); spot++) {
      if (spot->parent_lane > last_lane)
        continue;
      draw (drawing, column, spot);
      if (spot->lane > last_lane)
        break;
    }
  }
}

static void
draw_link_of_current_line (const Drawing *drawing, guint column, const QsGoTreeSpot *spot)
{
  if (is_on_line (drawing, column, spot->node))
    draw_link (drawing, column, spot);
}

void
qs_go_tree_draw (cairo_t *cr, const QsGoTreeMap *map, const QsGoCursor *cursor,
                 cairo_rectangle_t view, const QsBoardStyle *style)
{
  g_return_if_fail (cr != NULL && map != NULL && cursor != NULL);

  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, 11, PANGO_WEIGHT_NORMAL);
  Drawing drawing = { .cr = cr, .cursor = cursor, .view = view, .dark = style->dark, .text = text };

  draw_visible (&drawing, map, draw_link);
  draw_visible (&drawing, map, draw_link_of_current_line);
  draw_visible (&drawing, map, draw_node);
}

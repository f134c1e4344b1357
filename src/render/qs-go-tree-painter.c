#include "qs-go-tree-painter.h"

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
} Pen;

/* What lies far out of view is brought near, since cairo's coordinates have a limit. */
static QsSpot
locate (const Pen *pen, guint column, guint lane)
{
  return (QsSpot){ (column + 0.5) * PITCH - pen->view.x,
                   CLAMP ((lane + 0.5) * PITCH - pen->view.y, -3 * PITCH,
                          pen->view.height + 3 * PITCH) };
}

static gboolean
is_on_line (const Pen *pen, guint column, const QsGoNode *node)
{
  return column <= qs_go_cursor_get_last_depth (pen->cursor) &&
         qs_go_cursor_get_node_at (pen->cursor, column) == node;
}

static void
draw_link (const Pen *pen, guint column, const QsGoTreeSpot *spot)
{
  if (column == 0)
    return;

  QsSpot parent = locate (pen, column - 1, spot->parent_lane);
  QsSpot child = locate (pen, column, spot->lane);
  gboolean on_line = is_on_line (pen, column, spot->node);

  cairo_move_to (pen->cr, parent.x, parent.y);
  if (spot->lane > spot->parent_lane)
    cairo_line_to (pen->cr, parent.x, child.y - PITCH);
  cairo_line_to (pen->cr, child.x, child.y);
  qs_paint_set_color (pen->cr, on_line ? BLUE : pen->dark ? 0x77767b : 0xb0afb3, 1);
  cairo_set_line_width (pen->cr, 2);
  cairo_stroke (pen->cr);
}

static guint32
choose_badge (const QsGoNode *node)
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

static void
draw_node (const Pen *pen, guint column, const QsGoTreeSpot *spot)
{
  QsSpot centre = locate (pen, column, spot->lane);
  QsGoMove move = qs_go_node_get_move (spot->node);
  char number[16] = "–";

  if (spot->node == qs_go_cursor_get_node (pen->cursor)) {
    qs_paint_circle (pen->cr, centre, RADIUS + 3.5);
    qs_paint_set_color (pen->cr, BLUE, 1);
    cairo_fill (pen->cr);
  }

  if (move.color == QS_GO_EMPTY) {
    draw_diamond (pen->cr, centre);
  } else {
    qs_stone_draw_outlined (pen->cr, move.color, centre, RADIUS);
    if (move.point != QS_GO_PASS)
      g_snprintf (number, sizeof number, "%u", spot->n_moves);
    qs_paint_set_color (pen->cr, move.color == QS_GO_BLACK ? 0xffffff : 0x1a1a1c, 1);
    qs_paint_text_within (pen->cr, pen->text, number, centre, 1.7 * RADIUS);
  }

  if (qs_go_node_has_comment (spot->node)) {
    qs_paint_circle (pen->cr, (QsSpot){ centre.x + 9, centre.y - 9 }, 3.5);
    qs_paint_set_color (pen->cr, choose_badge (spot->node), 1);
    cairo_fill (pen->cr);
  }
}

static void
draw_visible (const Pen *pen, const QsGoTreeMap *map,
              void (*draw) (const Pen *, guint, const QsGoTreeSpot *))
{
  guint first_column = (guint) (MAX (pen->view.x, 0) / PITCH);
  guint first_lane = (guint) (MAX (pen->view.y, 0) / PITCH);
  guint last_column =
      MIN ((guint) ((pen->view.x + pen->view.width) / PITCH) + 1, map->n_columns - 1);
  guint last_lane = (guint) ((pen->view.y + pen->view.height) / PITCH) + 1;

  for (guint column = first_column; column <= last_column; column++) {
    /* Of the nodes below the view, only the first can have a link that shows and is not hidden by
     * another. */
    for (const QsGoTreeSpot *spot = qs_go_tree_map_seek (map, column, first_lane);
         spot < qs_go_tree_map_get_end (map, column); spot++) {
      draw (pen, column, spot);
      if (spot->lane > last_lane)
        break;
    }
  }
}

static void
draw_line_link (const Pen *pen, guint column, const QsGoTreeSpot *spot)
{
  if (is_on_line (pen, column, spot->node))
    draw_link (pen, column, spot);
}

void
qs_go_tree_draw (cairo_t *cr, const QsGoTreeMap *map, const QsGoCursor *cursor,
                 cairo_rectangle_t view, const QsBoardStyle *style)
{
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, 11, PANGO_WEIGHT_NORMAL);
  Pen pen = { cr, cursor, view, style->dark, text };

  draw_visible (&pen, map, draw_link);
  draw_visible (&pen, map, draw_line_link);
  draw_visible (&pen, map, draw_node);
}

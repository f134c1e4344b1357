#include "qs-go-backdrop.h"

#include "qs-go-handicap.h"
#include "qs-wood.h"

#include <math.h>

#define INK 0x35240c

static int
line_width (const QsBoardLayout *layout)
{
  return MAX (layout->cell / 45, MAX ((int) (layout->scale * MIN (layout->cell / 24.0, 1)), 1));
}

static void
set_ink (cairo_t *cr, const QsBoardStyle *style, double opacity)
{
  gboolean is_black = style->plain || style->high_contrast;

  qs_paint_set_color (cr, is_black ? 0x000000 : INK, is_black ? 1 : opacity);
}

QsBoardShape
qs_go_backdrop_get_shape (const QsGoBoard *board, QsGoRectangle view, gboolean coordinates)
{
  int width = qs_go_rectangle_get_width (view);
  int height = qs_go_rectangle_get_height (view);
  int longest = MAX (width, height);
  double rim = 0.018;

  if (coordinates)
    rim = longest > 25 ? 0.03 : 0.046;

  /* A tiny board gets more wood rather than giant stones. */
  return (QsBoardShape){
    .columns = width,
    .rows = height,
    .rim = rim + 0.045 * MAX (5 - longest, 0),
    .crop.left = qs_go_point_column (view.top_left),
    .crop.top = qs_go_point_row (view.top_left),
    .crop.right = board->width - 1 - qs_go_point_column (view.bottom_right),
    .crop.bottom = board->height - 1 - qs_go_point_row (view.bottom_right),
  };
}

gboolean
qs_go_backdrop_shows (const QsBoardLayout *layout, QsGoPoint point)
{
  int column = qs_go_point_column (point) - layout->crop.left;
  int row = qs_go_point_row (point) - layout->crop.top;

  return column >= 0 && column < layout->columns && row >= 0 && row < layout->rows;
}

void
qs_go_backdrop_clip (cairo_t *cr, const QsBoardLayout *layout)
{
  QsBoardCrop crop = layout->crop;
  cairo_rectangle_int_t first = qs_board_layout_get_cell (layout, 0, 0);

  if (crop.left + crop.top + crop.right + crop.bottom == 0)
    return;
  cairo_rectangle (cr, first.x, first.y, layout->columns * layout->cell,
                   layout->rows * layout->cell);
  cairo_clip (cr);
}

cairo_rectangle_int_t
qs_go_backdrop_get_cell (const QsBoardLayout *layout, QsGoPoint point)
{
  return qs_board_layout_get_cell (layout, qs_go_point_column (point) - layout->crop.left,
                                   qs_go_point_row (point) - layout->crop.top);
}

QsSpot
qs_go_backdrop_locate (const QsBoardLayout *layout, QsGoPoint point)
{
  cairo_rectangle_int_t cell = qs_go_backdrop_get_cell (layout, point);
  int before_line = (layout->cell - line_width (layout)) / 2;
  double offset = before_line + line_width (layout) / 2.0;

  return (QsSpot){ cell.x + offset, cell.y + offset };
}

static QsSpot
locate_shown (const QsBoardLayout *layout, int column, int row)
{
  return qs_go_backdrop_locate (layout,
                                qs_go_point (column + layout->crop.left, row + layout->crop.top));
}

static void
draw_wood (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  const cairo_rectangle_int_t *board = &layout->board;
  g_autoptr (cairo_surface_t) wood = qs_wood_new (board->width, board->height, style);

  qs_paint_board_outline (cr, layout, 0);
  cairo_set_source_surface (cr, wood, board->x, board->y);
  cairo_fill (cr);

  qs_paint_board_outline (cr, layout, round (layout->scale) / 2);
  qs_paint_set_color (cr, 0x8a5a1c, 0.22);
  cairo_set_line_width (cr, round (layout->scale));
  cairo_stroke (cr);
}

static void
draw_grid (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  int width = line_width (layout);
  QsSpot first = locate_shown (layout, 0, 0);
  QsBoardCrop crop = layout->crop;

  /* Where the board goes on, so do the lines. */
  int stub = layout->cell / 2;
  int left_stub = crop.left > 0 ? stub : 0;
  int right_stub = crop.right > 0 ? stub : 0;
  int top_stub = crop.top > 0 ? stub : 0;
  int bottom_stub = crop.bottom > 0 ? stub : 0;
  double left = first.x - width / 2.0 - left_stub;
  double top = first.y - width / 2.0 - top_stub;
  int across = left_stub + (layout->columns - 1) * layout->cell + width + right_stub;
  int down = top_stub + (layout->rows - 1) * layout->cell + width + bottom_stub;

  for (int column = 0; column < layout->columns; column++)
    cairo_rectangle (cr, first.x - width / 2.0 + column * layout->cell, top, width, down);
  for (int row = 0; row < layout->rows; row++)
    cairo_rectangle (cr, left, first.y - width / 2.0 + row * layout->cell, across, width);

  /* A heavier edge, where the cells are large enough to bear one. */
  int extra = layout->cell >= 24 * layout->scale ? (width + 1) / 2 : 0;
  cairo_rectangle (cr, left - extra, top - extra, across + 2 * extra, crop.top == 0 ? extra : 0);
  cairo_rectangle (cr, left - extra, top + down, across + 2 * extra, crop.bottom == 0 ? extra : 0);
  cairo_rectangle (cr, left - extra, top, crop.left == 0 ? extra : 0, down);
  cairo_rectangle (cr, left + across, top, crop.right == 0 ? extra : 0, down);

  set_ink (cr, style, layout->cell >= 20 * layout->scale ? 0.82 : 0.66);
  cairo_fill (cr);
}

static void
draw_stars (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  double radius = MIN (layout->cell * 0.14, layout->cell * 0.035 + 2 * layout->scale);
  QsBoardCrop crop = layout->crop;
  QsGoPoints stars;

  qs_go_handicap_find_stars (crop.left + layout->columns + crop.right,
                             crop.top + layout->rows + crop.bottom, &stars);
  set_ink (cr, style, 1);
  for (int i = 0; i < stars.length; i++) {
    if (!qs_go_backdrop_shows (layout, stars.items[i]))
      continue;
    qs_paint_circle (cr, qs_go_backdrop_locate (layout, stars.items[i]), radius);
    cairo_fill (cr);
  }
}

static void
draw_coordinates (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  const cairo_rectangle_int_t *board = &layout->board;
  double size = MAX (
      MIN (MIN (layout->rim * 0.42, layout->cell * 0.4), MAX (board->width, board->height) * 0.026),
      8.5 * layout->scale);
  double inset = layout->rim * 0.56;
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, size, PANGO_WEIGHT_NORMAL);

  /* Where the labels would be too small to read, only every few lines get one. */
  int column_step = (int) ceil (size * (layout->columns > 25 ? 2.2 : 1.1) / layout->cell);
  int row_step = (int) ceil (size * 1.2 / layout->cell);

  set_ink (cr, style, 0.8);
  for (int column = 0; column < layout->columns; column += column_step) {
    double x = locate_shown (layout, column, 0).x;
    QsGoName name = qs_go_column_name (layout->crop.left + column);

    qs_paint_text (cr, text, name.text, (QsSpot){ x, board->y + inset });
    qs_paint_text (cr, text, name.text, (QsSpot){ x, board->y + board->height - inset });
  }
  for (int number = 1; number <= layout->rows; number += row_step) {
    double y = locate_shown (layout, 0, layout->rows - number).y;
    g_autofree char *name = g_strdup_printf ("%d", layout->crop.bottom + number);

    qs_paint_text (cr, text, name, (QsSpot){ board->x + inset, y });
    qs_paint_text (cr, text, name, (QsSpot){ board->x + board->width - inset, y });
  }
}

void
qs_go_backdrop_draw (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  g_return_if_fail (cr != NULL && layout != NULL && style != NULL);

  if (!style->plain)
    draw_wood (cr, layout, style);
  draw_grid (cr, layout, style);
  draw_stars (cr, layout, style);
  if (style->coordinates)
    draw_coordinates (cr, layout, style);
}

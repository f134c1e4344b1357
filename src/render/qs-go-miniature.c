#include "qs-go-miniature.h"

#include "qs-wood.h"

#include <math.h>

#define MARGIN 0.04 /* As a share of the picture. */
#define RIM 0.3     /* In cells. */
#define RED 0xe01b24

static QsSpot
locate (QsGoPoint point)
{
  return (QsSpot){ qs_go_point_column (point), qs_go_point_row (point) };
}

static void
draw_lines (cairo_t *cr, const QsGoBoard *board, double cell)
{
  for (int column = 0; column < board->width; column++) {
    cairo_move_to (cr, column, 0);
    cairo_rel_line_to (cr, 0, board->height - 1);
  }
  for (int row = 0; row < board->height; row++) {
    cairo_move_to (cr, 0, row);
    cairo_rel_line_to (cr, board->width - 1, 0);
  }
  cairo_set_line_width (cr, 1 / cell);
  qs_paint_set_color (cr, 0, MIN (0.025 * cell, 0.3));
  cairo_stroke (cr);
}

static void
draw_stones (cairo_t *cr, const QsGoBoard *board, QsGoColor color)
{
  for (int point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_get (board, point) == color)
      qs_paint_circle (cr, locate (point), 0.52);
  qs_paint_set_color (cr, color == QS_GO_BLACK ? 0x1a1a1c : 0xfafafa, 1);
  cairo_fill (cr);
}

void
qs_go_miniature_draw (cairo_t *cr, const QsGoScene *scene, double width, double height,
                      const QsBoardStyle *style)
{
  const QsGoBoard *board = scene->board;
  double columns = board->width + 2 * RIM;
  double rows = board->height + 2 * RIM;
  double cell = (1 - 2 * MARGIN) * MIN (width / columns, height / rows);
  double left = round ((width - columns * cell) / 2);
  double top = round ((height - rows * cell) / 2);

  cairo_save (cr);
  cairo_rectangle (cr, left, top, round (columns * cell), round (rows * cell));
  qs_paint_set_color (cr, qs_wood_get_color (style), 1);
  cairo_fill (cr);

  cairo_translate (cr, left + (RIM + 0.5) * cell, top + (RIM + 0.5) * cell);
  cairo_scale (cr, cell, cell);
  draw_lines (cr, board, cell);
  QS_GO_FOREACH_PLAYER (color)
    draw_stones (cr, board, color);

  if (scene->last_move != QS_GO_NO_POINT) {
    qs_paint_circle (cr, locate (scene->last_move), 0.5 + 1.5 / cell);
    cairo_set_line_width (cr, 1.5 / cell);
    qs_paint_set_color (cr, RED, 1);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

#include "qs-queens-chart.h"

#include "qs-queen-shape.h"
#include "qs-queens-background.h"

#include <math.h>

/* In pixels to a square. */
#define MIN_CHEQUERED_CELL 5
#define MIN_SHAPED_CELL 14

#define MAX_DOTS 4000
#define HAZE_OPACITY 0.28
#define LOCATOR_COLOR 0x1c5fc0

typedef struct {
  const QsQueensViewport *viewport;
  cairo_rectangle_int_t box;
  double cell;
  QsQueensSquare first;
  QsQueensSquare last;
} Chart;

/* The top left corner of a square. */
static QsSpot
locate (const Chart *chart, double column, double row)
{
  return (QsSpot){ .x = chart->box.x + (column - chart->viewport->left) * chart->cell,
                   .y = chart->box.y + chart->box.height -
                        (row + 1 - chart->viewport->bottom) * chart->cell };
}

static gboolean
shows_column (const Chart *chart, guint32 column)
{
  return (int) column >= chart->first.column && (int) column <= chart->last.column;
}

static void
draw_dark_squares (cairo_t *cr, const Chart *chart)
{
  for (int row = chart->first.row; row <= chart->last.row; row++) {
    for (int column = chart->first.column + (chart->first.column + row) % 2;
         column <= chart->last.column; column += 2) {
      QsSpot from = locate (chart, column, row);
      QsSpot to = locate (chart, column + 1, row - 1);

      cairo_rectangle (cr, round (from.x), round (from.y), round (to.x) - round (from.x),
                       round (to.y) - round (from.y));
    }
    cairo_fill (cr);
  }
}

static void
draw_queens (cairo_t *cr, const Chart *chart, double dot_radius)
{
  for (int row = chart->first.row; row <= chart->last.row; row++) {
    if (!shows_column (chart, chart->viewport->columns[row]))
      continue;

    QsSpot corner = locate (chart, chart->viewport->columns[row], row);

    cairo_save (cr);
    cairo_translate (cr, corner.x, corner.y);
    if (chart->cell >= MIN_SHAPED_CELL) {
      qs_queen_shape_draw (cr, chart->cell);
    } else {
      qs_paint_circle (cr, (QsSpot){ .x = chart->cell / 2, .y = chart->cell / 2 },
                       MAX (chart->cell * 0.4, dot_radius));
      cairo_fill (cr);
    }
    cairo_restore (cr);
  }
}

static void
draw_haze (cairo_t *cr, const Chart *chart, double n_queens)
{
  int side = chart->box.width;
  g_autoptr (cairo_surface_t) mask = cairo_image_surface_create (CAIRO_FORMAT_A8, side, side);
  guint8 *pixels = cairo_image_surface_get_data (mask);
  int stride = cairo_image_surface_get_stride (mask);
  int weight = (int) CLAMP (255 * HAZE_OPACITY * side * side / n_queens, 1, 255);

  for (int row = chart->first.row; row <= chart->last.row; row++) {
    QsSpot centre = locate (chart, chart->viewport->columns[row] + 0.5, row - 0.5);
    int x = (int) centre.x - chart->box.x;
    int y = (int) centre.y - chart->box.y;

    if (x >= 0 && x < side && y >= 0 && y < side)
      pixels[y * stride + x] = MIN (pixels[y * stride + x] + weight, 255);
  }
  cairo_surface_mark_dirty (mask);
  cairo_mask_surface (cr, mask, chart->box.x, chart->box.y);
}

/* The whole board in a corner, with the part that is shown. */
static void
draw_locator (cairo_t *cr, const Chart *chart, double scale)
{
  const QsQueensViewport *viewport = chart->viewport;
  double side = round (chart->box.width / 9.0);
  double left = chart->box.x + chart->box.width - side - 10 * scale;
  double top = chart->box.y + 10 * scale;
  double part = MAX (side * viewport->span / viewport->size, 4 * scale);
  double travel = (side - part) / (viewport->size - viewport->span);

  cairo_rectangle (cr, left, top, side, side);
  qs_paint_set_color (cr, 0xffffff, 0.85);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, QS_QUEENS_INK, 0.5);
  cairo_set_line_width (cr, scale);
  cairo_stroke (cr);

  cairo_rectangle (cr, left + viewport->left * travel,
                   top + side - part - viewport->bottom * travel, part, part);
  qs_paint_set_color (cr, LOCATOR_COLOR, 0.8);
  cairo_fill (cr);
}

void
qs_queens_chart_draw (cairo_t *cr, const QsQueensViewport *viewport, const QsBoardLayout *layout,
                      const QsBoardStyle *style)
{
  Chart chart = { .viewport = viewport,
                  .box = layout->board,
                  .cell = layout->board.width / viewport->span };
  double n_queens = viewport->span * viewport->span / viewport->size;

  qs_queens_viewport_get_corners (viewport, &chart.first, &chart.last);
  cairo_save (cr);
  qs_paint_board_outline (cr, layout, 0);
  cairo_clip (cr);

  /* In a group, the rounded clip is applied once and not to every shape. */
  cairo_push_group (cr);
  cairo_reset_clip (cr);
  qs_paint_set_color (
      cr, qs_queens_background_get_color ((QsQueensSquare){ .column = 1, .row = 0 }, style->dark),
      1);
  cairo_paint (cr);
  if (chart.cell >= MIN_CHEQUERED_CELL) {
    qs_paint_set_color (
        cr, qs_queens_background_get_color ((QsQueensSquare){ .column = 0, .row = 0 }, style->dark),
        MIN (chart.cell / MIN_SHAPED_CELL, 1));
    draw_dark_squares (cr, &chart);
  }

  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  if (n_queens <= MAX_DOTS)
    draw_queens (
        cr, &chart,
        CLAMP (layout->board.width / sqrt (n_queens) / 10, layout->scale, 3.5 * layout->scale));
  else
    draw_haze (cr, &chart, n_queens);
  if (viewport->span < viewport->size)
    draw_locator (cr, &chart, layout->scale);

  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

#include "qs-go-figure-painter.h"

#include "qs-export.h"
#include "qs-go-backdrop.h"
#include "qs-go-marks.h"
#include "qs-go-painter.h"

/* A plain board is laid out in whole units, and then scaled: at this size if it is to fill a room,
 * and else with the cells below, whose lines stay firm in a small diagram. */
#define BOARD_UNITS 1000
#define CELL_UNITS 72
#define UNIT_SCALE 3
#define RIM_UNITS 4
#define COORDINATES_RIM_UNITS 66

static QsGoScene
get_scene (const QsGoFigure *figure)
{
  return (QsGoScene){
    .board = &figure->board,
    .markup = figure->markup,
    .numbers = figure->numbers,
    .last_move = figure->last_move,
  };
}

static void
draw_plain (const QsGoFigure *figure, cairo_t *cr, const QsBoardLayout *layout,
            const QsBoardStyle *style)
{
  const QsGoBoard *board = &figure->board;
  QsGoScene scene = get_scene (figure);

  qs_go_backdrop_draw (cr, layout, style);
  cairo_set_line_width (cr, layout->cell * 0.04);
  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++) {
    if (!qs_go_board_has_stone (board, point) || !qs_go_backdrop_shows (layout, point))
      continue;
    qs_paint_circle (cr, qs_go_backdrop_locate (layout, point), layout->cell * 0.475);
    qs_paint_set_color (cr, qs_go_board_get (board, point) == QS_GO_BLACK ? 0x000000 : 0xffffff, 1);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, 0x000000, 1);
    cairo_stroke (cr);
  }
  qs_go_backdrop_clip (cr, layout);
  qs_go_marks_draw (cr, &scene, layout, style, QS_GO_NO_POINT);
}

double
qs_go_figure_draw_within (const QsGoFigure *figure, cairo_t *cr, const QsBoardStyle *style,
                          double width, double height)
{
  QsBoardShape shape =
      qs_go_backdrop_get_shape (&figure->board, figure->markup->view, style->coordinates);
  double zoom = style->plain ? MIN (width, height) / BOARD_UNITS : 1;
  QsBoardLayout layout =
      qs_board_layout_fit (shape, (int) (width / zoom), (int) (height / zoom), 1);

  layout.board.y = layout.margin;
  cairo_save (cr);
  cairo_scale (cr, zoom, zoom);
  if (style->plain) {
    draw_plain (figure, cr, &layout, style);
  } else {
    g_autoptr (QsGoPainter) painter = qs_go_painter_new ();
    QsGoScene scene = get_scene (figure);

    qs_go_painter_draw (painter, cr, &scene, &layout, style);
  }
  cairo_restore (cr);
  return (layout.board.height + 2 * layout.margin) * zoom;
}

static QsBoardLayout
lay_out_cells (const QsGoFigure *figure, gboolean coordinates)
{
  QsBoardShape shape = qs_go_backdrop_get_shape (&figure->board, figure->markup->view, coordinates);
  int rim = coordinates ? COORDINATES_RIM_UNITS : RIM_UNITS;

  return (QsBoardLayout){
    .columns = shape.columns,
    .rows = shape.rows,
    .cell = CELL_UNITS,
    .rim = rim,
    .board.width = shape.columns * CELL_UNITS + 2 * rim,
    .board.height = shape.rows * CELL_UNITS + 2 * rim,
    .scale = UNIT_SCALE,
    .crop = shape.crop,
  };
}

QsSpot
qs_go_figure_measure (const QsGoFigure *figure, gboolean coordinates)
{
  QsBoardLayout layout = lay_out_cells (figure, coordinates);

  return (QsSpot){ .x = (double) layout.board.width / CELL_UNITS,
                   .y = (double) layout.board.height / CELL_UNITS };
}

void
qs_go_figure_draw_plain (const QsGoFigure *figure, cairo_t *cr, gboolean coordinates, double cell)
{
  QsBoardLayout layout = lay_out_cells (figure, coordinates);
  QsBoardStyle style = { .plain = TRUE, .coordinates = coordinates, .font_family = QS_EXPORT_FONT };

  cairo_save (cr);
  cairo_scale (cr, cell / CELL_UNITS, cell / CELL_UNITS);
  draw_plain (figure, cr, &layout, &style);
  cairo_restore (cr);
}

char *
qs_go_figure_dup_unbroken_notes (const QsGoFigure *figure)
{
  GString *notes = g_string_new (figure->notes);

  g_string_replace (notes, " ", "\u00a0", 0);
  g_string_replace (notes, ",\u00a0", ", ", 0);
  return g_string_free (notes, FALSE);
}

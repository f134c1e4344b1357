#include "qs-go-marks.h"

#include "qs-go-backdrop.h"
#include "qs-wood.h"

#include <math.h>

#define LINE_COLOR 0x1a5fb4
#define FOUL_COLOR 0xf0323c
#define LAST_ON_BLACK 0xffbe6f
#define LAST_ON_WHITE 0xc01c28

typedef struct {
  cairo_t *cr;
  const QsGoScene *scene;
  const QsBoardLayout *layout;
  const QsBoardStyle *style;
  PangoLayout *text; /* Made on first use. */
} Drawing;

static void
set_ink (const Drawing *drawing, QsGoPoint point)
{
  gboolean on_black = qs_go_board_get (drawing->scene->board, point) == QS_GO_BLACK;
  guint32 dark_ink = drawing->style->plain ? 0x000000 : 0x1a1a1c;

  qs_paint_set_color (drawing->cr, on_black ? 0xffffff : dark_ink, 1);
}

/* Hides the grid under a mark on an empty point. */
static void
clear_grid (const Drawing *drawing, QsSpot centre, double radius)
{
  qs_paint_circle (drawing->cr, centre, radius);
  if (drawing->style->plain) {
    qs_paint_set_color (drawing->cr, 0xffffff, 1);
    cairo_fill (drawing->cr);
    return;
  }

  guint32 wood = qs_wood_get_color (drawing->style);
  cairo_pattern_t *patch =
      cairo_pattern_create_radial (centre.x, centre.y, radius * 0.8, centre.x, centre.y, radius);
  qs_paint_add_stop (patch, 0, wood, 1);
  qs_paint_add_stop (patch, 1, wood, 0);
  qs_paint_fill_gradient (drawing->cr, patch);
}

static void
draw_text (Drawing *drawing, const char *text, QsSpot centre, double width_in_cells)
{
  if (drawing->text == NULL)
    drawing->text =
        qs_paint_new_text (drawing->cr, drawing->style, MAX (drawing->layout->cell * 0.54, 1),
                           drawing->style->plain ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  qs_paint_text_within (drawing->cr, drawing->text, text, centre,
                        drawing->layout->cell * width_in_cells);
}

static void
draw_mark (Drawing *drawing, QsGoPoint point, QsGoMark mark)
{
  QsSpot centre = qs_go_backdrop_locate (drawing->layout, point);
  double cell = drawing->layout->cell;
  gboolean on_stone = qs_go_board_has_stone (drawing->scene->board, point);

  if (mark == QS_GO_MARK_BLACK_TERRITORY || mark == QS_GO_MARK_WHITE_TERRITORY) {
    cairo_rectangle (drawing->cr, centre.x - cell * 0.16, centre.y - cell * 0.16, cell * 0.32,
                     cell * 0.32);
    qs_paint_set_color (drawing->cr, mark == QS_GO_MARK_BLACK_TERRITORY ? 0x000000 : 0xffffff, 1);
    cairo_fill_preserve (drawing->cr);
    qs_paint_set_color (drawing->cr, 0x000000, 0.7);
    cairo_set_line_width (drawing->cr, cell * 0.02);
    cairo_stroke (drawing->cr);
    return;
  }

  if (!on_stone)
    clear_grid (drawing, centre, cell * (mark == QS_GO_MARK_LABEL ? 0.44 : 0.32));
  set_ink (drawing, point);
  cairo_set_line_width (drawing->cr, MAX (cell * 0.06, 1));
  if (mark == QS_GO_MARK_LABEL)
    draw_text (drawing, drawing->scene->markup->labels[point], centre, on_stone ? 0.82 : 1.4);
  else
    qs_go_marks_draw_shape (drawing->cr, mark, centre, cell);
}

static void
draw_number (Drawing *drawing, QsGoPoint point)
{
  gboolean on_black = qs_go_board_get (drawing->scene->board, point) == QS_GO_BLACK;
  char number[16];

  g_snprintf (number, sizeof number, "%u", drawing->scene->numbers[point]);
  if (point == drawing->scene->last_move && !drawing->style->plain)
    qs_paint_set_color (drawing->cr, on_black ? LAST_ON_BLACK : LAST_ON_WHITE, 1);
  else
    set_ink (drawing, point);
  draw_text (drawing, number, qs_go_backdrop_locate (drawing->layout, point), 0.78);
}

static void
draw_ring (const Drawing *drawing, QsGoPoint point, double radius, double width)
{
  qs_paint_circle (drawing->cr, qs_go_backdrop_locate (drawing->layout, point),
                   drawing->layout->cell * radius);
  cairo_set_line_width (drawing->cr, MAX (drawing->layout->cell * width, 1));
  cairo_stroke (drawing->cr);
}

/* A point shows one thing at most. */
static void
draw_point (Drawing *drawing, QsGoPoint point)
{
  const QsGoScene *scene = drawing->scene;
  gboolean is_last = point == scene->last_move && qs_go_board_has_stone (scene->board, point);

  if (scene->markup != NULL && scene->markup->marks[point] != QS_GO_MARK_NONE) {
    draw_mark (drawing, point, scene->markup->marks[point]);
  } else if (scene->numbers != NULL && scene->numbers[point] > 0) {
    draw_number (drawing, point);
  } else if (is_last) {
    set_ink (drawing, point);
    draw_ring (drawing, point, 0.23, 0.06);
  }

  if (point == scene->last_move && scene->last_move_is_illegal) {
    qs_paint_set_color (drawing->cr, FOUL_COLOR, 1);
    draw_ring (drawing, point, 0.47, 0.11);
  }
  if (scene->markup != NULL && scene->markup->dimmed[point]) {
    cairo_rectangle_int_t cell = qs_go_backdrop_get_cell (drawing->layout, point);

    qs_paint_set_color (drawing->cr,
                        drawing->style->plain ? 0xffffff : qs_wood_get_color (drawing->style), 0.6);
    cairo_rectangle (drawing->cr, cell.x, cell.y, cell.width, cell.height);
    cairo_fill (drawing->cr);
  }
}

static void
stroke_line (cairo_t *cr, QsSpot start, QsSpot end, gboolean arrow, double size)
{
  double angle = atan2 (start.y - end.y, start.x - end.x);

  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  for (int side = -1; arrow && side <= 1; side += 2) {
    cairo_move_to (cr, end.x, end.y);
    cairo_rel_line_to (cr, size * 0.4 * cos (angle + side * 0.55),
                       size * 0.4 * sin (angle + side * 0.55));
  }
  cairo_stroke (cr);
}

/* A wider white stroke under the line keeps it in sight across black stones. */
static void
draw_line (const Drawing *drawing, QsGoLine line, double opacity)
{
  QsSpot start = qs_go_backdrop_locate (drawing->layout, line.start);
  QsSpot end = qs_go_backdrop_locate (drawing->layout, line.end);
  double cell = drawing->layout->cell;

  qs_paint_set_color (drawing->cr, 0xffffff, opacity);
  cairo_set_line_width (drawing->cr, MAX (cell * 0.15, 1));
  stroke_line (drawing->cr, start, end, line.arrow, cell);

  qs_paint_set_color (drawing->cr, drawing->style->plain ? 0x000000 : LINE_COLOR, opacity);
  cairo_set_line_width (drawing->cr, MAX (cell * 0.09, 1));
  stroke_line (drawing->cr, start, end, line.arrow, cell);
}

void
qs_go_marks_draw (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                  const QsBoardStyle *style, QsGoPoint bare_point)
{
  Drawing drawing = { .cr = cr, .scene = scene, .layout = layout, .style = style };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; scene->markup != NULL && i < scene->markup->lines->len; i++)
    draw_line (&drawing, g_array_index (scene->markup->lines, QsGoLine, i), 1);
  if (scene->ghost_line.start != scene->ghost_line.end)
    draw_line (&drawing, scene->ghost_line, 0.6);

  for (int row = layout->crop.top; row < layout->crop.top + layout->rows; row++)
    for (int column = layout->crop.left; column < layout->crop.left + layout->columns; column++)
      if (qs_go_point (column, row) != bare_point)
        draw_point (&drawing, qs_go_point (column, row));

  cairo_restore (cr);
  g_clear_object (&drawing.text);
}

void
qs_go_marks_draw_shape (cairo_t *cr, QsGoMark mark, QsSpot centre, double size)
{
  double arm = size * 0.21;

  if (mark == QS_GO_MARK_TRIANGLE) {
    cairo_move_to (cr, centre.x, centre.y - size * 0.3);
    cairo_line_to (cr, centre.x + size * 0.26, centre.y + size * 0.16);
    cairo_line_to (cr, centre.x - size * 0.26, centre.y + size * 0.16);
    cairo_close_path (cr);
  } else if (mark == QS_GO_MARK_CIRCLE) {
    qs_paint_circle (cr, centre, size * 0.27);
  } else if (mark == QS_GO_MARK_CROSS) {
    cairo_move_to (cr, centre.x - arm, centre.y - arm);
    cairo_line_to (cr, centre.x + arm, centre.y + arm);
    cairo_move_to (cr, centre.x + arm, centre.y - arm);
    cairo_line_to (cr, centre.x - arm, centre.y + arm);
  } else {
    cairo_rectangle (cr, centre.x - arm, centre.y - arm, 2 * arm, 2 * arm);
    if (mark == QS_GO_MARK_SELECTED)
      cairo_fill_preserve (cr);
  }
  cairo_stroke (cr);
}

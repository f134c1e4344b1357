#include "qs-go-pattern-marks.h"

#include "qs-go-backdrop.h"

#include <math.h>

#define WON_COLOR 0x1c71d8
#define LOST_COLOR 0xffa348
#define WILDCARD_COLOR 0x77767b
#define DARK 0x1a1a1c
#define LIGHT 0xffffff
#define FILL_OPACITY 0.72 /* So that it is not taken for a stone. */
#define RING_RADIUS 0.41
#define RING_WIDTH 0.13

static void
draw_wildcards (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout, PangoLayout *text)
{
  for (int point = 0; point < qs_go_board_get_end (scene->board); point++) {
    if (!scene->wildcards[point])
      continue;

    cairo_rectangle_int_t cell = qs_go_backdrop_get_cell (layout, point);

    cairo_rectangle (cr, cell.x, cell.y, cell.width, cell.height);
    qs_paint_set_color (cr, WILDCARD_COLOR, 0.8);
    cairo_fill (cr);
    qs_paint_set_color (cr, LIGHT, 1);
    qs_paint_text (cr, text, "?", qs_go_backdrop_locate (layout, point));
  }
}

static void
draw_continuation (cairo_t *cr, const QsGoContinuationMark *mark, const QsBoardLayout *layout,
                   PangoLayout *text)
{
  QsSpot centre = qs_go_backdrop_locate (layout, mark->move.point);
  double radius = layout->cell * RING_RADIUS;
  gboolean is_black = mark->move.color == QS_GO_BLACK;
  g_autofree char *label = g_strdup_printf ("%.0f%%", 100 * mark->share);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, layout->cell * RING_WIDTH);
  qs_paint_circle (cr, centre, radius);
  qs_paint_set_color (cr, is_black ? DARK : LIGHT, FILL_OPACITY);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, isnan (mark->share_won) ? WILDCARD_COLOR : LOST_COLOR, 1);
  cairo_stroke (cr);

  if (mark->share_won > 0) {
    cairo_arc (cr, centre.x, centre.y, radius, -G_PI_2, -G_PI_2 + 2 * G_PI * mark->share_won);
    qs_paint_set_color (cr, WON_COLOR, 1);
    cairo_stroke (cr);
  }
  qs_paint_set_color (cr, is_black ? LIGHT : DARK, 1);
  qs_paint_text_within (cr, text, label, centre, radius * 1.55);
}

void
qs_go_pattern_marks_draw (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                          const QsBoardStyle *style)
{
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, MAX (layout->cell * 0.38, 1), PANGO_WEIGHT_BOLD);

  draw_wildcards (cr, scene, layout, text);
  for (int i = 0; i < scene->n_continuations; i++)
    draw_continuation (cr, &scene->continuations[i], layout, text);
}

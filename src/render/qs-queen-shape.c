#include "qs-queen-shape.h"

/* The drawing is 100 units high and wide, with x = 0 on its axis. */

#define N_TIPS 5

static const QsSpot tips[N_TIPS] = {
  { -33, 30 }, { -18, 20 }, { 0, 15.5 }, { 18, 20 }, { 33, 30 },
};
static const QsSpot valleys[N_TIPS - 1] = {
  { -18.5, 51 }, { -6.8, 47 }, { 6.8, 47 }, { 18.5, 51 }
};

static void
trace_coronet (cairo_t *cr)
{
  cairo_move_to (cr, -20, 70);
  cairo_curve_to (cr, -22, 58, -28, 46, tips[0].x - 1, tips[0].y);
  for (int i = 1; i < N_TIPS; i++) {
    QsSpot valley = valleys[i - 1];

    cairo_line_to (cr, tips[i - 1].x + 1, tips[i - 1].y);
    cairo_curve_to (cr, valley.x - 4, valley.y - 8, valley.x - 2, valley.y, valley.x, valley.y);
    cairo_curve_to (cr, valley.x + 2, valley.y, valley.x + 4, valley.y - 8, tips[i].x - 1,
                    tips[i].y);
  }
  cairo_line_to (cr, tips[N_TIPS - 1].x + 1, tips[N_TIPS - 1].y);
  cairo_curve_to (cr, 28, 46, 22, 58, 20, 70);
  cairo_close_path (cr);

  for (int i = 0; i < N_TIPS; i++)
    qs_paint_circle (cr, tips[i], i == N_TIPS / 2 ? 5.4 : 4.7);
}

static void
trace_foot (cairo_t *cr)
{
  cairo_move_to (cr, 20, 69);
  cairo_curve_to (cr, 20, 76, 27, 77, 27, 82);
  cairo_curve_to (cr, 27, 88.5, -27, 88.5, -27, 82);
  cairo_curve_to (cr, -27, 77, -20, 76, -20, 69);
  cairo_close_path (cr);
}

static void
draw_shadow (cairo_t *cr)
{
  cairo_pattern_t *shadow = cairo_pattern_create_radial (0, 0, 0.5, 0, 0, 1);

  qs_paint_add_stop (shadow, 0, 0x141028, 0.36);
  qs_paint_add_stop (shadow, 1, 0x141028, 0);
  cairo_save (cr);
  cairo_translate (cr, 1, 85);
  cairo_scale (cr, 35, 7);
  qs_paint_circle (cr, (QsSpot){ 0, 0 }, 1);
  qs_paint_fill_gradient (cr, shadow);
  cairo_restore (cr);
}

static void
draw_body (cairo_t *cr)
{
  cairo_pattern_t *lacquer = cairo_pattern_create_linear (-36, 0, 36, 0);

  qs_paint_add_stop (lacquer, 0, 0x27213a, 1);
  qs_paint_add_stop (lacquer, 0.33, 0x4b4368, 1);
  qs_paint_add_stop (lacquer, 0.6, 0x262038, 1);
  qs_paint_add_stop (lacquer, 1, 0x14101f, 1);
  trace_coronet (cr);
  trace_foot (cr);
  qs_paint_fill_gradient (cr, lacquer);

  for (int i = 0; i < N_TIPS; i++)
    qs_paint_circle (cr, (QsSpot){ tips[i].x - 1.4, tips[i].y - 1.6 }, 1.2);
  qs_paint_set_color (cr, 0xffffff, 0.45);
  cairo_fill (cr);
}

static void
draw_band (cairo_t *cr)
{
  cairo_pattern_t *gold = cairo_pattern_create_linear (-22, 0, 22, 0);

  qs_paint_add_stop (gold, 0, 0xc8962c, 1);
  qs_paint_add_stop (gold, 0.28, 0xfbe7a1, 1);
  qs_paint_add_stop (gold, 1, 0xa8761a, 1);
  cairo_move_to (cr, -21.4, 65);
  cairo_curve_to (cr, -10, 68, 10, 68, 21.4, 65);
  cairo_line_to (cr, 20.2, 70.2);
  cairo_curve_to (cr, 10, 73.2, -10, 73.2, -20.2, 70.2);
  qs_paint_fill_gradient (cr, gold);
}

void
qs_queen_shape_draw (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_scale (cr, size / 100, size / 100);
  cairo_translate (cr, 50, 4);
  cairo_scale (cr, 0.9, 0.9); /* Clear of the coordinates in the corners. */
  draw_shadow (cr);
  draw_body (cr);
  draw_band (cr);
  cairo_restore (cr);
}

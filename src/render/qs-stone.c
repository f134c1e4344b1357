#include "qs-stone.h"

static const QsSpot origin = { 0, 0 };

static void
draw_slate (cairo_t *cr)
{
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.36, -0.42, 0.02, -0.12, -0.14, 1.2);
  qs_paint_add_stop (body, 0, 0x77797d, 1);
  qs_paint_add_stop (body, 0.2, 0x47484c, 1);
  qs_paint_add_stop (body, 0.55, 0x212225, 1);
  qs_paint_add_stop (body, 1, 0x08080a, 1);
  qs_paint_circle (cr, origin, 1);
  qs_paint_fill_gradient (cr, body);

  /* Warm light that the board throws back onto the far edge. */
  cairo_pattern_t *bounce = cairo_pattern_create_radial (-0.25, -0.3, 1.1, -0.25, -0.3, 1.42);
  qs_paint_add_stop (bounce, 0, 0xc89a58, 0);
  qs_paint_add_stop (bounce, 1, 0xc89a58, 0.16);
  qs_paint_circle (cr, origin, 1);
  qs_paint_fill_gradient (cr, bounce);
}

static void
draw_shell_grain (cairo_t *cr, int variant)
{
  const double golden_angle = 2.39996;
  double spacing = 0.15 + 0.02 * (variant % 3);

  qs_paint_circle (cr, origin, 0.97);
  cairo_clip (cr);
  cairo_rotate (cr, 0.6 + variant * golden_angle);
  for (int line = 0; line < 13; line++) {
    cairo_arc (cr, 0, 3.6, 2.68 + line * spacing, -G_PI_2 - 0.3, -G_PI_2 + 0.3);
    cairo_set_line_width (cr, 0.035 + 0.012 * ((line + variant) % 3));
    qs_paint_set_color (cr, 0x8c8064, 0.075);
    cairo_stroke (cr);
  }
}

static void
draw_shell (cairo_t *cr, int variant)
{
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.34, -0.4, 0.08, -0.14, -0.16, 1.24);
  qs_paint_add_stop (body, 0, 0xffffff, 1);
  qs_paint_add_stop (body, 0.45, 0xf6f5f0, 1);
  qs_paint_add_stop (body, 0.8, 0xdedcd3, 1);
  qs_paint_add_stop (body, 1, 0xb9b5a9, 1);
  qs_paint_circle (cr, origin, 1);
  qs_paint_fill_gradient (cr, body);

  draw_shell_grain (cr, variant);
}

/* Matt, and the black has a tinge of jade. */
static void
draw_yunzi (cairo_t *cr, gboolean is_black)
{
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.3, -0.35, 0.1, -0.1, -0.12, 1.16);

  qs_paint_add_stop (body, 0, is_black ? 0x414a46 : 0xfffdf2, 1);
  qs_paint_add_stop (body, 0.7, is_black ? 0x18201d : 0xf3eedb, 1);
  qs_paint_add_stop (body, 1, is_black ? 0x0b241b : 0xc8c1a4, 1);
  qs_paint_circle (cr, origin, 1);
  qs_paint_fill_gradient (cr, body);
}

static void
draw_flat (cairo_t *cr, gboolean is_black, double pixel)
{
  double outline = MIN (MAX (0.07, pixel), 0.2);

  qs_paint_circle (cr, origin, 1 - outline / 2);
  qs_paint_set_color (cr, is_black ? 0x111111 : 0xffffff, 1);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, 0x111111, 1);
  cairo_set_line_width (cr, outline);
  cairo_stroke (cr);
}

void
qs_stone_draw_shadow (cairo_t *cr, QsSpot centre, double radius)
{
  QsSpot spot = { centre.x + 0.1 * radius, centre.y + 0.15 * radius };
  double reach = (QS_STONE_REACH - 0.15) * radius;
  cairo_pattern_t *shadow =
      cairo_pattern_create_radial (spot.x, spot.y, 0.7 * radius, spot.x, spot.y, reach);

  qs_paint_add_stop (shadow, 0, 0x241402, 0.55);
  qs_paint_add_stop (shadow, 0.6, 0x241402, 0.17);
  qs_paint_add_stop (shadow, 1, 0x241402, 0);
  qs_paint_circle (cr, spot, reach);
  qs_paint_fill_gradient (cr, shadow);
}

void
qs_stone_draw (cairo_t *cr, QsStones stones, QsGoColor color, int variant, QsSpot centre,
               double radius)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  if (stones == QS_STONES_FLAT)
    draw_flat (cr, color == QS_GO_BLACK, 1 / radius);
  else if (stones == QS_STONES_YUNZI)
    draw_yunzi (cr, color == QS_GO_BLACK);
  else if (color == QS_GO_BLACK)
    draw_slate (cr);
  else
    draw_shell (cr, variant);
  cairo_restore (cr);
}

void
qs_stone_draw_outlined (cairo_t *cr, QsGoColor color, QsSpot centre, double radius)
{
  qs_paint_circle (cr, centre, radius + 0.75);
  qs_paint_set_color (cr, 0x989898, 0.75);
  cairo_fill (cr);
  qs_stone_draw (cr, QS_STONES_SLATE_AND_SHELL, color, 0, centre, radius);
}

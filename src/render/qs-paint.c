#include "qs-paint.h"

#include <math.h>

#define SHADOW_LAYERS 8

static double
channel (guint32 rgb, int shift)
{
  return (rgb >> shift & 0xff) / 255.0;
}

static double
corner_radius (const QsBoardLayout *layout)
{
  return layout->margin * 0.55;
}

/* Rings that fade outwards cost a fraction of what a blur would. */
static void
draw_shadow (cairo_t *cr, const QsBoardLayout *layout, gboolean dark)
{
  double step = ceil (layout->margin * 0.6 / SHADOW_LAYERS * 2) / 2;
  double drop = round (layout->margin * 0.15);
  cairo_rectangle_int_t box = layout->board;

  box.y += (int) drop;
  cairo_set_line_width (cr, step);
  for (int layer = (int) -ceil ((drop + 1) / step); layer < SHADOW_LAYERS; layer++) {
    double grow = (layer + 0.5) * step;
    double strength = 1 - CLAMP ((grow + drop) / (SHADOW_LAYERS * step + drop), 0, 1);

    qs_paint_rounded_box (cr, box, grow, MAX (corner_radius (layout) + grow, 0));
    qs_paint_set_color (cr, 0x000000, (dark ? 0.5 : 0.26) * strength * strength);
    cairo_stroke (cr);
  }
}

static gboolean
is_current (const QsBackdrop *self, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  return self->image != NULL && qs_board_layout_equal (&self->layout, layout) &&
         self->style.dark == style->dark && self->style.coordinates == style->coordinates &&
         self->style.font_family == style->font_family;
}

gboolean
qs_backdrop_paint (QsBackdrop *self, cairo_t *cr, const QsBoardLayout *layout,
                   const QsBoardStyle *style, QsBackdropFunc draw)
{
  gboolean stale = !is_current (self, layout, style);
  int left = layout->board.x - layout->margin;
  int top = layout->board.y - layout->margin;

  if (stale) {
    qs_backdrop_clear (self);
    self->layout = *layout;
    self->style = *style;
    self->image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layout->board.width + 2 * layout->margin,
                                    layout->board.height + 2 * layout->margin);

    g_autoptr (cairo_t) image_cr = cairo_create (self->image);
    cairo_translate (image_cr, -left, -top);
    draw_shadow (image_cr, layout, style->dark);
    draw (image_cr, layout, style);
  }

  cairo_set_source_surface (cr, self->image, left, top);
  cairo_paint (cr);
  return stale;
}

void
qs_backdrop_clear (QsBackdrop *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
}

void
qs_paint_set_color (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, channel (rgb, 16), channel (rgb, 8), channel (rgb, 0), alpha);
}

void
qs_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (rgb, 16), channel (rgb, 8),
                                     channel (rgb, 0), alpha);
}

void
qs_paint_fill_gradient (cairo_t *cr, cairo_pattern_t *gradient)
{
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

void
qs_paint_circle (cairo_t *cr, QsSpot centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
qs_paint_rounded_box (cairo_t *cr, cairo_rectangle_int_t box, double grow, double radius)
{
  radius = MIN (radius, MIN (box.width, box.height) / 2.0 + grow);

  double left = box.x - grow + radius;
  double right = box.x + box.width + grow - radius;
  double top = box.y - grow + radius;
  double bottom = box.y + box.height + grow - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
qs_paint_board_outline (cairo_t *cr, const QsBoardLayout *layout, double grow)
{
  qs_paint_rounded_box (cr, layout->board, grow, corner_radius (layout) + grow);
}

PangoLayout *
qs_paint_new_text (cairo_t *cr, const QsBoardStyle *style, double pixels, PangoWeight weight)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();

  pango_font_description_set_family (font, style->font_family);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, round (pixels) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  /* Subpixel smoothing would leave coloured fringes in an image that is painted elsewhere. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  cairo_font_options_destroy (options);
  return layout;
}

void
qs_paint_text (cairo_t *cr, PangoLayout *layout, const char *text, QsSpot centre)
{
  const double capital_height = 0.7;
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
  int width = 0;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y + size * capital_height / 2));
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (cr);
}

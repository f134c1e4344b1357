#include "qs-paint.h"

#include <math.h>

#define SHADOW_STOPS 6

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

/* Fills @box with a shadow that fades out along @gradient. */
static void
fill_shadow (cairo_t *cr, cairo_pattern_t *gradient, cairo_rectangle_int_t box, gboolean dark)
{
  for (int i = 0; i <= SHADOW_STOPS; i++) {
    double rest = 1 - (double) i / SHADOW_STOPS;

    qs_paint_add_stop (gradient, 1 - rest, 0x000000, (dark ? 0.6 : 0.34) * rest * rest);
  }
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  qs_paint_fill_gradient (cr, gradient);
}

/* Gradients along four edges and around four corners cost a fraction of what a blur would. */
static void
draw_shadow (cairo_t *cr, const QsBoardLayout *layout, gboolean dark)
{
  int drop = layout->margin / 6;
  int inset = (int) ceil (corner_radius (layout));
  int start = inset - 2 * drop;
  int reach = inset + layout->margin * 2 / 3;
  int width = MAX (layout->board.width - 2 * inset, 0);
  int height = MAX (layout->board.height - 2 * inset, 0);

  cairo_save (cr);
  cairo_translate (cr, layout->board.x + inset, layout->board.y + inset + drop);
  for (int side = 0; side < 4; side++) {
    int length = side % 2 == 0 ? width : height;

    fill_shadow (cr, cairo_pattern_create_radial (0, 0, start, 0, 0, reach),
                 (cairo_rectangle_int_t){ -reach, -reach, reach, reach }, dark);
    fill_shadow (cr, cairo_pattern_create_linear (0, -start, 0, -reach),
                 (cairo_rectangle_int_t){ 0, -reach, length, reach }, dark);
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = -1, .x0 = length });
  }
  cairo_restore (cr);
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
qs_paint_board_outline (cairo_t *cr, const QsBoardLayout *layout, double inset)
{
  const cairo_rectangle_int_t *board = &layout->board;
  double corner = MIN (corner_radius (layout), MIN (board->width, board->height) / 2.0);
  double radius = MAX (corner - inset, 0);
  double left = board->x + corner;
  double right = board->x + board->width - corner;
  double top = board->y + corner;
  double bottom = board->y + board->height - corner;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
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
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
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

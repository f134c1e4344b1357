#include "qs-paint.h"

#include <math.h>

#define REPLACEMENT_CHARACTER 0xfffd

static double
channel (guint32 rgb, int shift)
{
  return (rgb >> shift & 0xff) / 255.0;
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
  double corner =
      MIN (qs_board_layout_get_corner_radius (layout), MIN (board->width, board->height) / 2.0);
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
  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  cairo_font_options_destroy (options);
  return layout;
}

/* Unicode keeps these for a program's own use, and cairo's PDF fails on them. */
static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

void
qs_paint_set_text (PangoLayout *layout, const char *text)
{
  g_autoptr (GString) printable = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    g_string_append_unichar (printable, is_noncharacter (c) ? REPLACEMENT_CHARACTER : c);
  }
  pango_layout_set_text (layout, printable->str, -1);
}

double
qs_paint_get_text_height (PangoLayout *layout)
{
  int height = 0;

  pango_layout_get_size (layout, NULL, &height);
  return pango_layout_get_character_count (layout) > 0 ? pango_units_to_double (height) : 0;
}

void
qs_paint_text (cairo_t *cr, PangoLayout *layout, const char *text, QsSpot centre)
{
  qs_paint_text_within (cr, layout, text, centre, G_MAXDOUBLE);
}

void
qs_paint_text_within (cairo_t *cr, PangoLayout *layout, const char *text, QsSpot centre,
                      double width)
{
  const double capital_height = 0.7;
  const double narrowest = 0.8;
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
  int natural_width = 0;

  qs_paint_set_text (layout, text);
  pango_layout_get_pixel_size (layout, &natural_width, NULL);

  PangoLayoutLine *line = pango_layout_get_line_readonly (layout, 0);
  if (natural_width <= width) {
    cairo_move_to (cr, round (centre.x - natural_width / 2.0),
                   round (centre.y + size * capital_height / 2));
    pango_cairo_show_layout_line (cr, line);
    cairo_new_path (cr);
    return;
  }

  double squeeze = width / natural_width;
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, squeeze, MIN (squeeze / narrowest, 1));
  cairo_move_to (cr, -natural_width / 2.0, size * capital_height / 2);
  pango_cairo_layout_line_path (cr, line);
  cairo_fill (cr);
  cairo_restore (cr);
}

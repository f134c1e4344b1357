#include "qs-backdrop.h"

#include <math.h>

#define SHADOW_STOPS 6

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
  int inset = (int) ceil (qs_board_layout_get_corner_radius (layout));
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
    /* Along to the next corner, and a quarter turn. */
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = -1, .x0 = length });
  }
  cairo_restore (cr);
}

static gboolean
is_current (const QsBackdrop *self, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  return self->image != NULL && qs_board_layout_equal (&self->layout, layout) &&
         self->style.dark == style->dark && self->style.coordinates == style->coordinates &&
         self->style.font_family == style->font_family &&
         self->style.high_contrast == style->high_contrast && self->style.wood == style->wood &&
         self->style.stones == style->stones;
}

gboolean
qs_backdrop_paint (QsBackdrop *self, cairo_t *cr, const QsBoardLayout *layout,
                   const QsBoardStyle *style, QsBackdropFunc draw)
{
  g_return_val_if_fail (self != NULL && draw != NULL, FALSE);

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

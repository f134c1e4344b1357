#include "qs-confetti.h"

#include <math.h>

#define N_PIECES 140
#define GRAVITY 3.2

void
qs_confetti_draw (cairo_t *cr, cairo_rectangle_int_t box, double time)
{
  static const guint32 colors[] = { 0xe01b24, 0xff7800, 0xf5c211, 0x2ec27e, 0x3584e4, 0x9141ac };
  g_autoptr (GRand) random = g_rand_new_with_seed (0); /* The same pieces in every frame. */
  double side = box.width / 55.0;

  for (int i = 0; i < N_PIECES; i++) {
    double across = g_rand_double_range (random, 0.1, 1) * (1 - (1 - time) * (1 - time));
    double up = g_rand_double_range (random, 2, 3.5) * time - GRAVITY * time * time;
    double spin = g_rand_double_range (random, -14, 14) * time;

    cairo_save (cr);
    cairo_translate (cr, box.x + box.width * (i % 2 == 0 ? across : 1 - across),
                     box.y + box.height * (1 - up));
    cairo_rotate (cr, i + spin);
    cairo_rectangle (cr, -side / 2, 0, side, side * 0.6 * cos (2 * spin));
    qs_paint_set_color (cr, colors[i / 2 % G_N_ELEMENTS (colors)], MIN (4 * (1 - time), 1));
    cairo_fill (cr);
    cairo_restore (cr);
  }
}

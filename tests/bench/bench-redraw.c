/* How long a 19×19 board with a stone on every point takes to draw at 1000×1000. */
#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "samples.h"

#include <stdlib.h>

#define TARGET_MILLISECONDS 4
#define SIDE 1000
#define N_FRAMES 301

/* Each frame goes into a new image, as in the window. */
static double
time_frames (const QsGoScene *scene, gboolean resizing)
{
  g_autoptr (QsGoPainter) painter = qs_go_painter_new ();
  QsBoardStyle style = { .coordinates = TRUE, .font_family = g_intern_static_string ("Sans") };
  QsBoardShape shape =
      qs_go_backdrop_get_shape (scene->board, qs_go_board_get_bounds (scene->board), TRUE);
  double samples[N_FRAMES];

  for (int i = 0; i < N_FRAMES; i++) {
    int side = resizing ? SIDE - 2 * (i % 2) : SIDE;
    QsBoardLayout layout = qs_board_layout_fit (shape, side, side, 1);
    gint64 start = g_get_monotonic_time ();
    g_autoptr (cairo_surface_t) image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    g_autoptr (cairo_t) cr = cairo_create (image);

    qs_go_painter_draw (painter, cr, scene, &layout, &style);
    samples[i] = milliseconds_since (start);
  }
  return median (samples, N_FRAMES);
}

int
main (void)
{
  QsGoBoard board;
  QsGoScene scene = { &board, .last_move = qs_go_point (3, 3) };

  qs_go_board_init (&board, 19, 19);
  for (int i = 0; i < 19 * 19; i++)
    qs_go_board_set (&board, qs_go_point (i % 19, i / 19), QS_GO_BLACK + i % 2);

  double redraw = time_frames (&scene, FALSE);
  g_print ("Redraw: %.2f ms (target: under %d)\n", redraw, TARGET_MILLISECONDS);
  g_print ("Redraw at a new size: %.2f ms\n", time_frames (&scene, TRUE));
  return redraw < TARGET_MILLISECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Finds a board of equal squares in a picture. The board's outline is four long straight edges, and
 * the edges inside it fall on the lines between its squares. Text and marks have few straight
 * edges, and those are short. */
#pragma once

#include <gio/gio.h>

/* Four bytes to a pixel: red, green, blue, and one that is not used. */
typedef struct {
  const guint8 *pixels;
  int width;
  int height;
  gsize stride;
} QsImage;

static inline const guint8 *
qs_image_get_pixel (const QsImage *self, int x, int y)
{
  return self->pixels + (gsize) y * self->stride + (gsize) x * 4;
}

typedef struct {
  int size; /* In squares. The rest is in pixels. */
  int left;
  int top;
  int width;
  int height;
  double fit; /* How well the edges agree with it. */
} QsQueensLattice;

/* Edges alone can mislead, as when a frame is just one square away from the board. So this gives
 * the best lattice of each size that is a near rival.
 *
 * Returns: (transfer full) (element-type QsQueensLattice): best first; empty if it is cancelled
 */
GArray *qs_queens_find_lattices (const QsImage *image, GCancellable *cancellable);

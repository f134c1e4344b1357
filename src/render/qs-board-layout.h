/* Where a board lies on a canvas. Everything is in whole device pixels, so that lines and edges
 * are crisp at any size. Columns and rows count from 0 at the top left. These are plain values. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The lines of a larger board that lie beyond those shown. */
typedef struct {
  int left;
  int top;
  int right;
  int bottom;
} QsBoardCrop;

typedef struct {
  int columns;
  int rows;
  double rim; /* The border around the cells, as a share of the board's longer side. */
  QsBoardCrop crop;
} QsBoardShape;

typedef struct {
  int columns;
  int rows;
  int cell;
  int rim;
  cairo_rectangle_int_t board; /* The cells and their rim. */
  int margin;                  /* Room around the board for its shadow. */
  double scale;                /* Device pixels to a logical one. */
  QsBoardCrop crop;
} QsBoardLayout;

/* Whether both show the same points under the same names, whatever their rims. */
gboolean qs_board_shape_has_same_points (const QsBoardShape *a, const QsBoardShape *b);

/* The largest board that fits, centred. @width and @height are logical pixels. */
QsBoardLayout qs_board_layout_fit (QsBoardShape shape, int width, int height, double scale);

gboolean qs_board_layout_equal (const QsBoardLayout *a, const QsBoardLayout *b);

static inline double
qs_board_layout_get_corner_radius (const QsBoardLayout *self)
{
  return self->margin * 0.55;
}

cairo_rectangle_int_t qs_board_layout_get_cell (const QsBoardLayout *self, int column, int row);

/* Finds the cell under a place given in logical pixels. Returns FALSE if that is off the board. */
gboolean qs_board_layout_pick (const QsBoardLayout *self, double x, double y, int *column,
                               int *row);

#include "qs-board-layout.h"

#include <math.h>
#include <string.h>

gboolean
qs_board_shape_has_same_points (const QsBoardShape *a, const QsBoardShape *b)
{
  /* Names count from the left and from the bottom. */
  return a->columns == b->columns && a->rows == b->rows && a->crop.left == b->crop.left &&
         a->crop.bottom == b->crop.bottom;
}

QsBoardLayout
qs_board_layout_fit (QsBoardShape shape, int width, int height, double scale)
{
  int margin = (int) (CLAMP (MIN (width, height) * 0.026, 6, 20) * scale);
  int room_x = (int) (width * scale) - 2 * margin;
  int room_y = (int) (height * scale) - 2 * margin;

  double rim_in_cells = MAX (shape.columns, shape.rows) * shape.rim / (1 - 2 * shape.rim);
  double ideal_cell =
      MIN (room_x / (shape.columns + 2 * rim_in_cells), room_y / (shape.rows + 2 * rim_in_cells));
  int cell = MAX ((int) ideal_cell, 1);

  /* The rim takes up what rounding the cells leaves over, so the board resizes smoothly. */
  int spare = MIN (room_x - cell * shape.columns, room_y - cell * shape.rows) / 2;
  int rim = MAX (MIN (spare, (int) (2 * rim_in_cells * cell)), 0);

  int board_width = cell * shape.columns + 2 * rim;
  int board_height = cell * shape.rows + 2 * rim;
  return (QsBoardLayout){
    .columns = shape.columns,
    .rows = shape.rows,
    .cell = cell,
    .rim = rim,
    .board = { .x = margin + (room_x - board_width) / 2, .y = margin + (room_y - board_height) / 2, .width = board_width, .height = board_height, },
    .margin = margin,
    .scale = scale,
    .crop = shape.crop,
  };
}

gboolean
qs_board_layout_equal (const QsBoardLayout *a, const QsBoardLayout *b)
{
  return a->columns == b->columns && a->rows == b->rows && a->cell == b->cell && a->rim == b->rim &&
         a->board.x == b->board.x && a->board.y == b->board.y && a->margin == b->margin &&
         a->scale == b->scale && memcmp (&a->crop, &b->crop, sizeof a->crop) == 0;
}

cairo_rectangle_int_t
qs_board_layout_get_cell (const QsBoardLayout *self, int column, int row)
{
  return (cairo_rectangle_int_t){
    .x = self->board.x + self->rim + column * self->cell,
    .y = self->board.y + self->rim + row * self->cell,
    .width = self->cell,
    .height = self->cell,
  };
}

gboolean
qs_board_layout_pick (const QsBoardLayout *self, double x, double y, int *column, int *row)
{
  cairo_rectangle_int_t first = qs_board_layout_get_cell (self, 0, 0);

  *column = (int) floor ((x * self->scale - first.x) / self->cell);
  *row = (int) floor ((y * self->scale - first.y) / self->cell);
  return *column >= 0 && *column < self->columns && *row >= 0 && *row < self->rows;
}

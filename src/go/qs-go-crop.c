#include "qs-go-crop.h"

/* An edge is near if no more than this share of the lines is left before it: three of 19. */
#define NEAR_EDGE_DIVISOR 6

QsGoRectangle
qs_go_crop_to_corner (const QsGoBoard *board, QsGoCrop crop)
{
  int left = 0;
  int top = 0;
  int right = board->width - 1;
  int bottom = board->height - 1;

  if (crop == QS_GO_CROP_TOP_LEFT || crop == QS_GO_CROP_BOTTOM_LEFT)
    right = board->width / 2;
  if (crop == QS_GO_CROP_TOP_RIGHT || crop == QS_GO_CROP_BOTTOM_RIGHT)
    left = (board->width - 1) / 2;
  if (crop == QS_GO_CROP_TOP_LEFT || crop == QS_GO_CROP_TOP_RIGHT)
    bottom = board->height / 2;
  if (crop == QS_GO_CROP_BOTTOM_LEFT || crop == QS_GO_CROP_BOTTOM_RIGHT)
    top = (board->height - 1) / 2;
  return (QsGoRectangle){ .top_left = qs_go_point (left, top),
                          .bottom_right = qs_go_point (right, bottom) };
}

static int
reach_first_edge (int line, int n_lines)
{
  return line <= n_lines / NEAR_EDGE_DIVISOR ? 0 : line;
}

static int
reach_last_edge (int line, int n_lines)
{
  return n_lines - 1 - line <= n_lines / NEAR_EDGE_DIVISOR ? n_lines - 1 : line;
}

QsGoRectangle
qs_go_crop_around (const QsGoBoard *board, const QsGoPoints *points, int margin)
{
  if (points->length == 0)
    return qs_go_board_get_bounds (board);

  QsGoRectangle used = { .top_left = points->items[0], .bottom_right = points->items[0] };
  for (int i = 1; i < points->length; i++)
    used = qs_go_rectangle_extend (used, points->items[i]);

  int left = reach_first_edge (qs_go_point_column (used.top_left) - margin, board->width);
  int top = reach_first_edge (qs_go_point_row (used.top_left) - margin, board->height);
  int right = reach_last_edge (qs_go_point_column (used.bottom_right) + margin, board->width);
  int bottom = reach_last_edge (qs_go_point_row (used.bottom_right) + margin, board->height);

  return (QsGoRectangle){ .top_left = qs_go_point (left, top),
                          .bottom_right = qs_go_point (right, bottom) };
}

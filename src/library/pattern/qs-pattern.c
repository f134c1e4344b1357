#include "qs-pattern.h"

#include "qs-charset.h"
#include "qs-senseis.h"

#include <glib/gi18n.h>
#include <string.h>

static void
init_blank (QsPattern *self, int width, int height)
{
  *self = (QsPattern){ .width = width, .height = height };
  memset (self->cells, QS_PATTERN_ANY, sizeof self->cells);
}

/* Making */

static guint8
read_cell (const QsTextBoard *diagram, const QsTextCell *cell)
{
  QsGoColor first = diagram->first_player == QS_GO_WHITE ? QS_GO_WHITE : QS_GO_BLACK;

  if (cell->mark == QS_GO_MARK_SELECTED)
    return QS_PATTERN_ANY;
  if (cell->number > 0)
    return cell->number % 2 == 1 ? first : qs_go_opponent (first);
  return cell->stone;
}

gboolean
qs_pattern_parse (QsPattern *self, const char *bytes, gsize length, GError **error)
{
  g_return_val_if_fail (self != NULL && bytes != NULL, FALSE);

  g_autofree QsTextBoard *diagram = g_new0 (QsTextBoard, 1);
  g_auto (QsDecoded) decoded = { 0 };

  if (!qs_charset_decode (bytes, length, NULL, &decoded, error) ||
      !qs_senseis_read_board (decoded.text, diagram, error))
    return FALSE;
  if (diagram->n_rows == 0) {
    g_set_error_literal (error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME,
                         _ ("There is no pattern in it: each row must begin with “$$”"));
    return FALSE;
  }

  init_blank (self, diagram->n_columns, diagram->n_rows);
  self->has_edge[QS_GO_UP] = diagram->top == 0;
  self->has_edge[QS_GO_LEFT] = diagram->left == 0;
  self->has_edge[QS_GO_RIGHT] = diagram->right == 0;
  self->has_edge[QS_GO_DOWN] = diagram->bottom == 0;
  self->board_width = diagram->size;
  self->board_height = diagram->size;
  for (int row = 0; row < self->height; row++)
    for (int column = 0; column < self->width; column++)
      self->cells[qs_go_point (column, row)] = read_cell (diagram, &diagram->cells[row][column]);
  return TRUE;
}

void
qs_pattern_init (QsPattern *self, const QsGoBoard *board, QsGoRectangle area)
{
  g_return_if_fail (qs_go_board_contains (board, area.top_left));
  g_return_if_fail (qs_go_board_contains (board, area.bottom_right));

  int left = qs_go_point_column (area.top_left);
  int top = qs_go_point_row (area.top_left);

  init_blank (self, qs_go_rectangle_get_width (area), qs_go_rectangle_get_height (area));
  self->has_edge[QS_GO_UP] = top == 0;
  self->has_edge[QS_GO_LEFT] = left == 0;
  self->has_edge[QS_GO_RIGHT] = left + self->width == board->width;
  self->has_edge[QS_GO_DOWN] = top + self->height == board->height;
  self->board_width = board->width;
  self->board_height = board->height;
  for (int row = 0; row < self->height; row++)
    memcpy (&self->cells[qs_go_point (0, row)], &board->cells[qs_go_point (left, top + row)],
            self->width);
}

gboolean
qs_pattern_equal (const QsPattern *a, const QsPattern *b)
{
  return a->width == b->width && a->height == b->height && a->board_width == b->board_width &&
         a->board_height == b->board_height &&
         memcmp (a->has_edge, b->has_edge, sizeof a->has_edge) == 0 &&
         memcmp (a->cells, b->cells, sizeof a->cells) == 0;
}

/* Turning */

/* Directions turn as the neighbours of the middle of a 3×3 board do. */
static int
map_direction (QsGoSymmetry symmetry, int direction)
{
  QsGoPoint middle = qs_go_point (1, 1);
  QsGoPoint image = qs_go_symmetry_map (symmetry, qs_go_point_neighbour (middle, direction), 3, 3);
  int mapped = 0;

  while (qs_go_point_neighbour (middle, mapped) != image)
    mapped++;
  return mapped;
}

void
qs_pattern_transform (const QsPattern *self, QsGoSymmetry symmetry, gboolean swaps_colors,
                      QsPattern *result)
{
  if (qs_go_symmetry_is_sideways (symmetry))
    init_blank (result, self->height, self->width);
  else
    init_blank (result, self->width, self->height);
  result->board_width = self->board_width;
  result->board_height = self->board_height;

  for (int direction = 0; direction < QS_GO_N_DIRECTIONS; direction++)
    result->has_edge[map_direction (symmetry, direction)] = self->has_edge[direction];

  for (int i = 0; i < self->width * self->height; i++) {
    QsGoPoint point = qs_go_point (i % self->width, i / self->width);
    QsGoColor cell = self->cells[point];

    if (swaps_colors && (cell == QS_GO_BLACK || cell == QS_GO_WHITE))
      cell = qs_go_opponent (cell);
    result->cells[qs_go_symmetry_map (symmetry, point, self->width, self->height)] = cell;
  }
}

/* Placing */

/* Along one axis, on which the board has @spare lines more than the pattern. */
static gboolean
find_range (gboolean touches_start, gboolean touches_end, int spare, int *first, int *last)
{
  *first = touches_start ? 0 : 1;
  *last = touches_end ? spare : spare - 1;
  if (touches_start)
    *last = MIN (*last, 0);
  if (touches_end)
    *first = MAX (*first, spare);
  return *first <= *last;
}

gboolean
qs_pattern_find_places (const QsPattern *self, int board_width, int board_height,
                        QsGoRectangle *places)
{
  gboolean is_wanted_size =
      self->board_width == 0 ||
      (self->board_width == board_width && self->board_height == board_height) ||
      (self->board_width == board_height && self->board_height == board_width);
  int left = 0;
  int right = 0;
  int top = 0;
  int bottom = 0;

  if (!is_wanted_size ||
      !find_range (self->has_edge[QS_GO_LEFT], self->has_edge[QS_GO_RIGHT],
                   board_width - self->width, &left, &right) ||
      !find_range (self->has_edge[QS_GO_UP], self->has_edge[QS_GO_DOWN],
                   board_height - self->height, &top, &bottom))
    return FALSE;

  *places = (QsGoRectangle){ qs_go_point (left, top), qs_go_point (right, bottom) };
  return TRUE;
}

/* Colours, points and moves, and their names. These are plain values: copy them by assignment. */
#pragma once

#include <glib.h>

#define QS_GO_MIN_SIZE 2
#define QS_GO_MAX_SIZE 52     /* SGF has letters for no more. */
#define QS_GO_GTP_MAX_SIZE 25 /* The same for the Go Text Protocol. */

/* Every board lies in one padded array, so that a point means the same at any size and each point
 * of a board has four neighbours that are safe to read. */
#define QS_GO_STRIDE (QS_GO_MAX_SIZE + 2)
#define QS_GO_N_CELLS (QS_GO_STRIDE * QS_GO_STRIDE)

enum {
  QS_GO_UP,
  QS_GO_LEFT,
  QS_GO_RIGHT,
  QS_GO_DOWN,
  QS_GO_N_DIRECTIONS,
};

/* What a cell of that array holds, and also whose turn, stone or territory something is. */
typedef enum {
  QS_GO_EMPTY,
  QS_GO_BLACK,
  QS_GO_WHITE,
  QS_GO_OFF_BOARD,
} QsGoColor;

/* The length of an array that is indexed by any QsGoColor. */
#define QS_GO_N_COLORS 4

/* A loop that declares @color, and runs with it as Black and then as White. */
#define QS_GO_FOREACH_PLAYER(color)                                                                \
  for (QsGoColor color = QS_GO_BLACK; color != QS_GO_EMPTY;                                        \
       color = color == QS_GO_BLACK ? QS_GO_WHITE : QS_GO_EMPTY)

/* An index into the padded array. The two special values lie in the padding. */
typedef guint16 QsGoPoint;
#define QS_GO_NO_POINT 0
#define QS_GO_PASS 1

typedef struct {
  QsGoColor color;
  QsGoPoint point;
} QsGoMove;

/* Its corners are part of it. */
typedef struct {
  QsGoPoint top_left;
  QsGoPoint bottom_right;
} QsGoRectangle;

/* A list with room for every point of the largest board. */
typedef struct {
  int length;
  QsGoPoint items[QS_GO_MAX_SIZE * QS_GO_MAX_SIZE];
} QsGoPoints;

/* A short string that is returned by value, so that nothing needs freeing. */
typedef struct {
  char text[8];
} QsGoName;

static inline QsGoColor
qs_go_opponent (QsGoColor color)
{
  return color == QS_GO_BLACK ? QS_GO_WHITE : QS_GO_BLACK;
}

/* "B" or "W", as both SGF and GTP write a colour.
 * Returns: (transfer none) */
static inline const char *
qs_go_color_letter (QsGoColor color)
{
  return color == QS_GO_BLACK ? "B" : "W";
}

/* 'X' for Black, 'O' for White and '.' otherwise, as diagrams in plain text show them. */
char qs_go_color_symbol (QsGoColor color);

static inline QsGoMove
qs_go_move (QsGoColor color, QsGoPoint point)
{
  return (QsGoMove){ .color = color, .point = point };
}

/* Columns and rows count from 0 at the top left, as in SGF. */
static inline QsGoPoint
qs_go_point (int column, int row)
{
  return (row + 1) * QS_GO_STRIDE + column + 1;
}

/* Whether @point is a column and a row, rather than QS_GO_NO_POINT or QS_GO_PASS. It may still lie
 * outside a given board. */
static inline gboolean
qs_go_point_is_intersection (QsGoPoint point)
{
  return point != QS_GO_NO_POINT && point != QS_GO_PASS;
}

static inline int
qs_go_point_column (QsGoPoint point)
{
  return point % QS_GO_STRIDE - 1;
}

static inline int
qs_go_point_row (QsGoPoint point)
{
  return point / QS_GO_STRIDE - 1;
}

static inline QsGoPoint
qs_go_point_neighbour (QsGoPoint point, int direction)
{
  static const int offsets[QS_GO_N_DIRECTIONS] = { -QS_GO_STRIDE, -1, 1, QS_GO_STRIDE };

  return point + offsets[direction];
}

static inline int
qs_go_rectangle_get_width (QsGoRectangle self)
{
  return qs_go_point_column (self.bottom_right) - qs_go_point_column (self.top_left) + 1;
}

static inline int
qs_go_rectangle_get_height (QsGoRectangle self)
{
  return qs_go_point_row (self.bottom_right) - qs_go_point_row (self.top_left) + 1;
}

static inline gboolean
qs_go_rectangle_contains (QsGoRectangle self, QsGoPoint point)
{
  return point >= self.top_left && point <= self.bottom_right &&
         qs_go_point_column (point) >= qs_go_point_column (self.top_left) &&
         qs_go_point_column (point) <= qs_go_point_column (self.bottom_right);
}

/* How many columns or how many rows lie from one to the other, whichever is more. */
int qs_go_point_get_distance (QsGoPoint a, QsGoPoint b);

/* The smallest rectangle that holds both. */
QsGoRectangle qs_go_rectangle_between (QsGoPoint corner, QsGoPoint other_corner);
QsGoRectangle qs_go_rectangle_extend (QsGoRectangle self, QsGoPoint point);

static inline void
qs_go_points_add (QsGoPoints *points, QsGoPoint point)
{
  points->items[points->length++] = point;
}

static inline gboolean
qs_go_points_contain (const QsGoPoints *points, QsGoPoint point)
{
  for (int i = 0; i < points->length; i++)
    if (points->items[i] == point)
      return TRUE;
  return FALSE;
}

/* "A" to "Z" without "I", then "AA", "AB" and so on. */
QsGoName qs_go_column_name (int column);

/* The name that players use, such as "Q16". */
QsGoName qs_go_point_name (QsGoPoint point, int board_height);

/* Reads such a name in either case. Returns QS_GO_NO_POINT if the board has no such point. */
QsGoPoint qs_go_point_from_name (const char *name, int board_width, int board_height);

/* Like qs_go_point_name(), but QS_GO_PASS is "pass", as in GTP. */
QsGoName qs_go_move_name (QsGoPoint point, int board_height);

/* Like qs_go_point_from_name(), but "pass" is QS_GO_PASS. */
QsGoPoint qs_go_move_from_name (const char *name, int board_width, int board_height);

/* Two letters, or nothing for a pass. */
QsGoName qs_go_point_to_sgf (QsGoPoint point);

/* Returns QS_GO_NO_POINT if @text is neither a point nor a pass. */
QsGoPoint qs_go_point_from_sgf (const char *text);

#include "qs-go-point.h"

#include <string.h>

static const char column_letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
static const char sgf_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

char
qs_go_color_symbol (QsGoColor color)
{
  switch (color) {
  case QS_GO_BLACK:
    return 'X';
  case QS_GO_WHITE:
    return 'O';
  default:
    return '.';
  }
}

QsGoName
qs_go_column_name (int column)
{
  const int n_letters = sizeof column_letters - 1;
  QsGoName name = { 0 };

  if (column < n_letters) {
    name.text[0] = column_letters[column];
  } else {
    name.text[0] = column_letters[column / n_letters - 1];
    name.text[1] = column_letters[column % n_letters];
  }
  return name;
}

QsGoName
qs_go_point_name (QsGoPoint point, int board_height)
{
  QsGoName name;

  g_snprintf (name.text, sizeof name.text, "%s%d",
              qs_go_column_name (qs_go_point_column (point)).text,
              board_height - qs_go_point_row (point));
  return name;
}

QsGoPoint
qs_go_point_from_name (const char *name, int board_width, int board_height)
{
  g_return_val_if_fail (name != NULL, QS_GO_NO_POINT);

  for (int column = 0; column < board_width; column++) {
    QsGoName letters = qs_go_column_name (column);
    gsize length = strlen (letters.text);
    guint64 number = 0;

    if (g_ascii_strncasecmp (name, letters.text, length) == 0 &&
        g_ascii_string_to_unsigned (name + length, 10, 1, board_height, &number, NULL))
      return qs_go_point (column, board_height - (int) number);
  }
  return QS_GO_NO_POINT;
}

QsGoName
qs_go_move_name (QsGoPoint point, int board_height)
{
  if (point == QS_GO_PASS)
    return (QsGoName){ .text = "pass" };
  return qs_go_point_name (point, board_height);
}

QsGoPoint
qs_go_move_from_name (const char *name, int board_width, int board_height)
{
  g_return_val_if_fail (name != NULL, QS_GO_NO_POINT);

  if (g_ascii_strcasecmp (name, "pass") == 0)
    return QS_GO_PASS;
  return qs_go_point_from_name (name, board_width, board_height);
}

QsGoName
qs_go_point_to_sgf (QsGoPoint point)
{
  QsGoName name = { 0 };

  if (point != QS_GO_PASS) {
    name.text[0] = sgf_letters[qs_go_point_column (point)];
    name.text[1] = sgf_letters[qs_go_point_row (point)];
  }
  return name;
}

static int
sgf_coordinate (char letter)
{
  return g_ascii_islower (letter) ? letter - 'a' : letter - 'A' + 26;
}

QsGoPoint
qs_go_point_from_sgf (const char *text)
{
  if (text[0] == '\0')
    return QS_GO_PASS;
  if (!g_ascii_isalpha (text[0]) || !g_ascii_isalpha (text[1]) || text[2] != '\0')
    return QS_GO_NO_POINT;
  return qs_go_point (sgf_coordinate (text[0]), sgf_coordinate (text[1]));
}

int
qs_go_point_get_distance (QsGoPoint a, QsGoPoint b)
{
  return MAX (ABS (qs_go_point_column (a) - qs_go_point_column (b)),
              ABS (qs_go_point_row (a) - qs_go_point_row (b)));
}

QsGoRectangle
qs_go_rectangle_between (QsGoPoint corner, QsGoPoint other_corner)
{
  return qs_go_rectangle_extend ((QsGoRectangle){ .top_left = corner, .bottom_right = corner },
                                 other_corner);
}

QsGoRectangle
qs_go_rectangle_extend (QsGoRectangle self, QsGoPoint point)
{
  int column = qs_go_point_column (point);
  int row = qs_go_point_row (point);

  return (QsGoRectangle){
    .top_left = qs_go_point (MIN (column, qs_go_point_column (self.top_left)),
                             MIN (row, qs_go_point_row (self.top_left))),
    .bottom_right = qs_go_point (MAX (column, qs_go_point_column (self.bottom_right)),
                                 MAX (row, qs_go_point_row (self.bottom_right))),
  };
}

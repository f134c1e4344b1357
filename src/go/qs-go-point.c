#include "qs-go-point.h"

static const char column_letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
static const char sgf_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

QsGoName
qs_go_column_name (int column)
{
  const int n_letters = sizeof column_letters - 1;

  if (column < n_letters)
    return (QsGoName){ { column_letters[column] } };
  return (
      QsGoName){ { column_letters[column / n_letters - 1], column_letters[column % n_letters] } };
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

QsGoName
qs_go_point_to_sgf (QsGoPoint point)
{
  if (point == QS_GO_PASS)
    return (QsGoName){ "" };
  return (QsGoName){ { sgf_letters[qs_go_point_column (point)],
                       sgf_letters[qs_go_point_row (point)] } };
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

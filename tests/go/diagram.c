#include "diagram.h"

#include <string.h>

static const char symbols[] = { [QS_GO_EMPTY] = '.', [QS_GO_BLACK] = 'X', [QS_GO_WHITE] = 'O' };

QsGoPosition *
position_from_diagram (QsGoRuleSet rule_set, const char *const *rows)
{
  int width = (int) strlen (rows[0]);
  int height = (int) g_strv_length ((char **) rows);
  QsGoPosition *position = qs_go_position_new (width, height, rule_set);
  g_autoptr (GArray) stones = g_array_new (FALSE, FALSE, sizeof (QsGoMove));

  for (int row = 0; row < height; row++) {
    g_assert_cmpuint (strlen (rows[row]), ==, width);
    for (int column = 0; column < width; column++) {
      const char *symbol = memchr (symbols, rows[row][column], sizeof symbols);

      g_assert_nonnull (symbol);
      QsGoMove stone = qs_go_move (symbol - symbols, qs_go_point (column, row));
      g_array_append_val (stones, stone);
    }
  }
  qs_go_position_set_up (position, (const QsGoMove *) stones->data, stones->len, QS_GO_BLACK);
  return position;
}

QsGoPoint
point_named (const QsGoBoard *board, const char *name)
{
  QsGoPoint point = qs_go_move_from_name (name, board->width, board->height);

  if (point == QS_GO_NO_POINT)
    g_error ("%s is not on the board", name);
  return point;
}

char *
board_to_text (const QsGoBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < board->height; row++) {
    if (row > 0)
      g_string_append_c (text, '\n');
    for (int column = 0; column < board->width; column++)
      g_string_append_c (text, symbols[qs_go_board_get (board, qs_go_point (column, row))]);
  }
  return g_string_free (text, FALSE);
}

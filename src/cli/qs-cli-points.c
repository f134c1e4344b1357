#include "qs-cli-points.h"

#include <stdio.h>

QsGoPoint
qs_cli_read_point (const char *text, const QsGoBoard *board)
{
  QsGoPoint named = qs_go_move_from_name (text, board->width, board->height);
  QsGoPoint lettered = qs_go_point_from_sgf (text);

  if (named != QS_GO_NO_POINT)
    return named;
  return qs_go_board_contains (board, lettered) ? lettered : QS_GO_NO_POINT;
}

void
qs_cli_print_points (const char *label, const QsGoPoint *points, int n_points, int board_height)
{
  if (n_points == 0)
    return;

  printf ("%s", label);
  for (int i = 0; i < n_points; i++)
    printf (" %s", qs_go_move_name (points[i], board_height).text);
  putchar ('\n');
}

void
qs_cli_set_points_member (JsonObject *object, const char *name, const QsGoPoint *points,
                          int n_points)
{
  JsonArray *array = json_array_new ();

  for (int i = 0; i < n_points; i++)
    json_array_add_string_element (array, qs_go_point_to_sgf (points[i]).text);
  json_object_set_array_member (object, name, array);
}

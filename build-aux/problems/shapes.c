#include "shapes.h"

#include "qs-life-map.h"

#define SIZE 13
#define SIDE_COLUMN 4
#define CHANCE_OF_CORNER 0.7
#define CHANCE_OF_GAP 0.17
#define CHANCE_OF_PUSH 0.35 /* That the attacker has a stone in such a gap. */
#define CHANCE_OF_DESCENT 0.35

/* Columns of one to three points under the top edge, lower away from a corner. */
static QsLifeMap
make_room (GRand *random)
{
  gboolean is_in_corner = g_rand_double (random) < CHANCE_OF_CORNER;
  int first = is_in_corner ? 0 : SIDE_COLUMN;
  int width = g_rand_int_range (random, 3, is_in_corner ? 7 : 6);
  int height = g_rand_int_range (random, 1, is_in_corner ? 4 : 3);
  QsLifeMap room = { 0 };

  for (int column = first; column < first + width; column++) {
    for (int row = 0; row < height; row++)
      room.at[qs_go_point (column, row)] = TRUE;
    if (height > 1 && g_rand_int_range (random, 0, 4) < height - 1)
      height--;
  }
  return room;
}

static gboolean
is_diagonal_to (const QsLifeMap *map, QsGoPoint point)
{
  return map->at[point - QS_GO_STRIDE - 1] || map->at[point - QS_GO_STRIDE + 1] ||
         map->at[point + QS_GO_STRIDE - 1] || map->at[point + QS_GO_STRIDE + 1];
}

/* Lays a line of stones around @inside, and adds that line to it. */
static void
surround (QsGoBoard *board, QsLifeMap *inside, QsGoColor color, double chance_of_corner,
          GRand *random)
{
  QsLifeMap before = *inside;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (!before.at[point] &&
        (qs_life_map_touches (&before, point) ||
         (is_diagonal_to (&before, point) && g_rand_double (random) < chance_of_corner))) {
      qs_go_board_set (board, point, color);
      inside->at[point] = TRUE;
    }
  }
}

static void
add_flaws (QsGoBoard *board, GRand *random)
{
  QS_LIFE_FOREACH_POINT (point, board) {
    gboolean is_at_edge = qs_life_get_line (board, point) == 1;

    if (is_at_edge && g_rand_double (random) > CHANCE_OF_DESCENT)
      qs_go_board_set (board, point, QS_GO_EMPTY);
    if (!is_at_edge && qs_go_board_get (board, point) == QS_GO_WHITE &&
        g_rand_double (random) < CHANCE_OF_GAP)
      qs_go_board_set (board, point,
                       g_rand_double (random) < CHANCE_OF_PUSH ? QS_GO_BLACK : QS_GO_EMPTY);
  }
}

QsGoPoint
make_shape (QsGoBoard *board, GRand *random)
{
  QsLifeMap inside = make_room (random);
  QsGoPoint target = QS_GO_NO_POINT;
  int largest = 0;
  QsGoGroup chain;

  qs_go_board_init (board, SIZE, SIZE);
  surround (board, &inside, QS_GO_WHITE, 0.6, random);
  surround (board, &inside, QS_GO_BLACK, 0.8, random);
  add_flaws (board, random);

  QS_LIFE_FOREACH_POINT (point, board) {
    if (!qs_go_board_has_stone (board, point))
      continue;

    qs_go_board_find_group (board, point, &chain);
    if (chain.liberties.length == 0)
      return QS_GO_NO_POINT;
    if (qs_go_board_get (board, point) == QS_GO_WHITE && chain.stones.length > largest) {
      largest = chain.stones.length;
      target = point;
    }
  }
  return target;
}

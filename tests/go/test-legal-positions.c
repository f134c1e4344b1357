/* Counts the boards on which every group has a liberty. The totals are from Tromp and Farnebäck,
 * "Combinatorics of Go". */
#include "qs-go-board.h"

typedef struct {
  int width;
  int height;
  guint n_legal;
} KnownCount;

static gboolean
is_legal (const QsGoBoard *board)
{
  QsGoGroup group;

  for (int row = 0; row < board->height; row++) {
    for (int column = 0; column < board->width; column++) {
      QsGoPoint point = qs_go_point (column, row);
      QsGoColor color = qs_go_board_get (board, point);

      /* A stone that joins one to its left or above is in a group that has been looked at. */
      if (color == QS_GO_EMPTY || color == qs_go_board_get (board, qs_go_point (column - 1, row)) ||
          color == qs_go_board_get (board, qs_go_point (column, row - 1)))
        continue;

      qs_go_board_find_group (board, point, &group);
      if (group.liberties.length == 0)
        return FALSE;
    }
  }
  return TRUE;
}

/* Counts in base 3, and returns FALSE on coming back to the empty board. */
static gboolean
advance (QsGoBoard *board)
{
  for (int i = 0; i < board->width * board->height; i++) {
    QsGoPoint point = qs_go_point (i % board->width, i / board->width);

    qs_go_board_set (board, point, (qs_go_board_get (board, point) + 1) % 3);
    if (qs_go_board_has_stone (board, point))
      return TRUE;
  }
  return FALSE;
}

static void
test_count (gconstpointer data)
{
  const KnownCount *known = data;
  QsGoBoard board;
  guint n_legal = 0;

  qs_go_board_init (&board, known->width, known->height);
  do {
    if (is_legal (&board))
      n_legal++;
  } while (advance (&board));
  g_assert_cmpuint (n_legal, ==, known->n_legal);
}

int
main (int argc, char **argv)
{
  static const KnownCount known_counts[] = {
    { 1, 1, 1 }, { 2, 2, 57 }, { 2, 3, 489 }, { 3, 3, 12675 }, { 3, 4, 321689 }, { 4, 4, 24318165 },
  };

  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (known_counts); i++) {
    const KnownCount *known = &known_counts[i];
    g_autofree char *path = g_strdup_printf ("/legal-positions/%dx%d", known->width, known->height);

    if (known->width * known->height < 16 || g_test_thorough ())
      g_test_add_data_func (path, known, test_count);
  }
  return g_test_run ();
}

#include "qs-go-capture-examples.h"

#include <glib/gi18n.h>

#define SIZE 5

/* X is black, O is white, and * is the move. */
static const struct {
  const char *title;
  const char *rows[SIZE];
} examples[QS_GO_N_EXAMPLES] = {
  [QS_GO_EXAMPLE_ONE_STONE] = { N_ ("One Stone"), { ".....", "..X..", ".XO*.", "..X..", "....." } },
  [QS_GO_EXAMPLE_CORNER] = { N_ ("In the Corner"),
                             { "OOX..", "O*...", "X....", ".....", "....." } },
  [QS_GO_EXAMPLE_RING] = { N_ ("A Ring"), { ".XXX.", "XOOOX", "XO*OX", "XOOOX", ".XXX." } },
  [QS_GO_EXAMPLE_LIBERTY_LAST] = { N_ ("The Liberty Is Found Last"),
                                   { ".XX..", "XOOX.", ".XOX.", "*OOO.", ".XXX." } },
  [QS_GO_EXAMPLE_TWO_GROUPS] = { N_ ("Two Groups at Once"),
                                 { ".X.X.", "XOXOX", "XO*OX", ".X.X.", "....." } },
  [QS_GO_EXAMPLE_LIKE_SUICIDE] = { N_ ("It Looks Like Suicide"),
                                   { "*OOX.", "OOX..", "XX...", ".....", "....." } },
  [QS_GO_EXAMPLE_KO] = { N_ ("Ko"), { ".....", ".XO..", "XO*O.", ".XO..", "....." } },
};

const char *
qs_go_example_get_title (QsGoExample example)
{
  g_return_val_if_fail (example < QS_GO_N_EXAMPLES, NULL);

  return _ (examples[example].title);
}

QsGoCaptureStart
qs_go_example_get_start (QsGoExample example)
{
  QsGoCaptureStart start = { 0 };

  g_return_val_if_fail (example < QS_GO_N_EXAMPLES, start);

  qs_go_board_init (&start.board, SIZE, SIZE);
  for (int row = 0; row < SIZE; row++) {
    for (int column = 0; column < SIZE; column++) {
      char sign = examples[example].rows[row][column];
      QsGoPoint point = qs_go_point (column, row);

      if (sign == '*')
        start.move = qs_go_move (QS_GO_BLACK, point);
      else if (sign != '.')
        qs_go_board_set (&start.board, point, sign == 'X' ? QS_GO_BLACK : QS_GO_WHITE);
    }
  }
  return start;
}

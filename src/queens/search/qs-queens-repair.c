#include "qs-queens-repair.h"

#define NO_ROW (-1)

/* Min-conflicts can cycle for ever, so it starts again after this many. */
#define MOVES_PER_ROW_BEFORE_RESTART 5

typedef struct {
  QsQueensSolution board;
  GRand *random;
  GArray *steps;
} Search;

static int
count_attackers (const QsQueensSolution *board, QsQueensSquare square)
{
  int count = 0;

  for (int row = 0; row < board->size; row++)
    if (row != square.row &&
        qs_queens_share_line (qs_queens_solution_get_queen (board, row), square))
      count++;
  return count;
}

static int
pick_attacked_row (const Search *search)
{
  int rows[QS_QUEENS_MAX_WATCHED_SIZE];
  int n_rows = 0;

  for (int row = 0; row < search->board.size; row++)
    if (count_attackers (&search->board, qs_queens_solution_get_queen (&search->board, row)) > 0)
      rows[n_rows++] = row;
  return n_rows > 0 ? rows[g_rand_int_range (search->random, 0, n_rows)] : NO_ROW;
}

static void
move_to_least_attacked (Search *search, int row)
{
  int fewest = G_MAXINT;
  int n_ties = 0;
  int from = search->board.columns[row];

  for (int column = 0; column < search->board.size; column++) {
    int count = count_attackers (&search->board, (QsQueensSquare){ .column = column, .row = row });

    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_COUNT_ATTACKERS,
                                                     .n_tests = 1,
                                                     .row = row,
                                                     .column = column,
                                                     .detail = count });
    if (count < fewest) {
      fewest = count;
      n_ties = 0;
    }
    if (count == fewest) {
      /* Each of the tied squares is equally likely to be the last one chosen. */
      n_ties++;
      if (g_rand_int_range (search->random, 0, n_ties) == 0)
        search->board.columns[row] = column;
    }
  }
  qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_MOVE,
                                                   .n_tests = 0,
                                                   .row = row,
                                                   .column = search->board.columns[row],
                                                   .detail = from });
}

static gboolean
try_from_random_start (Search *search)
{
  int size = search->board.size;

  for (int row = 0; row < size; row++) {
    search->board.columns[row] = g_rand_int_range (search->random, 0, size);
    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_PLACE,
                                                     .row = row,
                                                     .column = search->board.columns[row] });
  }
  for (int n_moves = 0;; n_moves++) {
    int row = pick_attacked_row (search);

    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_IS_ANY_ATTACKED,
                                                     .detail = row != NO_ROW });
    if (row == NO_ROW)
      return TRUE;
    if (n_moves == MOVES_PER_ROW_BEFORE_RESTART * size)
      return FALSE;
    qs_queens_report (search->steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_PICK, .row = row });
    move_to_least_attacked (search, row);
  }
}

void
qs_queens_repair_search (int size, GRand *random, GArray *steps)
{
  Search search = { .board = { .size = size }, .random = random, .steps = steps };

  g_assert (size >= QS_QUEENS_MIN_WATCHED_SIZE && size <= QS_QUEENS_MAX_WATCHED_SIZE);

  while (!try_from_random_start (&search))
    qs_queens_report (steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_RESTART });
  qs_queens_report (steps, (QsQueensStep){ .kind = QS_QUEENS_STEP_SOLUTION });
}

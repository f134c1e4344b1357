#include "qs-queens-check.h"
#include "qs-queens-solve.h"
#include "qs-queens-viewport.h"
#include "reference.h"

static void
test_every_size (void)
{
  for (int size = 1; size <= 3000; size += 1 + size / 30) {
    g_autofree guint32 *columns = qs_queens_solve (size, NULL, size, NULL, NULL);

    if (size == 2 || size == 3)
      g_assert_null (columns);
    else
      assert_valid_columns (columns, size);
  }
}

/* Queens crowded toward the centre make the hard boards. */
static GArray *
crowd (QsQueensPuzzle *puzzle, int n_tries, GRand *random)
{
  GArray *givens = g_array_new (FALSE, FALSE, sizeof (QsQueensSquare));
  int margin = puzzle->size / 5;

  for (int i = 0; i < n_tries; i++) {
    QsQueensSquare square = { .column = g_rand_int_range (random, margin, puzzle->size - margin) };
    QsQueensSet alone = { 0 };

    square.row = g_rand_int_range (random, margin, puzzle->size - margin);
    qs_queens_set_put (&alone, square, TRUE);
    if (!qs_queens_set_has (&puzzle->givens, square) && !qs_queens_has_conflict (puzzle, &alone)) {
      qs_queens_set_put (&puzzle->givens, square, TRUE);
      g_array_append_val (givens, square);
    }
  }
  return givens;
}

static void
test_completion_agrees_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_solvable = 0;
  int n_boards = 160;

  for (int i = 0; i < n_boards; i++) {
    QsQueensPuzzle puzzle = { .size = 8 + i % 10 };
    g_autoptr (GArray) givens = crowd (&puzzle, puzzle.size * puzzle.size / 12, random);
    g_autoptr (GArray) solutions = reference_solve_puzzle (&puzzle);
    guint32 columns[QS_QUEENS_SET_SIZE];
    gboolean solvable = qs_queens_complete (puzzle.size, givens, NULL, random, columns, NULL);

    g_assert_cmpint (solvable, ==, solutions->len > 0);
    if (!solvable)
      continue;
    n_solvable++;
    assert_valid_columns (columns, puzzle.size);
    QS_QUEENS_SET_FOREACH (given, &puzzle.givens)
      g_assert_cmpint (columns[given.row], ==, given.column);
  }
  g_assert_true (n_solvable > n_boards / 10 && n_solvable < n_boards * 9 / 10);
}

/* These keep the bound at work on boards where it must never say no. */
static void
test_part_of_a_solution_can_be_finished (void)
{
  for (int seed = 0; seed < 40; seed++) {
    int size = 30 + seed;
    g_autofree guint32 *known = qs_queens_solve (size, NULL, seed, NULL, NULL);
    g_autoptr (GArray) givens = g_array_new (FALSE, FALSE, sizeof (QsQueensSquare));
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);

    for (int row = 8; row < size - 8; row++)
      g_array_append_vals (givens, &(QsQueensSquare){ .column = (int) known[row], .row = row }, 1);

    g_autofree guint32 *found = g_new0 (guint32, size);
    g_assert_true (qs_queens_complete (size, givens, NULL, random, found, NULL));
    assert_valid_columns (found, size);
    g_assert_cmpmem (found + 8, givens->len * sizeof *found, known + 8,
                     givens->len * sizeof *known);
  }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (int size = 10; size <= 100000; size *= 100) {
    g_autoptr (GError) error = NULL;

    g_assert_null (qs_queens_solve (size, NULL, 0, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

static void
test_zooming_keeps_a_queen_in_sight (void)
{
  int size = 50000;
  g_autofree guint32 *columns = qs_queens_solve (size, NULL, 0, NULL, NULL);
  QsQueensViewport viewport = { .size = size, .columns = columns, .span = size };
  QsQueensSquare first;
  QsQueensSquare last;

  for (int i = 0; i < 20; i++)
    qs_queens_viewport_zoom (&viewport, 2, 0.9, 0.2);
  qs_queens_viewport_get_corners (&viewport, &first, &last);

  int row = qs_queens_viewport_find_nearest (&viewport, 0.5, 0.5);
  g_assert_cmpint (last.row - first.row, <=, 8);
  g_assert_true (row >= first.row && row <= last.row);
  g_assert_true ((int) columns[row] >= first.column && (int) columns[row] <= last.column);

  qs_queens_viewport_pan (&viewport, size, -size);
  qs_queens_viewport_get_corners (&viewport, &first, &last);
  g_assert_true (first.row == 0 && last.column == size - 1);
}

/* Of all the ways to put a queen in each row of 6×6, or just beside it, four are solutions. */
static void
test_check (void)
{
  int n_valid = 0;

  for (guint32 code = 0; code < 7 * 7 * 7 * 7 * 7 * 7; code++) {
    guint32 columns[6];
    guint32 rest = code;

    for (int row = 0; row < 6; row++, rest /= 7)
      columns[row] = rest % 7;
    if (qs_queens_check_columns (columns, 6)) {
      assert_valid_columns (columns, 6);
      n_valid++;
    }
  }
  g_assert_cmpint (n_valid, ==, 4);
}

static void
test_method_is_told (void)
{
  QsQueensSolvedBy method;

  g_free (qs_queens_solve_full (17, NULL, 1, &method, NULL, NULL));
  g_assert_cmpint (method, ==, QS_QUEENS_SOLVED_BY_SEARCH);
  g_free (qs_queens_solve_full (500, NULL, 1, &method, NULL, NULL));
  g_assert_cmpint (method, ==, QS_QUEENS_SOLVED_BY_SCATTERING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solve/every-size", test_every_size);
  g_test_add_func ("/solve/completion-agrees-with-brute-force",
                   test_completion_agrees_with_brute_force);
  g_test_add_func ("/solve/part-of-a-solution-can-be-finished",
                   test_part_of_a_solution_can_be_finished);
  g_test_add_func ("/solve/check", test_check);
  g_test_add_func ("/solve/method-is-told", test_method_is_told);
  g_test_add_func ("/solve/cancel", test_cancel);
  g_test_add_func ("/viewport/zooming-keeps-a-queen-in-sight", test_zooming_keeps_a_queen_in_sight);
  return g_test_run ();
}

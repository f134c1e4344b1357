#include "qs-queens-answer.h"
#include "qs-queens-generate.h"
#include "qs-queens-hint.h"
#include "reference.h"

#include <string.h>

static QsQueensPuzzle
open_id (const char *id)
{
  g_autoptr (GError) error = NULL;
  QsQueensPuzzle puzzle;

  qs_queens_puzzle_from_id (&puzzle, id, &error);
  g_assert_no_error (error);
  return puzzle;
}

static QsQueensSet
parse_squares (const char *text)
{
  g_auto (GStrv) names = g_strsplit (text, " ", -1);
  QsQueensSet squares;

  g_assert_true (qs_queens_set_parse (&squares, names, QS_QUEENS_SET_SIZE));
  return squares;
}

static void
erase_region (QsQueensPuzzle *puzzle, int row, int column, int region)
{
  if (MIN (row, column) < 0 || MAX (row, column) >= puzzle->size ||
      puzzle->regions[row][column] != region)
    return;
  puzzle->regions[row][column] = G_MAXUINT8;
  for (int step = -1; step <= 1; step += 2) {
    erase_region (puzzle, row + step, column, region);
    erase_region (puzzle, row, column + step, region);
  }
}

static void
assert_regions_are_whole (QsQueensPuzzle puzzle)
{
  QsQueensSet board = qs_queens_set_of_board (puzzle.size);
  int n_pieces = 0;

  QS_QUEENS_SET_FOREACH (square, &board) {
    int region = puzzle.regions[square.row][square.column];

    if (region != G_MAXUINT8) {
      erase_region (&puzzle, square.row, square.column, region);
      n_pieces++;
    }
  }
  g_assert_cmpint (n_pieces, ==, puzzle.size);
}

/* Every hint has a reason, and none is wrong. Returns the grade of the hardest. */
static QsQueensGrade
solve_by_hints (const QsQueensPuzzle *puzzle, const QsQueensSet *solution)
{
  QsQueensSet queens = { 0 };
  QsQueensSet marks = { 0 };
  QsQueensGrade grade = QS_QUEENS_EASY;

  for (;;) {
    QsQueensHint hint = qs_queens_find_hint (puzzle, &queens, &marks, NULL);
    QsQueensReason reason = hint.deduction.reason;

    if (hint.kind == QS_QUEENS_HINT_NOTHING)
      break;

    g_assert_true (reason != QS_QUEENS_REASON_NONE && reason != QS_QUEENS_REASON_NO_ROOM);
    QS_QUEENS_SET_FOREACH (target, &hint.targets)
      g_assert_cmpint (qs_queens_set_has (solution, target), ==,
                       hint.kind == QS_QUEENS_HINT_PLACE_QUEEN);
    qs_queens_set_unite (hint.kind == QS_QUEENS_HINT_PLACE_QUEEN ? &queens : &marks, &hint.targets);
    if (reason == QS_QUEENS_REASON_BLOCKS)
      grade = MAX (grade, QS_QUEENS_MEDIUM);
    else if (reason != QS_QUEENS_REASON_LAST_SQUARE)
      grade = MAX (grade, hint.deduction.chain_length > 1 ? QS_QUEENS_EXPERT : QS_QUEENS_HARD);
  }
  qs_queens_set_unite (&queens, &puzzle->givens);
  g_assert_true (qs_queens_set_equal (&queens, solution));
  return grade;
}

/* Brute force takes too long on the largest boards of regions. */
static GArray *
list_solutions (const QsQueensPuzzle *puzzle)
{
  if (!puzzle->has_regions || puzzle->size <= 11)
    return reference_solve_puzzle (puzzle);

  QsQueensAnswers answers = qs_queens_find_answers (puzzle, NULL);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (QsQueensSet)), answers.solutions,
                              answers.count);
}

static void
test_generated (gconstpointer data)
{
  gboolean regions = GPOINTER_TO_INT (data);
  QsQueensPuzzleSpec spec = { .regions = regions };
  int smallest = qs_queens_get_min_generated_size (&spec);

  for (int size = smallest; size <= qs_queens_get_max_generated_size (&spec); size++) {
    for (int grade = QS_QUEENS_EASY; grade <= QS_QUEENS_EXPERT; grade++) {
      QsQueensPuzzle made = qs_queens_generate (&(QsQueensPuzzleSpec){
          .size = size, .regions = regions, .grade = grade, .seed = size + grade });
      g_autofree char *id = qs_queens_puzzle_to_id (&made);
      QsQueensPuzzle puzzle = open_id (id);
      g_autoptr (GArray) solutions = list_solutions (&puzzle);

      g_assert_cmpuint (solutions->len, ==, 1);

      QsQueensGrade hardest = solve_by_hints (&puzzle, &g_array_index (solutions, QsQueensSet, 0));
      QsQueensGrade found = qs_queens_grade (&puzzle, QS_QUEENS_EXPERT);

      g_assert_cmpint (MIN (hardest, QS_QUEENS_HARD), ==, MIN (found, QS_QUEENS_HARD));
      g_assert_cmpint (hardest, <=, found);
      g_assert_cmpint (found, <=, grade);
      if (size >= (regions ? 6 : 9))
        g_assert_cmpint (found, ==, grade);
      if (regions)
        assert_regions_are_whole (puzzle);
    }
  }
}

static void
test_ids_of_version_1 (void)
{
  static const char *const solved[][2] = {
    { "Q1-8-e1-h6-d8", "e1 c2 a3 g4 b5 h6 f7 d8" },
    { " r1-5-aabbb-cbbbd-\ncceed-cceed-cccdd\r\n", "e1 c2 a3 d4 b5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (solved); i++) {
    QsQueensPuzzle puzzle = open_id (solved[i][0]);
    QsQueensSet solution;

    g_assert_true (qs_queens_finish (&puzzle, NULL, &solution, NULL));
    g_autofree char *names = qs_queens_set_print (&solution, " ");
    g_assert_cmpstr (names, ==, solved[i][1]);
  }
}

static void
test_bad_ids (void)
{
  g_autofree char *huge = g_strnfill (100000, 'Q');
  const char *const refusals[][2] = {
    { "", "not a puzzle ID" },
    { "Q-8", "not a puzzle ID" },
    { "%s%n-\xff", "not a puzzle ID" },
    { huge, "not a puzzle ID" },
    { "Q2-8", "newer" },
    { "Q1-33", "size" },
    { "R1-21", "size" },
    { "Q1-8-i1", "not on its board" },
    { "Q1-8-a1-c3", "attack" },
    { "R1-5-AABBB", "needs 5 rows, but has 1" },
    { "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCD", "Row 5 from the top needs 5 letters" },
    { "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCDF", "Row 5 from the top has something other" },
    { "R1-5-AABBB-CBBBD-CCDDD-CCDDD-CCCDD", "fewer regions" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GError) error = NULL;
    QsQueensPuzzle puzzle;

    g_assert_false (qs_queens_puzzle_from_id (&puzzle, refusals[i][0], &error));
    g_assert_nonnull (strstr (error->message, refusals[i][1]));
  }
}

static void
test_hints_correct_mistakes (void)
{
  static const struct {
    const char *id;
    const char *queens;
    const char *marks;
    const char *targets;
    QsQueensHintKind kind;
    QsQueensReason reason;
  } cases[] = {
    { "Q1-8-a1", "c3", "", "c3", QS_QUEENS_HINT_REMOVE_QUEEN, QS_QUEENS_REASON_NONE },
    { "Q1-4-b1", "d2 d4", "", "d4", QS_QUEENS_HINT_REMOVE_QUEEN, QS_QUEENS_REASON_NONE },
    { "Q1-8", "a1 c2", "", "a1", QS_QUEENS_HINT_REMOVE_QUEEN, QS_QUEENS_REASON_NONE },
    { "Q1-4", "a1 c2", "", "a1", QS_QUEENS_HINT_REMOVE_QUEEN, QS_QUEENS_REASON_NO_ROOM },
    { "Q1-4-b1", "", "a3", "a3", QS_QUEENS_HINT_REMOVE_MARK, QS_QUEENS_REASON_NONE },
    { "Q1-4-b1", "", "", "d2", QS_QUEENS_HINT_PLACE_QUEEN, QS_QUEENS_REASON_LAST_SQUARE },
    { "Q1-4-a1", "", "", "", QS_QUEENS_HINT_NOTHING, QS_QUEENS_REASON_NONE },
    { "Q1-4-a1", "c2", "", "", QS_QUEENS_HINT_NOTHING, QS_QUEENS_REASON_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    QsQueensPuzzle puzzle = open_id (cases[i].id);
    QsQueensSet queens = parse_squares (cases[i].queens);
    QsQueensSet marks = parse_squares (cases[i].marks);
    QsQueensHint hint = qs_queens_find_hint (&puzzle, &queens, &marks, NULL);
    g_autofree char *targets = qs_queens_set_print (&hint.targets, " ");

    g_assert_cmpint (hint.kind, ==, cases[i].kind);
    g_assert_cmpint (hint.deduction.reason, ==, cases[i].reason);
    g_assert_cmpstr (targets, ==, cases[i].targets);
  }
}

/* No solution of 4×4 has a queen on a long diagonal, so removing one of two there is not enough. */
static void
test_several_misplaced_queens (void)
{
  static const char *const cases[][2] = {
    { "a1 b2", "a1" },
    { "b1 c2 a4", "c2" },
    { "b1 d2 b3 a4", "b3" },
  };
  QsQueensPuzzle puzzle = open_id ("Q1-4");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    QsQueensSet queens = parse_squares (cases[i][0]);
    QsQueensHint hint = qs_queens_find_hint (&puzzle, &queens, &(QsQueensSet){ 0 }, NULL);
    g_autofree char *target = qs_queens_set_print (&hint.targets, " ");

    g_assert_cmpint (hint.kind, ==, QS_QUEENS_HINT_REMOVE_QUEEN);
    g_assert_cmpstr (target, ==, cases[i][1]);
  }
}

static void
test_harmless_marks_stand (void)
{
  QsQueensPuzzle puzzle = open_id ("Q1-8");

  for (int column = 0; column < 8; column++) {
    QsQueensSet marks = { .rows = { 1U << column } };
    QsQueensHint hint = qs_queens_find_hint (&puzzle, &(QsQueensSet){ 0 }, &marks, NULL);

    g_assert_cmpint (hint.kind, ==, QS_QUEENS_HINT_PLACE_QUEEN);
    g_assert_cmphex (hint.targets.rows[0] & marks.rows[0], ==, 0);
  }
}

static void
test_removing_a_queen_frees_the_unit (void)
{
  QsQueensPuzzle puzzle = open_id ("Q1-7-d2-b7");
  QsQueensSet board = qs_queens_set_of_board (7);
  int n_reasons = 0;

  QS_QUEENS_SET_FOREACH (square, &board) {
    QsQueensSet queens = parse_squares ("c4");
    QsQueensGrid grid;

    qs_queens_set_put (&queens, square, !qs_queens_set_has (&puzzle.givens, square));

    QsQueensHint hint = qs_queens_find_hint (&puzzle, &queens, &(QsQueensSet){ 0 }, NULL);
    if (hint.deduction.reason != QS_QUEENS_REASON_NO_ROOM)
      continue;
    n_reasons++;
    qs_queens_set_subtract (&queens, &hint.targets);
    qs_queens_grid_init (&grid, &puzzle, &queens);

    QsQueensSet room = qs_queens_grid_get_free (&grid, hint.deduction.unit);
    g_assert_false (qs_queens_set_is_empty (&room));
  }
  g_assert_cmpint (n_reasons, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/puzzles/givens", NULL, test_generated);
  g_test_add_data_func ("/puzzles/regions", GINT_TO_POINTER (TRUE), test_generated);
  g_test_add_func ("/puzzles/ids-of-version-1", test_ids_of_version_1);
  g_test_add_func ("/puzzles/bad-ids", test_bad_ids);
  g_test_add_func ("/puzzles/hints-correct-mistakes", test_hints_correct_mistakes);
  g_test_add_func ("/puzzles/several-misplaced-queens", test_several_misplaced_queens);
  g_test_add_func ("/puzzles/harmless-marks-stand", test_harmless_marks_stand);
  g_test_add_func ("/puzzles/removing-a-queen-frees-the-unit",
                   test_removing_a_queen_frees_the_unit);
  return g_test_run ();
}

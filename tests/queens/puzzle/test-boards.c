/* The making of boards of regions, the counting of their solutions, and their shortest proofs. */
#include "qs-queens-answer.h"
#include "qs-queens-generate.h"
#include "qs-queens-proof.h"
#include "reference.h"

#define NEW_YEAR_2027 739982 /* A Friday. */

static QsQueensPuzzle
generate (int size, QsQueensGrade grade, QsQueensShape shape, guint64 seed)
{
  return qs_queens_generate (&(QsQueensPuzzleSpec){
      .size = size, .regions = TRUE, .shape = shape, .grade = grade, .seed = seed });
}

static QsQueensSet
get_region (const QsQueensPuzzle *puzzle, int region)
{
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  return grid.regions[region];
}

static void
test_only_easy_boards_have_a_lone_square (void)
{
  for (int seed = 0; seed < 30; seed++) {
    QsQueensPuzzle puzzle = generate (9, QS_QUEENS_MEDIUM + seed % 3, seed / 10, seed);

    for (int region = 0; region < puzzle.size; region++) {
      QsQueensSet squares = get_region (&puzzle, region);

      g_assert_cmpint (qs_queens_set_count (&squares), >, 1);
    }
  }
}

static void
test_a_half_turn_keeps_the_borders (void)
{
  for (int size = 7; size <= 14; size++) {
    QsQueensPuzzle puzzle = generate (size, size % 3, QS_QUEENS_SHAPE_SYMMETRIC, size);
    QsQueensPuzzle turned = puzzle;

    for (int row = 0; row < size; row++)
      for (int column = 0; column < size; column++)
        turned.regions[row][column] = puzzle.regions[size - 1 - row][size - 1 - column];
    qs_queens_puzzle_renumber (&turned);
    g_assert_true (qs_queens_puzzle_equal (&puzzle, &turned));
    g_assert_cmpint (qs_queens_find_answers (&puzzle, NULL).count, ==, 1);
  }
}

static void
test_a_figure_stays_one_region (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++) {
    QsQueensMap map;

    qs_queens_map_init (&map, 7 + i % 8, QS_QUEENS_SHAPE_FIGURE, random);
    for (int n_moves = 0; n_moves < 300; n_moves++) {
      QsQueensMap moved = map;

      if (qs_queens_map_move_border (&moved, 1, random))
        map = moved;
    }

    QsQueensSquare first = qs_queens_set_get_first (&map.figure);
    QsQueensSet region = get_region (&map.puzzle, map.puzzle.regions[first.row][first.column]);

    g_assert_true (qs_queens_set_equal (&region, &map.figure));
    g_assert_cmpint (qs_queens_puzzle_count_regions (&map.puzzle), ==, map.puzzle.size);
  }
}

/* If this fails, people with different versions no longer share their puzzles. Mend the code, and
 * never this test. */
static void
test_the_days_never_change (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

  for (guint32 day = NEW_YEAR_2027; day < NEW_YEAR_2027 + 8 * 7; day++) {
    QsQueensPuzzleSpec spec = qs_queens_puzzle_spec_for_day (day);
    QsQueensPuzzle puzzle = qs_queens_generate (&spec);
    g_autofree char *id = qs_queens_puzzle_to_id (&puzzle);

    g_assert_cmpint (qs_queens_grade (&puzzle, QS_QUEENS_EXPERT), ==, spec.grade);
    g_checksum_update (checksum, (const guchar *) id, -1);
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "3110ac1dcab1ca370f38ef91b41b7f26c2028633");
}

static void
test_answers_agree_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_boards[3] = { 0 };

  for (int i = 0; i < 300; i++) {
    QsQueensPuzzle puzzle = generate (5 + i % 4, QS_QUEENS_EASY, QS_QUEENS_SHAPE_FREE, i);

    for (int n_changes = 0; n_changes < 5; n_changes++) {
      int row = g_rand_int_range (random, 0, puzzle.size);
      int column = g_rand_int_range (random, 0, puzzle.size);

      puzzle.regions[row][column] = g_rand_int_range (random, 0, puzzle.size);
    }

    g_autoptr (GArray) solutions = reference_solve_puzzle (&puzzle);
    QsQueensAnswers answers = qs_queens_find_answers (&puzzle, NULL);

    g_assert_cmpint (answers.count, ==, MIN (solutions->len, 2));
    for (int k = 0; k < answers.count; k++) {
      g_assert_cmpint (qs_queens_set_count (&answers.solutions[k]), ==, puzzle.size);
      g_assert_false (qs_queens_has_conflict (&puzzle, &answers.solutions[k]));
    }
    n_boards[answers.count]++;
  }
  for (int count = 0; count <= 2; count++)
    g_assert_cmpint (n_boards[count], >, 10);
}

/* A search without matching would not end in a lifetime. */
static void
test_eleven_regions_in_ten_rows (void)
{
  QsQueensPuzzle puzzle = { .size = 20, .has_regions = TRUE };

  for (int row = 0; row < 20; row++)
    for (int column = 0; column < 20; column++)
      puzzle.regions[row][column] = row < 10 ? (column + row) % 11 : 11 + (column + row) % 9;
  g_assert_cmpint (qs_queens_find_answers (&puzzle, NULL).count, ==, 0);
}

static guint
count_easiest_first (const QsQueensPuzzle *puzzle)
{
  QsQueensGrid grid;
  guint n_steps = 0;

  for (qs_queens_grid_init (&grid, puzzle, NULL); !qs_queens_grid_is_full (&grid); n_steps++) {
    QsQueensDeduction deduction = qs_queens_deduce (&grid, QS_QUEENS_EXPERT);

    qs_queens_deduction_apply (&deduction, &grid);
  }
  return n_steps;
}

static void
assert_proof_is_sound (const QsQueensPuzzle *puzzle, const GArray *steps)
{
  QsQueensSet solution = qs_queens_find_answers (puzzle, NULL).solutions[0];
  QsQueensSet queens = { 0 };

  for (guint i = 0; i < steps->len; i++) {
    const QsQueensProofStep *step = &g_array_index (steps, QsQueensProofStep, i);
    gboolean places = step->hint.kind == QS_QUEENS_HINT_PLACE_QUEEN;

    g_assert_true (qs_queens_set_equal (&step->queens, &queens));
    QS_QUEENS_SET_FOREACH (target, &step->hint.targets)
      g_assert_cmpint (qs_queens_set_has (&solution, target), ==, places);
    if (places)
      qs_queens_set_unite (&queens, &step->hint.targets);
  }
  g_assert_true (qs_queens_set_equal (&queens, &solution));
}

static void
test_no_wider_beam_finds_a_shorter_proof (void)
{
  guint n_saved = 0;

  for (int seed = 0; seed < 16; seed++) {
    QsQueensPuzzle puzzle = generate (6 + seed % 2, seed / 4, QS_QUEENS_SHAPE_FREE, seed);
    g_autoptr (GArray) steps = qs_queens_find_proof (&puzzle, QS_QUEENS_PROOF_BEAM_WIDTH, NULL);
    g_autoptr (GArray) shortest = qs_queens_find_proof (&puzzle, G_MAXUINT, NULL);

    assert_proof_is_sound (&puzzle, steps);
    g_assert_cmpuint (steps->len, ==, shortest->len);
    g_assert_cmpuint (steps->len, <=, count_easiest_first (&puzzle));
    n_saved += count_easiest_first (&puzzle) - steps->len;
  }
  g_assert_cmpuint (n_saved, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/boards/only-easy-boards-have-a-lone-square",
                   test_only_easy_boards_have_a_lone_square);
  g_test_add_func ("/boards/a-half-turn-keeps-the-borders", test_a_half_turn_keeps_the_borders);
  g_test_add_func ("/boards/a-figure-stays-one-region", test_a_figure_stays_one_region);
  g_test_add_func ("/boards/the-days-never-change", test_the_days_never_change);
  g_test_add_func ("/boards/answers-agree-with-brute-force", test_answers_agree_with_brute_force);
  g_test_add_func ("/boards/eleven-regions-in-ten-rows", test_eleven_regions_in_ten_rows);
  g_test_add_func ("/boards/no-wider-beam-finds-a-shorter-proof",
                   test_no_wider_beam_finds_a_shorter_proof);
  return g_test_run ();
}

#include "qs-queens-classes.h"
#include "qs-queens-count.h"
#include "qs-queens-halves.h"
#include "qs-queens-search.h"
#include "qs-queens-time-left.h"
#include "reference.h"

#define LARGEST_SIZE 16

/* OEIS A000170 and A002562, from size 1. */
static const guint64 known_counts[2][LARGEST_SIZE] = {
  { 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512 },
  { 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955 },
};

static guint64
count (QsQueensCount what, const QsQueensKernel *kernel, guint n_threads)
{
  g_autoptr (QsQueensPlan) plan = qs_queens_plan_new (&what, kernel);
  QsQueensTally tally = { 0 };

  g_assert_true (qs_queens_count_run (plan, n_threads, &tally, NULL, NULL));
  g_assert_cmpuint (tally.n_done, ==, qs_queens_plan_get_length (plan));
  return qs_queens_plan_get_answer (plan, tally.found);
}

static QsQueensCount
part_of (int size, gboolean distinct, guint64 part, guint64 n_parts)
{
  return (QsQueensCount){ .size = size, .distinct = distinct, .part = part, .n_parts = n_parts };
}

static void
test_known_counts (gconstpointer kernel)
{
  for (int size = 1; size <= LARGEST_SIZE; size++) {
    g_assert_cmpuint (count (part_of (size, FALSE, 1, 1), kernel, 1 + size % 3), ==,
                      known_counts[FALSE][size - 1]);
    if (size <= 13)
      g_assert_cmpuint (count (part_of (size, TRUE, 1, 1), kernel, 2), ==,
                        known_counts[TRUE][size - 1]);
  }
}

static void
test_agrees_with_plain (gconstpointer kernel)
{
  for (int size = QS_QUEENS_MIN_HALVED_SIZE; size <= 10; size++) {
    g_autoptr (GArray) solutions = reference_collect (size);

    g_assert_cmpuint (count (part_of (size, FALSE, 1, 1), kernel, 1), ==, solutions->len);
  }
}

/* A heading, and then a line for each size: the size, all solutions, distinct ones. */
static void
test_reference_table (void)
{
  const char *folder = g_getenv ("QS_REFERENCE_DATA");
  if (folder == NULL) {
    g_test_skip ("QS_REFERENCE_DATA is not set");
    return;
  }

  g_autofree char *path = g_build_filename (folder, "queens", "counts.tsv", NULL);
  g_autofree char *table = NULL;
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  const QsQueensKernel *fastest = qs_queens_list_kernels ()[0];
  int largest = g_test_thorough () ? 19 : 16;

  g_assert_cmpuint (g_strv_length (lines), >, largest);
  for (const QsQueensKernel *const *kernel = qs_queens_list_kernels (); *kernel != NULL; kernel++) {
    int last = g_test_thorough () || *kernel == fastest ? largest : 14;

    for (int size = 1; size <= last; size++) {
      guint64 all = count (part_of (size, FALSE, 1, 1), *kernel, 2);
      guint64 n_classes = 0;

      g_assert_true (qs_queens_count_classes (size, all, &n_classes, NULL));

      g_autofree char *ours =
          g_strdup_printf ("%d\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT, size, all, n_classes);

      g_assert_cmpstr (ours, ==, lines[size]);
    }
  }
}

/* Pieces of large boards */

/* For an odd board, the test of qs_queens_piece_limit_middle_column() in its own words. */
static gboolean
count_if_kept (const QsQueensSolution *solution, gpointer user_data)
{
  guint64 *found = user_data;
  int middle = solution->size / 2;
  int row = 0;

  while (solution->columns[row] != middle)
    row++;
  if (solution->size % 2 == 0 || row == middle ||
      ABS (row - middle) < ABS (solution->columns[middle] - middle))
    (*found)++;
  return TRUE;
}

static guint64
search_piece (const QsQueensPiece *piece, int size)
{
  QsQueensSet open = { 0 };
  guint64 found = 0;

  open.rows[size / 2] = piece->middle;
  for (int row = 0; row < size / 2; row++) {
    open.rows[(size + 1) / 2 + row] = piece->open[QS_QUEENS_TOP][row];
    open.rows[size / 2 - 1 - row] = piece->open[QS_QUEENS_BOTTOM][row];
  }
  qs_queens_search_rows (&open, &(QsQueensSolution){ .size = size }, 0, size, count_if_kept,
                         &found);
  return found;
}

/* The plain search takes minutes for a whole piece, so this narrows its outer rows. */
static void
test_large_pieces (void)
{
  for (int size = 17; size <= QS_QUEENS_MAX_SIZE; size++) {
    g_auto (QsQueensScratch) scratch = { 0 };
    QsQueensPiece piece;
    guint64 expected = 0;

    for (guint64 number = 0; expected == 0; number++) {
      if (!qs_queens_piece_init (&piece, size, number))
        continue;
      for (int row = g_test_thorough () ? 10 : 8; row < MIN (size / 2, 11); row++)
        for (int side = 0; side < QS_QUEENS_N_SIDES; side++)
          piece.open[side][row] &= 0x1111111U << (row + side) % 4;
      expected = search_piece (&piece, size);
    }

    for (const QsQueensKernel *const *kernel = qs_queens_list_kernels (); *kernel != NULL;
         kernel++) {
      g_autoptr (QsQueensHalves) halves = qs_queens_halves_new (*kernel, size);

      g_assert_cmpuint (qs_queens_halves_count (halves, &piece, &scratch), ==, expected);
    }
    g_test_message ("A piece of %d has %" G_GUINT64_FORMAT, size, expected);
  }
}

/* The weights must stand once for each way to share out the columns and to fix the outer rows.
 * There are too many to add up, but any run of numbers is a fair sample. */
static void
test_pieces_cover_the_board (void)
{
  /* On an odd board the off-centre pieces weigh four times as much, for the images that they skip.
   */
  static const double expected[] = {
    2704156.0 * 12 * 12,
    2704156.0 * (1 + 4) * 13 * 12,
    10400600.0 * (13 * 12) * (13 * 12),
    10400600.0 * (1 + 4) * (14 * 13) * (13 * 12),
  };
  const int n_samples = 1000000;

  for (int size = 24; size <= QS_QUEENS_MAX_SIZE; size++) {
    double weights = 0;
    QsQueensPiece piece;

    for (int number = 0; number < n_samples; number++)
      if (qs_queens_piece_init (&piece, size, number))
        weights += piece.weight;
    g_assert_cmpfloat_with_epsilon (
        weights / n_samples * qs_queens_piece_count_numbers (size) / expected[size - 24], 1, 0.02);
  }
}

/* Parts */

static void
test_parts_add_up (void)
{
  for (int distinct = FALSE; distinct <= TRUE; distinct++) {
    for (int size = 1; size <= 11; size++) {
      for (guint n_parts = 2; n_parts <= 7; n_parts += 5) {
        guint64 sum = 0;

        for (guint part = 1; part <= n_parts; part++)
          sum += count (part_of (size, distinct, part, n_parts), NULL, 2);
        g_assert_cmpuint (sum, ==, known_counts[distinct][size - 1]);
      }
    }
  }
}

/* Part 5 of K is parts 5 and 5 + K of 2K. */
static void
test_parts_of_a_large_board_split (void)
{
  guint64 n_parts = qs_queens_piece_count_numbers (24) / 201;
  guint64 whole = count (part_of (24, FALSE, 5, n_parts), NULL, 2);
  guint64 first = count (part_of (24, FALSE, 5, 2 * n_parts), NULL, 1);

  g_assert_true (first > 0 && first < whole);
  g_assert_cmpuint (first + count (part_of (24, FALSE, 5 + n_parts, 2 * n_parts), NULL, 3), ==,
                    whole);
}

static gboolean
stop_once_under_way (const QsQueensTally *tally, guint64 length, gpointer user_data)
{
  return tally->n_done == 0;
}

static void
test_stopping_leaves_a_true_tally (void)
{
  g_autoptr (QsQueensPlan) plan = qs_queens_plan_new (
      &(QsQueensCount){ .size = 19, .distinct = FALSE, .part = 1, .n_parts = 1, .by_rows = FALSE },
      NULL);
  g_auto (QsQueensScratch) scratch = { 0 };
  QsQueensTally tally = { 0 };
  guint64 found = 0;

  g_assert_false (qs_queens_count_run (plan, 3, &tally, stop_once_under_way, NULL));
  g_assert_cmpuint (tally.n_done, >, 0);
  for (guint64 slot = 0; slot < tally.n_done; slot++)
    found += qs_queens_plan_count (plan, slot, &scratch);
  g_assert_cmpuint (tally.found, ==, found);
}

/* A count that goes on from a checkpoint is judged by the speed of this run alone. */
static void
test_time_left (void)
{
  static const struct {
    double fraction;
    gint64 seconds;
    const char *words;
  } reports[] = {
    { 0.5, 1, "50.0%" },
    { 0.75, 11, "75.0%, about 10 seconds left" },
    { 0.625, 101, "62.5%, about 5 minutes left" },
    { 0.75, 36001, "75.0%, about 10 hours left" },
    { 0.5000001, 101, "50.0%, about 16 years left" },
  };
  QsQueensTimeLeft time_left = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (reports); i++) {
    g_autofree char *words = qs_queens_time_left_describe (&time_left, reports[i].fraction,
                                                           reports[i].seconds * G_USEC_PER_SEC);

    g_assert_cmpstr (words, ==, reports[i].words);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const QsQueensKernel *const *kernel = qs_queens_list_kernels (); *kernel != NULL; kernel++) {
    g_autofree char *known = g_strconcat ("/count/known-counts/", (*kernel)->name, NULL);
    g_autofree char *plain = g_strconcat ("/count/agrees-with-plain/", (*kernel)->name, NULL);

    g_test_add_data_func (known, *kernel, test_known_counts);
    g_test_add_data_func (plain, *kernel, test_agrees_with_plain);
  }
  g_test_add_func ("/count/reference-table", test_reference_table);
  g_test_add_func ("/count/large-pieces", test_large_pieces);
  g_test_add_func ("/count/pieces-cover-the-board", test_pieces_cover_the_board);
  g_test_add_func ("/count/parts-add-up", test_parts_add_up);
  g_test_add_func ("/count/parts-of-a-large-board-split", test_parts_of_a_large_board_split);
  g_test_add_func ("/count/stopping-leaves-a-true-tally", test_stopping_leaves_a_true_tally);
  g_test_add_func ("/count/time-left", test_time_left);
  return g_test_run ();
}

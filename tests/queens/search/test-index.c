#include "qs-queens-index.h"
#include "qs-queens-published.h"
#include "qs-queens-range.h"
#include "qs-queens-search.h"
#include "reference.h"

static GArray *
collect_listed (int size, QsQueensList list, const QsQueensSet *through)
{
  g_autoptr (GArray) all = reference_collect (size);
  GArray *listed = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));

  for (guint i = 0; i < all->len; i++) {
    const QsQueensSolution *solution = &g_array_index (all, QsQueensSolution, i);
    QsQueensSolution first = qs_queens_first_of_class (solution);
    gboolean kept =
        list == QS_QUEENS_LIST_ALL || qs_queens_solution_compare (&first, solution) == 0;

    QS_QUEENS_SET_FOREACH (square, through)
      if (solution->columns[square.row] != square.column)
        kept = FALSE;
    if (kept)
      reference_append (solution, listed);
  }
  return listed;
}

static QsQueensIndex *
build_index (int size, const QsQueensSet *through, guint n_threads)
{
  QsQueensIndex *index = qs_queens_index_new (size, through);

  while (!qs_queens_index_get_counts (index)->done)
    qs_queens_index_grow (index, n_threads);
  return index;
}

static void
check_list (const QsQueensIndex *index, QsQueensList list, const QsQueensSet *through)
{
  const QsQueensSubtreeCounts *counts = qs_queens_index_get_counts (index);
  g_autoptr (GArray) expected = collect_listed (counts->size, list, through);
  QsQueensStatistics statistics = { 0 };

  g_assert_cmpuint (qs_queens_index_get_length (index, list), ==, expected->len);
  for (guint i = 0; i < expected->len; i++) {
    const QsQueensSolution *solution = &g_array_index (expected, QsQueensSolution, i);
    QsQueensSolution found = qs_queens_index_get (index, list, i);
    guint64 number = 0;

    g_assert_cmpint (qs_queens_solution_compare (&found, solution), ==, 0);
    g_assert_true (qs_queens_index_find (index, list, solution, &number));
    g_assert_cmpuint (number, ==, i);
    for (int row = 0; row < solution->size; row++)
      statistics.uses[list][row][solution->columns[row]]++;
  }
  g_assert_cmpmem (counts->statistics.uses[list], sizeof statistics.uses[list],
                   statistics.uses[list], sizeof statistics.uses[list]);
}

static void
test_agrees_with_plain (void)
{
  for (int size = 1; size <= 9; size++) {
    QsQueensSet pins[3] = { 0 };

    pins[1].rows[size / 2] = 1U << (size / 3);
    pins[2].rows[size - 1] = 1U << (size - 1);
    pins[2].rows[0] |= size > 2 ? 2 : 0;
    for (gsize i = 0; i < G_N_ELEMENTS (pins); i++) {
      g_autoptr (QsQueensIndex) index = build_index (size, &pins[i], 1 + i);

      check_list (index, QS_QUEENS_LIST_ALL, &pins[i]);
      check_list (index, QS_QUEENS_LIST_DISTINCT, &pins[i]);
    }
  }
}

static void
test_classes_add_up (void)
{
  static const struct {
    int size;
    guint32 classes_of_size[QS_QUEENS_N_SYMMETRIES + 1];
  } boards[] = {
    { .size = 5, .classes_of_size = { [2] = 1, [8] = 1 } },
    { .size = 8, .classes_of_size = { [4] = 1, [8] = 11 } },
    { .size = 12, .classes_of_size = { [2] = 4, [4] = 18, [8] = 1765 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autoptr (QsQueensIndex) index = build_index (boards[i].size, NULL, 2);
    const guint32 *classes = qs_queens_index_get_counts (index)->statistics.classes_of_size;

    for (int size = 0; size <= QS_QUEENS_N_SYMMETRIES; size++)
      g_assert_cmpuint (classes[size], ==, boards[i].classes_of_size[size]);
    g_assert_cmpuint (8 * classes[8] + 4 * classes[4] + 2 * classes[2], ==,
                      qs_queens_index_get_length (index, QS_QUEENS_LIST_ALL));
  }
}

static void
test_answers_while_it_grows (void)
{
  g_autoptr (QsQueensIndex) index = qs_queens_index_new (16, NULL);
  guint64 number = 0;

  qs_queens_index_grow (index, 1);

  double progress = qs_queens_subtree_counts_get_progress (qs_queens_index_get_counts (index));
  guint64 last = qs_queens_index_get_length (index, QS_QUEENS_LIST_ALL) - 1;
  QsQueensSolution solution = qs_queens_index_get (index, QS_QUEENS_LIST_ALL, last);
  QsQueensSolution image = qs_queens_transform (&solution, QS_QUEENS_FLIP);

  g_assert_true (progress > 0 && progress < 0.1);
  g_assert_true (qs_queens_index_find (index, QS_QUEENS_LIST_ALL, &solution, &number));
  g_assert_cmpuint (number, ==, last);
  g_assert_false (qs_queens_index_find (index, QS_QUEENS_LIST_ALL, &image, &number));
}

static gboolean
append_some (const QsQueensSolution *solution, gpointer user_data)
{
  GArray *seen = user_data;

  reference_append (solution, seen);
  return seen->len < 30000;
}

/* Past 16 it forgets the batches behind it. */
static void
test_seek (void)
{
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));
  QsQueensSet board = qs_queens_set_of_board (17);
  QsQueensSolution found;

  qs_queens_search_rows (&board, &(QsQueensSolution){ .size = 17 }, 0, 17, append_some, seen);
  guint64 number = seen->len - 1;
  g_assert_true (qs_queens_index_seek (17, QS_QUEENS_LIST_ALL, &number, &found, NULL, NULL));
  g_assert_cmpint (
      qs_queens_solution_compare (&found, &g_array_index (seen, QsQueensSolution, number)), ==, 0);

  number = 92;
  g_assert_false (qs_queens_index_seek (8, QS_QUEENS_LIST_DISTINCT, &number, &found, NULL, NULL));
  g_assert_cmpuint (number, ==, 12);
}

static void
assert_range (const GArray *listed, QsQueensRange range)
{
  g_autoptr (GArray) found = qs_queens_range_collect (&range, NULL, NULL);
  guint64 last = MIN (range.last, listed->len);

  g_assert_cmpuint (found->len, ==, last >= range.first ? last - range.first + 1 : 0);
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpint (
        qs_queens_solution_compare (&g_array_index (found, QsQueensSolution, i),
                                    &g_array_index (listed, QsQueensSolution, range.first - 1 + i)),
        ==, 0);
}

static void
test_ranges (void)
{
  for (int size = 1; size <= 9; size++) {
    for (QsQueensList list = 0; list < QS_QUEENS_N_LISTS; list++) {
      g_autoptr (GArray) listed = collect_listed (size, list, &(QsQueensSet){ 0 });

      g_assert_cmpuint (qs_queens_get_published_count (size, list), ==, listed->len);
      assert_range (listed, qs_queens_range_of_all (size, list));
      assert_range (listed, (QsQueensRange){ .size = size, .list = list, .first = 5, .last = 50 });
    }
  }
}

/* Reaching these would take years. */
static void
test_cancelled_range (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  QsQueensRange range = { .size = 27, .first = 1ULL << 56, .last = (1ULL << 56) + 1 };

  g_cancellable_cancel (cancellable);
  g_assert_null (qs_queens_range_collect (&range, NULL, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/index/agrees-with-plain", test_agrees_with_plain);
  g_test_add_func ("/index/classes-add-up", test_classes_add_up);
  g_test_add_func ("/index/answers-while-it-grows", test_answers_while_it_grows);
  g_test_add_func ("/index/seek", test_seek);
  g_test_add_func ("/range/agrees-with-plain", test_ranges);
  g_test_add_func ("/range/cancel", test_cancelled_range);
  return g_test_run ();
}

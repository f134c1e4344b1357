#include "qs-queens-plain.h"
#include "qs-queens-search.h"
#include "qs-queens-symmetry.h"
#include "reference.h"

static gboolean
print_and_stop (const QsQueensSolution *solution, gpointer text)
{
  qs_queens_solution_print (solution, text);
  return FALSE;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return qs_queens_solution_compare (a, b);
}

static void
assert_same_solutions (const GArray *a, const GArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    g_assert_cmpint (
        compare (&g_array_index (a, QsQueensSolution, i), &g_array_index (b, QsQueensSolution, i)),
        ==, 0);
}

static void
test_agrees_with_plain (void)
{
  for (int size = 1; size <= 10; size++) {
    g_autoptr (GArray) expected = reference_collect (size);
    g_autoptr (GArray) actual = g_array_new (FALSE, FALSE, sizeof (QsQueensSolution));
    QsQueensSet board = qs_queens_set_of_board (size);

    qs_queens_search_rows (&board, &(QsQueensSolution){ .size = size }, 0, size, reference_append,
                           actual);
    assert_same_solutions (actual, expected);

    /* It can go on from any of them. */
    if (expected->len > 0) {
      g_array_set_size (actual, expected->len / 3 + 1);
      qs_queens_search_after (&board,
                              &g_array_index (expected, QsQueensSolution, expected->len / 3), size,
                              reference_append, actual);
      assert_same_solutions (actual, expected);
    }
  }
}

static void
test_largest_board (void)
{
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GString) actual = g_string_new (NULL);
  QsQueensSet board = qs_queens_set_of_board (QS_QUEENS_MAX_SIZE);

  qs_queens_plain_search (QS_QUEENS_MAX_SIZE, print_and_stop, expected);
  qs_queens_search_rows (&board, &(QsQueensSolution){ .size = QS_QUEENS_MAX_SIZE }, 0,
                         QS_QUEENS_MAX_SIZE, print_and_stop, actual);
  g_assert_true (g_str_has_prefix (actual->str, "1 3 5 2 4 9 11 13 15 "));
  g_assert_cmpstr (actual->str, ==, expected->str);
}

static void
test_directions (void)
{
  QsQueensSquare b1 = { .column = 1, .row = 0 };
  QsQueensSquare turned = qs_queens_transform_square (b1, 8, QS_QUEENS_QUARTER_TURN);
  QsQueensSquare flipped = qs_queens_transform_square (b1, 8, QS_QUEENS_FLIP);

  g_assert_true (turned.column == 0 && turned.row == 6);   /* a7 */
  g_assert_true (flipped.column == 6 && flipped.row == 0); /* g1 */
}

static void
test_eleven_eights_and_a_four (void)
{
  g_autoptr (GArray) all = reference_collect (8);
  guint members[92] = { 0 };
  guint classes_of_size[9] = { 0 };

  for (guint i = 0; i < all->len; i++) {
    QsQueensSolution first = qs_queens_first_of_class (&g_array_index (all, QsQueensSolution, i));
    guint index = 0;

    g_assert_true (g_array_binary_search (all, &first, compare, &index));
    g_assert_cmpuint (index, <=, i);
    members[index]++;
  }
  for (guint i = 0; i < all->len; i++)
    classes_of_size[members[i]]++;
  g_assert_cmpuint (classes_of_size[8], ==, 11);
  g_assert_cmpuint (classes_of_size[4], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/agrees-with-plain", test_agrees_with_plain);
  g_test_add_func ("/search/largest-board", test_largest_board);

  g_test_add_func ("/symmetry/directions", test_directions);
  g_test_add_func ("/symmetry/eleven-eights-and-a-four", test_eleven_eights_and_a_four);
  return g_test_run ();
}

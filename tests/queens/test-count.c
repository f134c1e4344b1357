#include "qs-queens-count.h"

#define LARGEST_SIZE 14

/* OEIS A000170 and A002562, from size 1. */
static const guint64 known_counts[2][12] = {
  { 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200 },
  { 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787 },
};

static guint64
count (QsQueensCount what, guint n_threads)
{
  QsQueensTally tally = { 0 };

  g_assert_true (qs_queens_count_run (&what, n_threads, &tally, NULL, NULL));
  return tally.found;
}

static void
test_known_counts (void)
{
  for (int distinct = FALSE; distinct <= TRUE; distinct++)
    for (int size = 1; size <= 12; size++)
      g_assert_cmpuint (count ((QsQueensCount){ size, distinct, 1, 1 }, 1 + size % 3), ==,
                        known_counts[distinct][size - 1]);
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
  g_assert_cmpuint (g_strv_length (lines), >, LARGEST_SIZE);
  for (int size = 1; size <= LARGEST_SIZE; size++) {
    g_autofree char *ours = g_strdup_printf ("%d\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT, size,
                                             count ((QsQueensCount){ size, FALSE, 1, 1 }, 2),
                                             count ((QsQueensCount){ size, TRUE, 1, 1 }, 2));

    g_assert_cmpstr (ours, ==, lines[size]);
  }
}

static void
test_parts_add_up (void)
{
  for (int distinct = FALSE; distinct <= TRUE; distinct++) {
    for (int size = 1; size <= 10; size++) {
      for (guint n_parts = 2; n_parts <= 7; n_parts += 5) {
        guint64 sum = 0;

        for (guint part = 1; part <= n_parts; part++)
          sum += count ((QsQueensCount){ size, distinct, part, n_parts }, 2);
        g_assert_cmpuint (sum, ==, known_counts[distinct][size - 1]);
      }
    }
  }
}

static gboolean
stop_half_way (const QsQueensTally *tally, guint n_pieces, gpointer user_data)
{
  return tally->n_done < n_pieces / 2;
}

static void
test_stop_and_go_on (void)
{
  QsQueensCount what = { 11, FALSE, 1, 1 };
  QsQueensTally tally = { 0 };

  g_assert_false (qs_queens_count_run (&what, 3, &tally, stop_half_way, NULL));
  g_assert_cmpuint (tally.n_done, ==, qs_queens_count_get_n_pieces (&what) / 2);
  g_assert_true (qs_queens_count_run (&what, 2, &tally, NULL, NULL));
  g_assert_cmpuint (tally.found, ==, 2680);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/count/known-counts", test_known_counts);
  g_test_add_func ("/count/reference-table", test_reference_table);
  g_test_add_func ("/count/parts-add-up", test_parts_add_up);
  g_test_add_func ("/count/stop-and-go-on", test_stop_and_go_on);
  return g_test_run ();
}

#include "qs-queens-model.h"
#include "qs-queens-playback.h"
#include "sandbox.h"

static guint
count (QsQueensModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (model));
}

static void
assert_solution (const QsQueensSolution *solution, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  qs_queens_solution_print (solution, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_browse (void)
{
  QsQueensModel *model = qs_queens_model_new ();
  g_autoptr (QsQueensItem) fifth = g_list_model_get_item (G_LIST_MODEL (model), 4);

  g_assert_cmpuint (count (model), ==, 92);
  assert_solution (qs_queens_model_get_solution (model), "1 5 8 6 3 7 2 4");
  assert_solution (qs_queens_item_get_solution (fifth), "2 4 6 8 3 1 7 5");
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (model), 92));

  qs_queens_model_set_index (model, 1000);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 91);
  assert_solution (qs_queens_model_get_solution (model), "8 4 1 3 6 2 7 5");
  g_assert_finalize_object (model);
}

static void
test_sizes (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();

  qs_queens_model_set_index (model, 91);
  qs_queens_model_set_size (model, 3);
  qs_queens_model_set_index (model, 1);
  qs_queens_model_set_distinct (model, TRUE);
  g_assert_cmpuint (count (model), ==, 0);
  g_assert_null (qs_queens_model_get_solution (model));

  qs_queens_model_set_size (model, 1);
  assert_solution (qs_queens_model_get_solution (model), "1");

  qs_queens_model_set_size (model, 12);
  WAIT_UNTIL (!qs_queens_model_is_indexing (model));
  g_assert_cmpuint (count (model), ==, 1787);
  qs_queens_model_set_distinct (model, FALSE);
  g_assert_cmpuint (count (model), ==, 14200);
  g_assert_cmpuint (qs_queens_model_get_n_classes (model), ==, 1787);
}

static void
test_filter_keeps_the_class (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();

  qs_queens_model_set_index (model, 87);
  assert_solution (qs_queens_model_get_solution (model), "7 5 3 1 6 8 2 4");
  qs_queens_model_set_distinct (model, TRUE);
  g_assert_cmpuint (count (model), ==, 12);
  assert_solution (qs_queens_model_get_solution (model), "2 4 6 8 3 1 7 5");
  qs_queens_model_set_distinct (model, FALSE);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 4);
}

static void
test_turn_and_flip (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();

  for (guint index = 0; index < 92; index++) {
    qs_queens_model_set_index (model, index);
    for (int turn = 1; turn <= 4; turn++) {
      qs_queens_model_transform (model, QS_QUEENS_QUARTER_TURN);
      if (turn % 2 == 1)
        g_assert_cmpuint (qs_queens_model_get_index (model), !=, index);
    }
    g_assert_cmpuint (qs_queens_model_get_index (model), ==, index);

    /* A flip reverses the lexicographic order. */
    qs_queens_model_transform (model, QS_QUEENS_FLIP);
    g_assert_cmpuint (qs_queens_model_get_index (model), ==, 91 - index);
  }
}

static void
test_turn_clears_the_filter_if_it_must (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();

  qs_queens_model_set_size (model, 4);
  qs_queens_model_set_distinct (model, TRUE);
  qs_queens_model_transform (model, QS_QUEENS_QUARTER_TURN);
  g_assert_true (qs_queens_model_get_distinct (model));

  qs_queens_model_transform (model, QS_QUEENS_FLIP);
  g_assert_false (qs_queens_model_get_distinct (model));
  assert_solution (qs_queens_model_get_solution (model), "3 1 4 2");
}

static void
test_pins (void)
{
  g_autoptr (QsQueensModel) model = qs_queens_model_new ();

  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 3, .row = 0 });
  g_assert_cmpuint (count (model), ==, 18);
  assert_solution (qs_queens_model_get_solution (model), "4 1 5 8 2 7 3 6");

  /* It takes the place of the pin in its row, and turns with the board. */
  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 0, .row = 0 });
  qs_queens_model_transform (model, QS_QUEENS_FLIP);
  g_assert_cmpuint (count (model), ==, 4);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 3);
  qs_queens_model_clear_pins (model);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 91);

  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 0, .row = 0 });
  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 2, .row = 1 });
  g_assert_cmpuint (count (model), ==, 0);
  g_assert_null (qs_queens_model_get_solution (model));
}

static void
test_browsing_while_it_counts (void)
{
  QsQueensModel *model = qs_queens_model_new ();

  qs_queens_model_set_size (model, 16);
  WAIT_UNTIL (count (model) > 0);
  qs_queens_model_set_size (model, 15);
  WAIT_UNTIL (count (model) > 0);
  qs_queens_model_set_indexing (model, FALSE);
  g_assert_cmpuint (count (model), <, 2279184);

  qs_queens_model_set_index (model, 9);
  qs_queens_model_transform (model, QS_QUEENS_FLIP);
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, QS_QUEENS_UNNUMBERED);
  qs_queens_model_set_indexing (model, TRUE);
  WAIT_UNTIL (!qs_queens_model_is_indexing (model));
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 2279184 - 10);

  qs_queens_model_set_size (model, 13);
  qs_queens_model_await_index (model, 70000);
  WAIT_UNTIL (!qs_queens_model_is_indexing (model));
  g_assert_cmpuint (qs_queens_model_get_index (model), ==, 70000);

  /* The whole list is still counted behind a pin. */
  qs_queens_model_set_size (model, 12);
  qs_queens_model_toggle_pin (model, (QsQueensSquare){ .column = 11, .row = 0 });
  WAIT_UNTIL (!qs_queens_model_is_indexing (model));
  g_assert_cmpuint (qs_queens_model_look_up (model, qs_queens_model_get_solution (model)), ==,
                    14200 - count (model));
  qs_queens_model_set_distinct (model, TRUE);
  g_assert_cmpuint (count (model), ==, 1787);

  qs_queens_model_set_size (model, 17);
  g_assert_cmpuint (count (model), ==, 0);
  qs_queens_model_set_size (model, 16);
  g_assert_finalize_object (model);
}

static void
test_playback_plays_to_the_end (void)
{
  g_autoptr (QsQueensPlayback) playback = qs_queens_playback_new ();
  const QsQueensReplay *replay = qs_queens_playback_get_replay (playback);

  qs_playback_set_speed (QS_PLAYBACK (playback), 1000000);
  qs_playback_set_playing (QS_PLAYBACK (playback), TRUE);
  WAIT_UNTIL (!qs_playback_is_playing (QS_PLAYBACK (playback)));
  g_assert_cmpuint (replay->effort.solutions, ==, 92);

  qs_playback_set_playing (QS_PLAYBACK (playback), TRUE);
  g_assert_cmpuint (replay->n_steps, ==, 1);
  qs_queens_playback_set_method (playback, QS_QUEENS_METHOD_FORWARD);
  g_assert_false (qs_playback_is_playing (QS_PLAYBACK (playback)));
  g_assert_cmpuint (replay->n_steps, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/queens-model/browse", test_browse);
  g_test_add_func ("/queens-model/sizes", test_sizes);
  g_test_add_func ("/queens-model/filter-keeps-the-class", test_filter_keeps_the_class);
  g_test_add_func ("/queens-model/turn-and-flip", test_turn_and_flip);
  g_test_add_func ("/queens-model/turn-clears-the-filter", test_turn_clears_the_filter_if_it_must);
  g_test_add_func ("/queens-model/pins", test_pins);
  g_test_add_func ("/queens-model/browsing-while-it-counts", test_browsing_while_it_counts);
  g_test_add_func ("/queens-playback/plays-to-the-end", test_playback_plays_to_the_end);
  return g_test_run ();
}

#include "plain-search.h"
#include "qs-go-cursor.h"
#include "qs-library-edit.h"
#include "qs-library-words.h"
#include "qs-pattern-search.h"
#include "sample-library.h"
#include "sandbox.h"

#include <string.h>

static QsPatternSearch
parse (const char *diagram)
{
  QsPatternSearch search = { .n_threads = 2 };
  g_autoptr (GError) error = NULL;

  qs_pattern_parse (&search.pattern, diagram, strlen (diagram), &error);
  g_assert_no_error (error);
  return search;
}

static QsPatternResult *
run (QsLibrary *library, const QsPatternSearch *search)
{
  g_autoptr (QsPatternIndex) index = qs_pattern_index_new ();

  return qs_pattern_search_run (search, library, index, NULL);
}

/* Against plain replay */

/* Stones also land on others and kill themselves, as in faulty records. */
static void
append_random_game (GString *text, GRand *random, int width, int height, int n_moves)
{
  g_string_append_printf (text, "(;SZ[%d:%d]%s", width, height,
                          g_rand_int_range (random, 0, 4) == 0 ? "AB[bb][ac]AW[cb]" : "");
  for (int i = 0; i < n_moves; i++) {
    QsGoPoint point =
        qs_go_point (g_rand_int_range (random, 0, width), g_rand_int_range (random, 0, height));

    if (g_rand_int_range (random, 0, 30) == 0)
      g_string_append (text, ";C[No move]");
    g_string_append_printf (text, ";%c[%s]", "BW"[i % 2],
                            g_rand_int_range (random, 0, 40) ? qs_go_point_to_sgf (point).text
                                                             : "");
  }
  g_string_append_c (text, ')');
}

static QsGoCursor *
new_cursor_at (const QsCollection *games, guint index, guint depth)
{
  QsGoCursor *cursor = qs_go_cursor_new_for_record (qs_collection_get (games, index)->root);

  qs_go_cursor_go_to_depth (cursor, depth);
  return cursor;
}

/* It is cut from a game, so that there is something to find. */
static void
cut_random_pattern (const QsCollection *games, GRand *random, int n_moves, QsPattern *pattern)
{
  g_autoptr (QsGoCursor) cursor =
      new_cursor_at (games, g_rand_int_range (random, 0, (int) games->records->len),
                     g_rand_int_range (random, 0, n_moves));
  const QsGoBoard *board = qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  gboolean is_whole = g_rand_int_range (random, 0, 8) == 0;
  int width = is_whole ? board->width : g_rand_int_range (random, 2, 5);
  int height = is_whole ? board->height : g_rand_int_range (random, 1, 5);
  int left = g_rand_int_range (random, 0, board->width - width + 1);
  int top = g_rand_int_range (random, 0, board->height - height + 1);

  qs_pattern_init (
      pattern, board,
      (QsGoRectangle){ qs_go_point (left, top), qs_go_point (left + width - 1, top + height - 1) });
  pattern->board_width = 0;
  if (g_rand_boolean (random))
    pattern->cells[qs_go_point (g_rand_int_range (random, 0, width), height - 1)] = QS_PATTERN_ANY;
}

static gboolean
has_symmetry (const QsPattern *pattern)
{
  QsPattern image;

  for (int i = 1; i < 2 * QS_GO_N_SYMMETRIES; i++) {
    qs_pattern_transform (pattern, i % QS_GO_N_SYMMETRIES, i >= QS_GO_N_SYMMETRIES, &image);
    if (qs_pattern_equal (pattern, &image))
      return TRUE;
  }
  return FALSE;
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  return (int) (((const QsPatternHit *) a)->game - ((const QsPatternHit *) b)->game);
}

static void
compare_with_plain_replay (QsLibrary *library, const QsCollection *games,
                           const QsPatternSearch *search)
{
  g_autoptr (QsPatternResult) fast = run (library, search);
  g_autoptr (QsPatternResult) plain = qs_pattern_result_new ();
  gboolean is_folded = has_symmetry (&search->pattern);

  for (guint i = 0; i < games->records->len; i++)
    plain_search (&search->pattern, qs_collection_get (games, i)->root, plain);

  g_assert_cmpuint (plain->score.n_games, >, 0);
  g_assert_cmpuint (fast->score.n_games, ==, plain->score.n_games);
  g_array_sort (fast->hits, compare_games);
  for (guint i = 0; i < fast->hits->len; i++)
    g_assert_cmpuint (g_array_index (fast->hits, QsPatternHit, i).depth, ==,
                      g_array_index (plain->hits, QsPatternHit, i).depth);
  for (int point = 0; point < QS_GO_N_CELLS && !is_folded; point++)
    g_assert_cmpuint (fast->next[QS_GO_EMPTY][point].n_games, ==,
                      plain->next[QS_GO_EMPTY][point].n_games);
}

static void
test_the_index_agrees_with_plain_replay (void)
{
  /* More than a block, long games past the planes' last depth, and too few for planes. */
  static const struct {
    int width, height, n_moves, n_games;
  } kinds[] = {
    { 5, 5, 20, 70 }, { 7, 4, 30, 9 }, { 6, 6, 290, 8 }, { 9, 9, 40, 8 }, { 19, 19, 20, 2 }
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (QsLibrary) library = sample_library_open ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int j = 0; j < kinds[i].n_games; j++)
      append_random_game (text, random, kinds[i].width, kinds[i].height, kinds[i].n_moves);
  sample_library_add_with_duplicates (library, text->str);

  g_autoptr (QsCollection) games = qs_collection_restore (text->str, NULL);
  for (int i = 0; i < (g_test_thorough () ? 1000 : 30); i++) {
    QsPatternSearch search = { .n_threads = 1 };

    cut_random_pattern (games, random, i % 3 == 0 ? 290 : 20, &search.pattern);
    compare_with_plain_replay (library, games, &search);
  }
}

/* What a search tells */

#define APPROACH                                                                                   \
  "$$ +----------\n$$ | . . . . . .\n$$ | . . . . . .\n$$ | . . . . . O\n$$ | . . . X . .\n"       \
  "$$ | . . . . . .\n$$ | . . . . . .\n"

static QsLibrary *
open_with_approaches (void)
{
  QsLibrary *library = sample_library_open ();

  sample_library_add (library, "(;PB[Ann]DT[1990]RE[B+R];B[dd];W[fc];B[pp];W[pd];B[cf])"
                               "(;PB[Ben]DT[2001]RE[B+R];B[jj];W[pp];B[qn];W[nq])"
                               "(;PW[Ann]DT[2002]RE[W+1];B[pd];W[nc];B[qc])"
                               "(;DT[2003];B[dd];W[gc])");
  return library;
}

static void
test_continuations_are_told_as_the_pattern_was_given (void)
{
  g_autoptr (QsLibrary) library = open_with_approaches ();
  QsPatternSearch search = parse (APPROACH);
  g_autoptr (QsPatternResult) result = run (library, &search);
  g_autoptr (GArray) next = qs_pattern_result_list_continuations (result, TRUE);
  const QsContinuation *first = &g_array_index (next, QsContinuation, 0);

  g_assert_cmpuint (result->score.n_games, ==, 3);
  g_assert_cmpuint (next->len, ==, 2);
  g_assert_cmpint (first->move.point, ==, qs_go_point_from_sgf ("cf"));
  g_assert_cmpint (first->move.color, ==, QS_GO_BLACK);
  g_assert_cmpuint (first->score.n_games, ==, 2);

  /* In the second game the colours are swapped, and so is the winner. */
  g_assert_cmpuint (first->score.n_wins[QS_GO_BLACK], ==, 1);
  g_assert_cmpuint (first->score.n_wins[QS_GO_WHITE], ==, 1);
}

static void
test_a_hit_opens_turned_to_match (void)
{
  g_autoptr (QsLibrary) library = open_with_approaches ();
  QsPatternSearch search = parse (APPROACH);
  g_autoptr (QsPatternResult) result = run (library, &search);

  for (guint i = 0; i < result->hits->len; i++) {
    const QsPatternHit *hit = &g_array_index (result->hits, QsPatternHit, i);
    QsLibraryLink link = { .id = hit->game, .symmetry = hit->symmetry };
    g_autoptr (QsCollection) record = qs_library_open_game (library, &link, NULL);
    g_autoptr (QsGoCursor) cursor = new_cursor_at (record, 0, hit->depth);
    QsGoMove last = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor));

    g_assert_cmpint (last.point, ==, qs_go_point_from_sgf ("fc"));
    g_assert_cmpint (last.color, ==, hit->swaps_colors ? QS_GO_BLACK : QS_GO_WHITE);
  }
}

static void
test_points_that_are_alike_count_as_one (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();
  QsPatternSearch search = parse ("$$ +------\n$$ | . . .\n$$ | . X .\n$$ | . . .");

  sample_library_add_with_duplicates (library, "(;B[bb];W[cb])(;B[bb];W[bc])");

  g_autoptr (QsPatternResult) result = run (library, &search);
  g_assert_cmpuint (result->next[QS_GO_WHITE][qs_go_point (2, 1)].n_games, ==, 2);
  g_assert_cmpuint (result->next[QS_GO_WHITE][qs_go_point (1, 2)].n_games, ==, 0);
}

static void
test_filters_and_years (void)
{
  g_autoptr (QsLibrary) library = open_with_approaches ();
  g_autofree char *ann = qs_library_words_for_player ("ann", FALSE);
  QsPatternSearch search = parse (APPROACH);

  search.words = ann;
  search.first_year = 2000;

  g_autoptr (QsPatternResult) result = run (library, &search);
  g_assert_cmpuint (result->hits->len, ==, 1);
  g_assert_cmpint (g_array_index (result->hits, QsPatternHit, 0).game, ==, 3);
  g_assert_cmpuint (result->n_found[1990], ==, 1);
  g_assert_cmpuint (result->n_searched[2001], ==, 0);
}

static void
test_periods_have_about_equally_many_games (void)
{
  g_autoptr (QsPatternResult) result = qs_pattern_result_new ();

  for (int year = 2000; year < 2012; year++)
    result->n_searched[year] = 10;
  result->n_found[2011] = 4;

  g_autoptr (GArray) periods = qs_pattern_result_list_periods (result, 3);
  const QsPatternPeriod *last = &g_array_index (periods, QsPatternPeriod, 2);
  g_assert_cmpuint (periods->len, ==, 3);
  g_assert_cmpint (last->first_year, ==, 2008);
  g_assert_cmpuint (last->n_searched, ==, 40);
  g_assert_cmpuint (last->n_found, ==, 4);
}

static void
test_an_index_follows_its_library_on_several_threads (void)
{
  g_autoptr (QsLibrary) library = open_with_approaches ();
  g_autoptr (QsPatternIndex) index = qs_pattern_index_new ();
  g_autoptr (GString) more = g_string_new (NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  QsPatternSearch search = parse (APPROACH);
  g_autoptr (QsPatternResult) before = qs_pattern_search_run (&search, library, index, NULL);

  for (int i = 0; i < QS_LIBRARY_SEGMENT_GAMES; i++)
    g_string_append (more, "(;SZ[7];B[dd];W[fc])");
  sample_library_add_with_duplicates (library, more->str);
  g_assert_true (
      qs_library_remove_games (library, g_array_append_vals (ids, &(gint64){ 1 }, 1), NULL));

  g_autoptr (QsPatternResult) after = qs_pattern_search_run (&search, library, index, NULL);
  g_assert_cmpuint (after->score.n_games, ==, before->score.n_games + QS_LIBRARY_SEGMENT_GAMES - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/patterns/the-index-agrees-with-plain-replay",
                    test_the_index_agrees_with_plain_replay);
  sandbox_add_test ("/patterns/continuations-are-told-as-the-pattern-was-given",
                    test_continuations_are_told_as_the_pattern_was_given);
  sandbox_add_test ("/patterns/a-hit-opens-turned-to-match", test_a_hit_opens_turned_to_match);
  sandbox_add_test ("/patterns/points-that-are-alike-count-as-one",
                    test_points_that_are_alike_count_as_one);
  sandbox_add_test ("/patterns/filters-and-years", test_filters_and_years);
  sandbox_add_test ("/patterns/periods-have-about-equally-many-games",
                    test_periods_have_about_equally_many_games);
  sandbox_add_test ("/patterns/an-index-follows-its-library-on-several-threads",
                    test_an_index_follows_its_library_on_several_threads);
  return sandbox_run_tests ();
}

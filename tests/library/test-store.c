#include "qs-library-edit.h"
#include "qs-library-query.h"
#include "sample-library.h"
#include "sandbox.h"

#include <string.h>

/* Long enough to be known by its moves alone. Each row has a stone of each colour. */
static char *
dup_long_game (const char *root, gboolean is_mirrored, const char *ending)
{
  GString *text = g_string_new ("(;");

  g_string_append (text, root);
  for (int i = 0; i < 32; i++)
    g_string_append_printf (text, ";%c[%c%c]", "BW"[i % 2],
                            is_mirrored ? 's' - 2 * (i % 2) : 'a' + 2 * (i % 2), 'a' + i / 2);
  g_string_append_printf (text, "%s)", ending);
  return g_string_free (text, FALSE);
}

static GArray *
new_ids (gint64 id)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (gint64)), id);
}

static void
test_details_spell_out_only_a_real_result (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();

  sample_library_add (library, "(;PB[Ann]DT[2020]EV[Cup]RE[B+R];B[aa])");
  sample_library_add (library, "(;PB[Ben]RE[Adjourned];B[bb])");

  g_autoptr (QsLibraryGame) won = qs_library_game_load (library, 1);
  g_autoptr (QsLibraryGame) adjourned = qs_library_game_load (library, 2);
  g_autofree char *of_won = qs_library_game_dup_details (won);
  g_autofree char *of_adjourned = qs_library_game_dup_details (adjourned);

  g_assert_cmpstr (of_won, ==, "2020 · Black Wins by Resignation · Cup");
  g_assert_cmpstr (of_adjourned, ==, "Adjourned");
}

/* Copies */

static void
test_copies_become_one_game_with_the_comments_of_both (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();
  g_autofree char *first = dup_long_game ("PB[Ann]C[Mine]", FALSE, "C[Slack]TR[aa];B[jj]");
  g_autofree char *second = dup_long_game ("PB[A. N.]PW[Ben];C[Yours]", TRUE,
                                           "C[Greedy]TR[sb](;B[jj];W[];B[])(;B[kk]C[Better])");

  g_assert_cmpint (sample_library_add (library, first), ==, 1);
  g_assert_cmpint (sample_library_add (library, second), ==, 0);
  assert_stored (library, 1, "PB[Ann]C[MineYours]PW[Ben];B[aa]");
  assert_stored (library, 1, "C[SlackGreedy]TR[aa][ab](;B[jj];W[];B[])(;B[ik]C[Better]))");
  assert_found (library, "ben", QS_LIBRARY_ALL_GAMES, "1");

  g_autoptr (QsLibraryGame) once = qs_library_game_load (library, 1);
  g_assert_cmpint (sample_library_add (library, second) + sample_library_add (library, first), ==,
                   0);

  g_autoptr (QsLibraryGame) again = qs_library_game_load (library, 1);
  g_assert_cmpint (again->revision, ==, once->revision);
}

static void
test_games_that_differ_anywhere_are_two (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();
  g_autoptr (GString) ending = g_string_new (NULL);

  /* Past what the signature covers. */
  for (int i = 0; i < 50; i++)
    g_string_append_printf (ending, ";%c[%c%c]", "BW"[i % 2], 'h' + i % 10, 'a' + i / 10 * 2);

  g_autofree char *shorter = dup_long_game ("", FALSE, ending->str);
  g_autofree char *longer = dup_long_game ("", FALSE, g_string_append (ending, ";B[ss]")->str);

  g_assert_cmpint (sample_library_add (library, shorter) + sample_library_add (library, longer), ==,
                   2);
  g_assert_cmpint (sample_library_add (library, "(;PB[Ann];B[pd])(;PB[Ben];B[pd])(;PB[Ann];B[dd])"),
                   ==, 2);
  g_assert_cmpint (sample_library_add (library, "(;SZ[9];B[dd])(;SZ[13];B[dd])"), ==, 2);
  g_assert_cmpint (sample_library_add (library, "(;SZ[9:5];B[ab]C[Wide])(;SZ[5:9];B[ba]C[Tall])"),
                   ==, 1);
}

static void
test_merging_keeps_the_main_line_and_each_variation (void)
{
  static const char *const cases[][3] = {
    { ";B[cc];W[gg]", ";B[cc];W[gg](;C[End])(;B[dd])", "W[gg](;C[End])(;B[dd]))" },
    { ";B[cc](;W[gg])(;N[A];W[aa])(;W[gg]C[x])", ";B[cc](;W[gg])(;N[B];W[aa])(;W[gg]C[y])",
      "(;W[gg])(;N[A];W[aa])(;W[gg]C[xy])(;N[B];W[aa]))" },
    { "EV[]C[Not good]LB[aa:1];B[cc]", "EV[Cup]C[good]LB[aa:A][bb:B];B[cc]",
      "C[Not goodgood]LB[aa:1][bb:B]EV[Cup];" },
    { ";AB[ee];W[cc]", "AB[ee](;W[cc])(;W[dd])", ";AB[ee](;W[cc])(;W[dd]))" },
    { ";B[cc];W[];B[dd]", ";B[cc];B[dd]C[Twice]", ";W[];B[dd]C[Twice])" },
  };
  g_autoptr (QsLibrary) library = sample_library_open ();

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++) {
    for (int round = 0; round < 4; round++) {
      g_autofree char *sgf = g_strdup_printf ("(;PB[%d]%s)", i, cases[i][round % 2]);

      g_assert_cmpint (sample_library_add (library, sgf), ==, round == 0);
      if (round > 0)
        assert_stored (library, i + 1, cases[i][2]);
    }
  }
  g_assert_cmpint (sample_library_add (library, "(;AB[aa]PL[B])(;AB[aa]PL[W])"), ==, 2);
}

/* Finding */

static QsLibrary *
open_with_three (void)
{
  QsLibrary *library = sample_library_open ();

  sample_library_add (
      library, "(;PB[Lee Sedol]PW[Ann]EV[Café Cup]DT[2016-03-09]RE[W+R];B[aa])"
               "(;SZ[9]PB[ANN]PW[井山裕太]DT[2016-11-02]RE[W+3.5];B[aa])"
               "(;PB[Anna]PW[Cho U]EV[\"Lee\" NEAR* (OR)]DT[3 May 2017]RE[B+T]QSB[level:1])");
  return library;
}

static void
test_games_are_found_as_people_type (void)
{
  static const char *const cases[][2] = {
    { "", "1 2 3" },          { "lee sed", "1" },
    { "cafe", "1" },          { "裕太", "2" },
    { "2016", "1 2" },        { "2016-11", "2" },
    { "w+", "1 2" },          { "W+R", "1" },
    { "9×9", "2" },           { "size:19x19", "1 3" },
    { "black:ann", "2 3" },   { "opponent: \"cho u\"", "3" },
    { "\"ann\"", "1 2" },     { "event:lee", "3" },
    { "NEAR* (OR", "3" },     { "\" ' ; -- {", "1 2 3" },
    { "ＬＥＥ　sedol", "1" }, { "nobody", "" },
  };
  g_autoptr (QsLibrary) library = open_with_three ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_found (library, cases[i][0], QS_LIBRARY_ALL_GAMES, cases[i][1]);
}

static void
test_my_games_go_by_name_or_by_the_engine (void)
{
  g_autoptr (QsLibrary) library = open_with_three ();

  assert_found (library, "", QS_LIBRARY_MY_GAMES, "3");
  qs_library_set_names (library, (const char *[]){ "ann", "", NULL });
  assert_found (library, "", QS_LIBRARY_MY_GAMES, "1 2 3");
  assert_found (library, "", QS_LIBRARY_MY_WINS, "1");
  assert_found (library, "", QS_LIBRARY_MY_LOSSES, "2 3");
}

static void
test_each_order_has_its_first (void)
{
  static const gint64 firsts[QS_LIBRARY_N_ORDERS] = { 3, 1, 3, 2, 1, 3, 3, 1 };
  g_autoptr (QsLibrary) library = open_with_three ();

  for (QsLibraryOrder order = 0; order < QS_LIBRARY_N_ORDERS; order++) {
    g_autoptr (GArray) ids =
        qs_library_query_run (&(QsLibraryQuery){ .order = order }, library, NULL);

    g_assert_cmpint (g_array_index (ids, gint64, 0), ==, firsts[order]);
  }
}

/* Changing */

static void
test_tags_and_removal (void)
{
  g_autoptr (QsLibrary) library = open_with_three ();
  g_autoptr (GArray) ids = new_ids (2);

  g_assert_true (qs_library_tag_games (library, ids, " club,ko fight，club", TRUE, NULL));
  g_assert_true (qs_library_tag_games (library, ids, "blitz", FALSE, NULL));
  assert_found (library, "tag:fight tag:blitz", QS_LIBRARY_ALL_GAMES, "2");

  g_assert_true (qs_library_remove_games (library, ids, NULL));
  assert_found (library, "", QS_LIBRARY_ALL_GAMES, "1 3");
  assert_found (library, "", QS_LIBRARY_REMOVED_GAMES, "2");
  g_assert_true (qs_library_restore_games (library, ids, NULL));

  g_autoptr (QsLibraryGame) game = qs_library_game_load (library, 2);
  g_assert_cmpstr (game->tags, ==, "club, ko fight, blitz");
  assert_found (library, "", QS_LIBRARY_ALL_GAMES, "1 2 3");
}

static void
test_only_a_game_that_was_removed_long_ago_is_deleted (void)
{
  g_autoptr (QsLibrary) library = open_with_three ();
  g_autoptr (GArray) ids = new_ids (2);

  qs_sql_run (qs_library_get_sql (library), "UPDATE games SET removed = 1 WHERE id = 1", NULL);
  g_assert_true (qs_library_remove_games (library, ids, NULL));
  assert_found (library, "", QS_LIBRARY_REMOVED_GAMES, "2");
  g_assert_null (qs_library_game_load_record (library, 1));
}

static void
test_a_turned_game_is_saved_the_way_it_was (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();

  sample_library_add (library, "(;SZ[9:5];B[ab]QSA[1 9 0.0 0.500 cd])");
  for (QsGoSymmetry symmetry = 0; symmetry < QS_GO_N_SYMMETRIES; symmetry++) {
    QsLibraryLink link = { .id = 1, .symmetry = symmetry };
    g_autoptr (QsCollection) record = qs_library_open_game (library, &link, NULL);
    g_autoptr (GString) text = g_string_new (NULL);

    qs_collection_to_sgf (record, text);
    g_assert_true (qs_library_save_game (library, &link, text->str, NULL));
    g_assert_cmpint (link.id, ==, 1);
    assert_stored (library, 1, "SZ[9:5];B[ab]QSA[1 9 0.0 0.500 cd]");
  }
}

static void
test_saving_loses_neither_another_version_nor_a_review (void)
{
  g_autoptr (QsLibrary) library = sample_library_open ();
  QsLibraryLink first = { .id = 1 };

  sample_library_add (library, "(;B[aa]QSA[1 9 0.0 0.500 cd])");
  qs_collection_unref (qs_library_open_game (library, &first, NULL));

  QsLibraryLink second = first;
  g_assert_true (qs_library_save_game (library, &first, "(;B[aa]C[First])", NULL));
  g_assert_true (qs_library_save_game (library, &second, "(;B[aa]C[Second])", NULL));
  g_assert_cmpint (second.id, ==, 2);
  assert_stored (library, 1, "C[First]QSA[1 9");
  assert_stored (library, 2, "C[Second]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/store/details-spell-out-only-a-real-result",
                    test_details_spell_out_only_a_real_result);
  sandbox_add_test ("/store/copies-become-one-game-with-the-comments-of-both",
                    test_copies_become_one_game_with_the_comments_of_both);
  sandbox_add_test ("/store/games-that-differ-anywhere-are-two",
                    test_games_that_differ_anywhere_are_two);
  sandbox_add_test ("/store/merging-keeps-the-main-line-and-each-variation",
                    test_merging_keeps_the_main_line_and_each_variation);
  sandbox_add_test ("/store/games-are-found-as-people-type", test_games_are_found_as_people_type);
  sandbox_add_test ("/store/my-games-go-by-name-or-by-the-engine",
                    test_my_games_go_by_name_or_by_the_engine);
  sandbox_add_test ("/store/each-order-has-its-first", test_each_order_has_its_first);
  sandbox_add_test ("/store/tags-and-removal", test_tags_and_removal);
  sandbox_add_test ("/store/only-a-game-that-was-removed-long-ago-is-deleted",
                    test_only_a_game_that_was_removed_long_ago_is_deleted);
  sandbox_add_test ("/store/a-turned-game-is-saved-the-way-it-was",
                    test_a_turned_game_is_saved_the_way_it_was);
  sandbox_add_test ("/store/saving-loses-neither-another-version-nor-a-review",
                    test_saving_loses_neither_another_version_nor_a_review);
  return sandbox_run_tests ();
}

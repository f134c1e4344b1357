#include "qs-go-value.h"
#include "qs-sgf.h"
#include "qs-warnings.h"
#include "sample.h"

#include <string.h>

typedef struct {
  const char *name;
  const char *text;
  const char *expected; /* NULL if it is the same. */
  QsRepairs repairs;
} Oddity;

static const Oddity oddities[] = {
  { "variations", "(;SZ[9](;B[aa];W[bb](;B[cc])(;B[dd]))(;B[ee]))", NULL, 0 },
  { "unknown-properties", "(;XY[a\\:b\\]][c]KGSDE[];B[aa]Z9[\\\\])", NULL, 0 },
  { "rectangles", "(;AB[aa:cc]AW[ee:dd])", NULL, 0 },
  { "space", " ( ;\n SZ [9] AB [aa]\n[bb] ; B [cc] )\n", "(;SZ[9]AB[aa][bb];B[cc])", 0 },
  { "nested", "(;SZ[9](;B[aa](;W[bb](;B[cc]))))", "(;SZ[9];B[aa];W[bb];B[cc])", 0 },
  { "move-in-root", "(;SZ[9]B[aa];W[bb])", NULL, 0 },
  { "pass-as-tt", "(;B[tt];W[])", "(;B[];W[])", 0 },
  { "tt-on-21", "(;SZ[21];B[tt])", NULL, 0 },
  { "brackets-in-comment", "(;C[a [5k\\]: (;B[aa\\]) \\\\])", NULL, 0 },
  { "no-opening", ";GM[1]SZ[9];B[aa])", "(;SZ[9];B[aa])", QS_REPAIR_NO_OPENING },
  { "no-semicolon", "(SZ[9];B[aa]W[bb])", "(;SZ[9];B[aa];W[bb])", QS_REPAIR_NO_SEMICOLON },
  { "no-closing", "(;SZ[9](;B[aa])(;B[bb]", "(;SZ[9](;B[aa])(;B[bb]))", QS_REPAIR_NO_CLOSING },
  { "cut-in-move", "(;SZ[9];B[aa];W[b", "(;SZ[9];B[aa])", QS_REPAIR_CUT_SHORT },
  { "cut-in-comment", "(;B[aa]C[hal", "(;B[aa]C[hal])", QS_REPAIR_CUT_SHORT },
  { "mail", "Hi (;) see [1]:\n(;SZ[9];B[aa])\n-- \nBye", "(;SZ[9];B[aa])", QS_REPAIR_TEXT_AROUND },
  { "quoted-mail", "Ann wrote:\n> > (;SZ[9]AB[aa]\n> > [bb];W\n> > [cc])\n",
    "(;SZ[9]AB[aa][bb];W[cc])", QS_REPAIR_TEXT_AROUND },
  { "quotation-in-comment", "(;C[a\n> (;b])", "(;C[a> (;b])", 0 },
  { "stray", "(;SZ[9];B[aa] ! ;W[bb])", "(;SZ[9];B[aa];W[bb])", QS_REPAIR_STRAY_TEXT },
  { "closed-early", "(;SZ[9];B[aa]);W[bb])", "(;SZ[9];B[aa];W[bb])", QS_REPAIR_LINE_RESUMES },
  { "bracket", "(;C[a [5k]: hi];B[aa])", "(;C[a [5k\\]: hi];B[aa])", QS_REPAIR_UNESCAPED_BRACKET },
  { "bracket-at-end", "(;PB[a [5k]]PW[b])", "(;PB[a [5k\\]]PW[b])", QS_REPAIR_UNESCAPED_BRACKET },
  { "unclosed-name", "(;PW[a\nPB[b]", "(;PW[a]PB[b])",
    QS_REPAIR_UNCLOSED_VALUE | QS_REPAIR_NO_CLOSING },
  { "name-like-a-property", "(;PW[a PB[b])", NULL, 0 },
  { "unclosed-move", "(;B[aa;W[bb])", "(;B[aa];W[bb])", QS_REPAIR_UNCLOSED_VALUE },
  { "long-names", "(;SiZe[9]AddBlack[aa];White[bb])", "(;SZ[9]AB[aa];W[bb])",
    QS_REPAIR_PROPERTY_NAME },
  { "small-names", "(;sz[9];b[aa];white[bb])", "(;SZ[9];B[aa];W[bb])", QS_REPAIR_PROPERTY_NAME },
  { "stray-digit-after-the-end", "(;SZ[9])AB[aa]1[x];W[bb])", "(;SZ[9]AB[aa];W[bb])",
    QS_REPAIR_LINE_RESUMES | QS_REPAIR_STRAY_TEXT },
  { "repeats", "(;AB[aa]C[x]AB[bb][aa]C[y])", "(;AB[aa][bb]C[xy])", QS_REPAIR_REPEATED_PROPERTY },
  { "repeated-move", "(;;B[aa]B[aa])", "(;;B[aa])", QS_REPAIR_REPEATED_PROPERTY },
  { "chat", "(;C[bob [3k] ann [2d]: hi];B[aa])", "(;C[bob [3k\\] ann [2d\\]: hi];B[aa])",
    QS_REPAIR_UNESCAPED_BRACKET },
  { "unclosed-comment", "(;C[hello;W[bb];B[cc]", "(;C[hello];W[bb];B[cc])",
    QS_REPAIR_UNCLOSED_VALUE | QS_REPAIR_NO_CLOSING },
  { "comment-like-a-move", "(;C[hello;W[bb];B[cc])", NULL, 0 },
  { "wide-semicolons", "(;SZ[9]；B[aa]；W[bb])", "(;SZ[9];B[aa];W[bb])", QS_REPAIR_NO_SEMICOLON },
  { "capitalised-names", "(;Sz[9]Pb[x];B[aa])", "(;SZ[9]PB[x];B[aa])", QS_REPAIR_PROPERTY_NAME },
  { "late-size", "(;;SZ[9];B[aa])", "(;SZ[9];SZ[9];B[aa])", QS_REPAIR_SIZE },
  { "komi-fraction", "(;KM[6½])", "(;KM[6.5])", QS_REPAIR_KOMI },
  { "komi-in-chinese", "(;KM[3又3/4子])", "(;KM[7.5])", QS_REPAIR_KOMI },
  { "smile", "(;;B[aa]C[ha :]) see];W[bb])", "(;;B[aa]C[ha :\\]) see];W[bb])",
    QS_REPAIR_UNESCAPED_BRACKET },
  { "comment-then-mail", "(;C[end])\nSee [1]", "(;C[end])", QS_REPAIR_TEXT_AROUND },
  { "closed-in-node", "(;;B[aa])N[x];W[bb])", "(;;B[aa]N[x];W[bb])", QS_REPAIR_LINE_RESUMES },
  { "name-in-event", "(;EV[Cup\nPB[x\\]])", "(;EV[CupPB[x\\]])", 0 },
  { "ca-in-comment", "(;C[AMERICA[Big5\\] é])", NULL, 0 },
  { "long-repeats", "(;ABC[1]ABD[2]ABC[3])", "(;ABC[1][3]ABD[2])", QS_REPAIR_REPEATED_PROPERTY },
  { "named-points", "(;B[Q16];W[Pass];B[d\nd])", "(;B[pd];W[];B[dd])", QS_REPAIR_POINT_NOTATION },
  { "off-board", "(;SZ[9];B[ss];W[?])", NULL, QS_REPAIR_BAD_POINT },
  { "size", "(;SZ[9x13])", "(;SZ[9:13])", QS_REPAIR_SIZE },
  { "komi-hundredths", "(;KM[650])", "(;KM[6.5])", QS_REPAIR_KOMI },
  { "komi-stones", "(;KM[3.75])", "(;KM[7.5])", QS_REPAIR_KOMI },
  { "komi-both", "(;KM[375])", "(;KM[7.5])", QS_REPAIR_KOMI },
  { "komi-comma", "(;KM[-5,5])", "(;KM[-5.5])", QS_REPAIR_KOMI },
  { "komi-large", "(;KM[100])", NULL, 0 },
  { "komi-words", "(;KM[none])", NULL, QS_REPAIR_BAD_KOMI },
  { "komi-350", "(;KM[350])", "(;KM[7])", QS_REPAIR_KOMI },
  { "komi-275", "(;KM[275])", "(;KM[5.5])", QS_REPAIR_KOMI },
  { "komi-50-from-fox", "(;AP[foxwq]KM[50])", "(;AP[foxwq]KM[0.5])", QS_REPAIR_KOMI },
  { "komi-3.5", "(;KM[3.5])", NULL, 0 },
  { "komi-in-japanese", "(;KM[六目半])", "(;KM[6.5])", QS_REPAIR_KOMI },
  { "komi-in-korean", "(;KM[6집반])", "(;KM[6.5])", QS_REPAIR_KOMI },
  { "komi-reversed", "(;KM[逆コミ５目半])", "(;KM[-5.5])", QS_REPAIR_KOMI },
  { "komi-of-none", "(;KM[なし])", "(;KM[0])", QS_REPAIR_KOMI },
  { "komi-past-any-board", "(;KM[1e30])", NULL, QS_REPAIR_BAD_KOMI },
  { "komi-outside-root", "(;SZ[9];KM[650];B[aa])", "(;SZ[9];KM[6.5];B[aa])", QS_REPAIR_KOMI },
  { "nihon-kiin", "(\nTE[杯]RD[2021-04-05]TM[1時間30分]KO[黒6目半]RE[257手完, 白3目半勝ち];B[qd])",
    "(;TM[5400]RE[W+3.5]EV[杯]DT[2021-04-05]KM[6.5];B[qd])",
    QS_REPAIR_KOMI | QS_REPAIR_NIHON_KIIN },
  { "nihon-kiin-on-time", "(KO[十目半]RE[黒時間切れ 白勝ち];B[qd])", "(;RE[W+T]KM[10.5];B[qd])",
    QS_REPAIR_KOMI | QS_REPAIR_NIHON_KIIN },
  { "nihon-kiin-numerals", "(KO[二十目]RE[黒二十三目勝ち];B[qd])", "(;RE[B+23]KM[20];B[qd])",
    QS_REPAIR_KOMI | QS_REPAIR_NIHON_KIIN },
  { "komi-of-twelve", "(;KM[十二目半])", "(;KM[12.5])", QS_REPAIR_KOMI },
  { "standard-ko-and-tesuji", "(;B[aa]KO[]TE[1])", NULL, 0 },
  { "points-joined-by-commas", "(;AB[aa,bb, cc]TR[dd,ee])", "(;AB[aa][bb][cc]TR[dd][ee])",
    QS_REPAIR_POINT_NOTATION },
  { "commas-in-label", "(;LB[aa:bb,cc])", NULL, 0 },
  { "handicap-outside-root", "(;;HA[2];W[aa])", "(;AB[dp][pd];HA[2];W[aa])",
    QS_REPAIR_HANDICAP_STONES },
  { "handicap-from-early-fox", "(;AP[foxwq]HA[6]DT[2017-12-31];W[aa])",
    "(;AP[foxwq]HA[6]DT[2017-12-31]AB[pd][dp][dd][pp][jd][jp];W[aa])", QS_REPAIR_HANDICAP_STONES },
  { "handicap-from-later-fox", "(;AP[foxwq]HA[6]DT[2018-01-01];W[aa])",
    "(;AP[foxwq]HA[6]DT[2018-01-01]AB[dp][pd][dd][pp][dj][pj];W[aa])", QS_REPAIR_HANDICAP_STONES },
  { "handicap-sides-by-moves", "(;HA[7];W[pj])", "(;HA[7]AB[pd][dp][dd][pp][jd][jp][jj];W[pj])",
    QS_REPAIR_HANDICAP_STONES },
  { "handicap", "(;HA[2];W[aa])", "(;HA[2]AB[dp][pd];W[aa])", QS_REPAIR_HANDICAP_STONES },
  { "handicap-black-first", "(;HA[2];B[aa])", NULL, 0 },
  { "handicap-landed-on", "(;HA[2];W[aa];B[pd])", NULL, 0 },
  { "handicap-captured", "(;HA[2];W[od];W[qd];W[pc];W[pe];W[pd])",
    "(;HA[2]AB[dp][pd];W[od];W[qd];W[pc];W[pe];W[pd])", QS_REPAIR_HANDICAP_STONES },
};

static void
test_oddity (gconstpointer data)
{
  const Oddity *oddity = data;
  g_autoptr (QsCollection) collection = parse_sample (oddity->text);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  const QsRecord *record = qs_collection_get (collection, 0);

  assert_tree (record->root, oddity->expected != NULL ? oddity->expected : oddity->text);
  g_assert_cmphex (record->repairs, ==, oddity->repairs);
  g_assert_cmpuint (collection->records->len, ==, 1);

  qs_warnings_add_repairs (record, sentences);
  g_assert_cmpuint (sentences->len, ==, __builtin_popcount (oddity->repairs));
}

static void
assert_refused (const char *text, QsRecordError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_collection_parse (text, strlen (text), NULL, &error));
  g_assert_error (error, QS_RECORD_ERROR, (int) code);
}

static void
test_refusals (void)
{
  assert_refused ("", QS_RECORD_ERROR_NO_GAME);
  assert_refused ("Just (some) words; no [game].", QS_RECORD_ERROR_NO_GAME);
  assert_refused ("Each begins with (;GM[1]FF[4]).", QS_RECORD_ERROR_NO_GAME);
  assert_refused ("(;;) hello", QS_RECORD_ERROR_NO_GAME);
  assert_refused ("(;GM[3];B[e2e4])", QS_RECORD_ERROR_OTHER_GAME);
  assert_refused ("(;SZ[53])", QS_RECORD_ERROR_BOARD_SIZE);
  assert_refused ("(;SZ[9:1])", QS_RECORD_ERROR_BOARD_SIZE);
}

static void
test_node_limit (void)
{
  g_autofree char *text = g_strnfill (QS_RECORD_MAX_NODES + 2, ';');

  text[0] = '(';
  assert_refused (text, QS_RECORD_ERROR_TOO_LARGE);
}

/* Looking far ahead after each game would take minutes. */
static void
test_many_empty_games (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 300000; i++)
    g_string_append (text, "(;)");

  g_autoptr (QsCollection) collection = parse_sample (text->str);
  g_assert_cmpuint (collection->records->len, ==, 300000);
}

static void
test_rectangle_limit (void)
{
  g_autoptr (GString) text = g_string_new ("(;SZ[52]");
  int n_within_limit = QS_RECORD_MAX_RECTANGLE_POINTS / (52 * 52);

  for (int i = 0; i < n_within_limit; i++)
    g_string_append (text, i % 2 == 0 ? ";AB[aa:ZZ]" : ";AE[aa:ZZ]");
  qs_collection_unref (parse_sample (text->str));

  g_string_append (text, ";AW[aa:ZZ]");
  assert_refused (text->str, QS_RECORD_ERROR_TOO_LARGE);
}

static void
test_other_games_are_kept (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;GM[3];B[tt]KM[650])(;SZ[9];B[aa])");

  g_assert_cmpuint (qs_collection_find_game (collection), ==, 1);
  assert_tree (qs_collection_get (collection, 0)->root, "(;GM[3];B[tt]KM[650])");
}

static void
test_unclosed_game_in_collection (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;SZ[9];B[aa](;SZ[5];B[bb](;SZ[7](;B[cc])(;B[dd]))");

  g_assert_cmpuint (collection->records->len, ==, 3);
  assert_tree (qs_collection_get (collection, 0)->root, "(;SZ[9];B[aa])");
  assert_tree (qs_collection_get (collection, 1)->root, "(;SZ[5];B[bb])");
  assert_tree (qs_collection_get (collection, 2)->root, "(;SZ[7](;B[cc])(;B[dd]))");
}

static void
test_fouls_are_named (void)
{
  g_autoptr (QsCollection) collection =
      parse_sample ("(;SZ[3];B[ba];W[ba];B[ab];C[];W[cc];B[ba];W[aa])");
  g_autoptr (GPtrArray) sentences = qs_warnings_new (collection, qs_collection_get (collection, 0));

  g_assert_cmpuint (sentences->len, ==, 1);
  g_assert_cmpstr (sentences->pdata[0], ==,
                   "Moves 2 (occupied point), 5 (occupied point), 6 (suicide) break the rules, and "
                   "are played as recorded.");
}

static void
assert_warning (const char *text, const char *expected)
{
  g_autoptr (QsCollection) collection = parse_sample (text);
  g_autoptr (GPtrArray) sentences = qs_warnings_new (collection, qs_collection_get (collection, 0));
  g_autofree char *joined = g_strjoinv (" ", (GStrv) sentences->pdata);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_lost_handicap_is_told (void)
{
  assert_warning (
      "(;HA[2];W[pd])",
      "The record names a handicap of 2, but its stones are missing and cannot be placed.");
  assert_warning (
      "(;HA[9999]AB[dd][pp];W[aa])",
      "The record names a handicap of 9999, but has the stones for one of 2, which counts.");
  assert_warning ("(;HA[2];B[dd];B[pp];W[aa])", "");
}

static void
test_deep_nesting (void)
{
  enum {
    DEPTH = 1000000
  };
  g_autoptr (GString) text = g_string_new ("(;");
  g_autoptr (GString) written = g_string_new (NULL);

  for (int i = 0; i < DEPTH; i++)
    g_string_append (text, "(;B[])(;W[]");

  g_autoptr (QsCollection) collection = parse_sample (text->str);
  qs_collection_to_sgf (collection, written);

  g_autoptr (QsCollection) again = parse_sample (written->str);
  g_assert_cmpuint (qs_go_node_count (qs_collection_get (again, 0)->root), ==, 2 * DEPTH + 1);
}

/* Properties */

static char *
make_text (GRand *random)
{
  static const char *const pieces[] = { "]",  "[",     "\\",  ";", "(",  ")", ":",         " ",
                                        "\n", "B[aa]", "PB[", "é", "碁", "x", "CA[GB2312]" };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (random, 0, 7); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static QsGoNode *
make_tree (GRand *random)
{
  static const char *const ids[] = { "C", "N", "PW", "GC", "XX", "LONGNAME" };
  QsGoNode *nodes[30] = { qs_go_node_new () };
  int count = g_rand_int_range (random, 1, G_N_ELEMENTS (nodes));

  qs_go_node_set (nodes[0], "FF", "4");
  qs_go_node_set (nodes[0], "CA", "UTF-8");
  qs_go_node_set (nodes[0], "GM", "1");

  for (int i = 0; i < count; i++) {
    QsGoMove move = qs_go_move (g_rand_int_range (random, QS_GO_BLACK, QS_GO_WHITE + 1),
                                qs_go_point (g_rand_int_range (random, 0, 19), i % 19));

    if (i > 0) {
      nodes[i] =
          g_rand_int_range (random, 0, 5) > 0 ? qs_go_node_new_move (move) : qs_go_node_new ();
      qs_go_node_insert (nodes[g_rand_int_range (random, MAX (i - 3, 0), i)], nodes[i], G_MAXUINT);
    }
    if (g_rand_boolean (random))
      qs_go_node_set_all (nodes[i], "TR", (const char *[]){ "aa:bb", "", "cc", "cc", NULL });
    while (g_rand_boolean (random)) {
      g_autofree char *text = make_text (random);

      qs_go_node_set_text (nodes[i], ids[g_rand_int_range (random, 0, G_N_ELEMENTS (ids))], text);
    }
  }
  return nodes[0];
}

static void
assert_same_tree (const QsGoNode *root, const QsGoNode *copy)
{
  const QsGoNode *twin = copy;

  for (const QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root)) {
    g_assert_nonnull (twin);
    g_assert_cmpuint (qs_go_node_get_depth (twin), ==, qs_go_node_get_depth (node));

    g_autoptr (GString) block = qs_go_node_dup_block (node);
    g_autoptr (GString) twin_block = qs_go_node_dup_block (twin);
    g_assert_cmpmem (twin_block->str, twin_block->len, block->str, block->len);
    twin = qs_go_node_get_following (twin, copy);
  }
  g_assert_null (twin);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 3000; i++) {
    g_autoptr (QsGoNode) root = make_tree (random);
    g_autoptr (GString) text = g_string_new (NULL);

    qs_sgf_write (root, text);

    g_autoptr (QsCollection) collection = parse_sample (text->str);
    g_assert_cmpuint (collection->records->len, ==, 1);
    g_assert_cmpstr (qs_collection_differs_from_file (collection) ? text->str : NULL, ==, NULL);
    assert_same_tree (root, qs_collection_get (collection, 0)->root);
  }
}

/* Whatever can be read of a damaged file is written as one that reads back exactly. */
static void
test_repaired_file_is_sound (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int n_repaired = 0;

  for (int i = 0; i < 3000; i++) {
    g_autoptr (QsGoNode) root = make_tree (random);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GString) repaired = g_string_new (NULL);

    qs_sgf_write (root, text);
    for (int n = 0; n < 3; n++)
      text->str[g_rand_int_range (random, 0, (int) text->len)] =
          "[]();\\ aB\xe9"[g_rand_int_range (random, 0, 10)];

    g_autoptr (QsCollection) collection = qs_collection_parse (text->str, text->len, NULL, NULL);
    if (collection == NULL)
      continue;
    if (qs_collection_differs_from_file (collection))
      n_repaired++;
    qs_collection_to_sgf (collection, repaired);

    g_autoptr (QsCollection) again = qs_collection_restore (repaired->str, NULL);
    g_assert_nonnull (again);
    qs_collection_to_sgf (again, g_string_truncate (text, 0));
    g_assert_cmpstr (text->str, ==, repaired->str);
  }
  g_assert_cmpint (n_repaired, >, 2000);
}

static void
test_long_name_is_restored (void)
{
  const char *text = "(;FF[4]CA[UTF-8]GM[1]AVERYLONGPRIVATEPROPERTYNAMEOFSOMEPROGRAM[x];B[aa])";
  g_autoptr (QsCollection) restored = qs_collection_restore (text, NULL);

  g_assert_nonnull (restored);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (oddities); i++) {
    g_autofree char *path = g_strconcat ("/sgf/oddities/", oddities[i].name, NULL);

    g_test_add_data_func (path, &oddities[i], test_oddity);
  }
  g_test_add_func ("/sgf/refusals", test_refusals);
  g_test_add_func ("/sgf/node-limit", test_node_limit);
  g_test_add_func ("/sgf/many-empty-games", test_many_empty_games);
  g_test_add_func ("/sgf/rectangle-limit", test_rectangle_limit);
  g_test_add_func ("/sgf/other-games-are-kept", test_other_games_are_kept);
  g_test_add_func ("/sgf/unclosed-game-in-collection", test_unclosed_game_in_collection);
  g_test_add_func ("/sgf/fouls-are-named", test_fouls_are_named);
  g_test_add_func ("/sgf/lost-handicap-is-told", test_lost_handicap_is_told);
  g_test_add_func ("/sgf/deep-nesting", test_deep_nesting);
  g_test_add_func ("/sgf/round-trip", test_round_trip);
  g_test_add_func ("/sgf/repaired-file-is-sound", test_repaired_file_is_sound);
  g_test_add_func ("/sgf/long-name-is-restored", test_long_name_is_restored);
  return g_test_run ();
}

#include "sample.h"

static void
assert_import (const char *text, const char *expected, QsRepairs repairs)
{
  g_autoptr (QsCollection) collection = parse_sample (text);

  assert_tree (qs_collection_get (collection, 0)->root, expected);
  g_assert_cmphex (qs_collection_get (collection, 0)->repairs, ==, repairs);
  g_assert_true (qs_collection_differs_from_file (collection));
}

static void
test_gib (void)
{
  assert_import (
      "\\HS\r\n\\[GAMEBLACKNAME=b]1 (2D)\\]\r\n\\[GAMEWHITENAME=w (4D)\\]\r\n"
      "\\[GAMEDATE=2016- 3-26-17-29\\]\r\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5\\]\r\n"
      "\\HE\r\n\\GS\r\nINI 0 1 2 &4\r\nSTO 0 2 2 15 15\r\nSKI 0 3\r\nSTO 0 4 2 3 3\r\n\\GE\r\n",
      "(;BR[2D]PB[b\\]1]WR[4D]PW[w]DT[2016-03-26]RE[W+3.5]SZ[19]KM[0.5]HA[2]AB[dp][pd];W[pp];B[];W["
      "dd])",
      0);
}

static void
test_gib_cut_short (void)
{
  assert_import ("\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\nSTO 0 3 2 1", "(;SZ[19]KM[0];B[pd])",
                 QS_REPAIR_CUT_SHORT);
}

static void
test_gib_user_info (void)
{
  assert_import ("\\HS\n\\[WUSERINFO=WID:w,WLV:19,WNICK:x\\]\n\\[BUSERINFO=BID:,BLV:17,BNICK:b\\]\n"
                 "\\HE\n\\GS\n\\GE\n",
                 "(;PW[w]WR[2d]PB[b]BR[1k]SZ[19]KM[0])", 0);
  assert_import (
      "\\HS\n\\[GAMEWHITENAME=w (4D)\\]\n\\[WUSERINFO=WID:x,WLV:0\\]\n\\HE\n\\GS\n\\GE\n",
      "(;WR[4D]PW[w]SZ[19]KM[0])", 0);
}

static void
test_closing_nul_is_no_damage (void)
{
  static const char text[] = "\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n";
  g_autoptr (QsCollection) collection = qs_collection_parse (text, sizeof text, NULL, NULL);

  g_assert_cmphex (qs_collection_get (collection, 0)->repairs, ==, 0);
}

static void
test_ngf (void)
{
  assert_import (
      "Rated game\n13\nw   7D*\nb   6D*\nsite\n0\n0\n6\n20170316 [09:37]\n5\nWhite loses on "
      "time\n3\n"
      "PMABBKEEK\nPMACWAAAA\nPMADBBBBB\n",
      "(;GN[Rated game]PB[b]BR[6D]PW[w]WR[7D]DT[2017-03-16]RE[B+T]SZ[13]KM[6.5];B[jd];W[];B[aa])",
      0);
}

#define UGF_HEADER "[Header]\nSize=9\nHdcp=0,6.50\nCoordinateType=IGS\n"

static void
test_ugf (void)
{
  assert_import ("[Header]\r\nVer=UGF3,200\r\nTitle=Cup,Final,\r\nDate=2020/05/06,19:00:00\r\n"
                 "Rule=JPN\r\nSize=9\r\nHdcp=2,0.50\r\nWinner=W,C\r\nCoordinateType=IGS\r\n"
                 "PlayerB=ann,3k,,\r\nPlayerW=b]en,2k,,\r\n[Data]\r\nCC,B1,0,0\r\nGG,B1,0,0\r\n"
                 "AI,W1,1,0\r\nYA,B1,2,0\r\n[Figure]\r\n",
                 "(;EV[Cup Final]DT[2020-05-06]RU[Japanese]RE[W+R]PB[ann]BR[3k]PW[b\\]en]WR[2k]"
                 "AB[gc][cg]SZ[9]KM[0.5]HA[2];W[aa];B[])",
                 0);
}

static void
test_ugf_rows_count_down (void)
{
  assert_import ("[Header]\nSize=9\nHdcp=0,0\nCoordinateType=JPN\n[Data]\nAB,B1,1,0\n",
                 "(;SZ[9]KM[0];B[ab])", 0);
}

static void
test_ugf_with_space_around_its_lines (void)
{
  assert_import (" [Header] \n Size=9 \n Hdcp=0,0\t\n [Data] \n AB,B1,1,0 \n",
                 "(;SZ[9]KM[0];B[ab])", 0);
}

static void
test_ugf_comments_and_figures (void)
{
  assert_import (UGF_HEADER "[Data]\nAI,B1,1,0\nBI,W1,2,0\n[Figure]\n"
                            ".Text,1\nGood]\n.#,3,9,A\n.EndText\n"
                            ".Fig,2\nAI,B1,0,0\nCI,W1,1,0\n.Text\nOr so\n.EndText\n.EndFig\n",
                 "(;SZ[9]KM[6.5];B[aa]LB[ca:A]C[Good\\]](;W[ba])(;AE[aa:ii];AB[aa];W[ca]C[Or so]))",
                 0);
}

static void
test_ugi_review (void)
{
  assert_import (UGF_HEADER "[Data]\nAI,B1,1,0\nBI,W1,2,0\n[ReviewNode]\nNODE,1,1,1,1\n"
                            "VARIATION,1\nNODE,3,2,3,1\nVARIATIONEND\nNODE,2,2,2,1\n"
                            "[ReviewComment]\n.Comment,3\nBetter\n",
                 "(;SZ[9]KM[6.5];B[aa](;W[ba])(;W[ca]C[Better]))", 0);
}

static void
test_ugf_games_in_mail (void)
{
  g_autoptr (QsCollection) collection = parse_sample (
      "Two games:\n" UGF_HEADER "[Data]\nAI,B1,1,0\n" UGF_HEADER "[Data]\nBI,B1,1,0\n");

  g_assert_cmpuint (collection->records->len, ==, 2);
  assert_tree (qs_collection_get (collection, 1)->root, "(;SZ[9]KM[6.5];B[ba])");
}

static void
test_ugf_quoted (void)
{
  assert_import ("> [Header]\n> Size=9\n> Hdcp=0,0\n> [Data]\n> AB,B1,1,0\n", "(;SZ[9]KM[0];B[ab])",
                 QS_REPAIR_TEXT_AROUND);
}

static void
test_ugf_without_readable_moves (void)
{
  static const char text[] = UGF_HEADER "[Data]\nx9Qz\nk2Lp\n";
  g_autoptr (GError) error = NULL;

  g_assert_null (qs_collection_parse (text, sizeof text - 1, NULL, &error));
  g_assert_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED);
}

static void
test_ugf_in_a_comment_is_text (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;C[\n[Header]\nHdcp=0])");

  g_assert_false (collection->imported);
}

static void
test_damage_is_told (void)
{
  assert_import ("\\HS\nSTO 0 2 1 28 16\nSTO 0 3 2 x\n\\GE\n", "(;SZ[19]KM[0];B[])",
                 QS_REPAIR_BAD_POINT | QS_REPAIR_STRAY_TEXT);
  assert_import ("\nGame\n9\nw\nb\nsite\n0\n0\n6\n\n5\n\n2\nPMABBBBBB\nPMAC\n",
                 "(;GN[Game]PB[b]PW[w]SZ[9]KM[6.5];B[aa])",
                 QS_REPAIR_CUT_SHORT | QS_REPAIR_STRAY_TEXT);
  assert_import (UGF_HEADER, "(;SZ[9]KM[6.5])", QS_REPAIR_CUT_SHORT);
  assert_import (UGF_HEADER "[Data]\nMM,B1,1,0\nwhat\nBI,W", "(;SZ[9]KM[6.5];B[])",
                 QS_REPAIR_BAD_POINT | QS_REPAIR_STRAY_TEXT | QS_REPAIR_CUT_SHORT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/gib", test_gib);
  g_test_add_func ("/import/gib-cut-short", test_gib_cut_short);
  g_test_add_func ("/import/gib-user-info", test_gib_user_info);
  g_test_add_func ("/import/closing-nul-is-no-damage", test_closing_nul_is_no_damage);
  g_test_add_func ("/import/ngf", test_ngf);
  g_test_add_func ("/import/ugf", test_ugf);
  g_test_add_func ("/import/ugf-rows-count-down", test_ugf_rows_count_down);
  g_test_add_func ("/import/ugf-with-space-around-its-lines", test_ugf_with_space_around_its_lines);
  g_test_add_func ("/import/ugf-comments-and-figures", test_ugf_comments_and_figures);
  g_test_add_func ("/import/ugi-review", test_ugi_review);
  g_test_add_func ("/import/ugf-games-in-mail", test_ugf_games_in_mail);
  g_test_add_func ("/import/ugf-quoted", test_ugf_quoted);
  g_test_add_func ("/import/ugf-without-readable-moves", test_ugf_without_readable_moves);
  g_test_add_func ("/import/ugf-in-a-comment-is-text", test_ugf_in_a_comment_is_text);
  g_test_add_func ("/import/damage-is-told", test_damage_is_told);
  return g_test_run ();
}
